//! Which words may be left over.

use super::scan::{FEWEST_DIGITS, Gap, Word, has};
use super::vocabulary::Idea::{
    A, All, And, Chatter, Code, Count, Counts, Digit, Even, Hedge, In, InCode, Label, Not,
    NotAfter, Of, Pitch, Place, Plural, Position, Right, Wrong,
};
use super::vocabulary::{Idea, Unit};
use super::written::{is_a_count_of_a_unit, unit};
use crate::typing::tidy::is_wordlike;

/// Where a sentence stands among the clues.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zone {
    Before,
    Between,
    /// After the last, with no new paragraph or talk since.
    Following,
    After,
}

fn is_telling(word: &Word) -> bool {
    word.is(|idea| !matches!(idea, A | Of | In | Code | Plural | Even | And | Label | Chatter))
}

/// Whether a word is harmless right before a pitch, as `then` and `number` are. So is a picture.
pub(super) fn may_lead_to_a_pitch(word: &Word) -> bool {
    match word.ideas {
        Some(_) => word.means(Digit) || !(is_telling(word) || word.means(Chatter)),
        None => !word.text.starts_with(is_wordlike),
    }
}

/// The one score that needs no word for a place: `nothing is right`, `all are wrong` or `14 out`.
fn tells_of_an_out(words: &[Word]) -> bool {
    let is_called = |two: &[Word]| !two[0].digits().is_empty() && unit(&two[1]) == Some(Unit::Out);
    (has(words, |idea| idea == Count(0)) && has(words, |idea| matches!(idea, Right | InCode)))
        || (has(words, |idea| idea == All) && has(words, |idea| idea == Wrong))
        || words.windows(2).any(is_called)
}

/// Whether a sentence that no clue has used can be passed over, where pitches have so many `digits`.
/// It also moves the `zone` on, if the sentence has left the clues behind.
pub(super) fn is_talk(words: &[Word], zone: &mut Zone, digits: Option<usize>) -> bool {
    let has = |wanted: fn(Idea) -> bool| has(words, wanted);
    let is_counted =
        |two: &[Word]| two[0].means(Pitch) && two[1].is(|idea| matches!(idea, Count(_)));
    let has_a_score = words.windows(2).any(|two| is_a_count_of_a_unit(two) || is_counted(two));
    let has_a_verdict =
        has(|idea| matches!(idea, Right | Wrong | InCode | Counts(_) | Not | Count(0)));
    let could_be_a_pitch =
        |word: &&Word| word.means(Pitch) && digits.is_none_or(|it| word.digits().len() == it);
    let has_chatter =
        words.iter().take_while(|word| !could_be_a_pitch(word)).any(|word| word.means(Chatter));
    let judges_a_place = has_a_verdict && has(|idea| matches!(idea, Place | Position));
    let is_plainly_talk = has_chatter && !judges_a_place && !has(|idea| idea == Hedge);
    if *zone == Zone::Following && (words[0].gap == Gap::Paragraph || is_plainly_talk) {
        *zone = Zone::After;
    }
    // One unknown word beside a verdict is more likely a slip in a score than talk.
    let unknown_words = words.iter().filter(|word| word.ideas.is_none()).count();
    let is_scored = has_a_score
        || tells_of_an_out(words)
        || (judges_a_place && has(|idea| matches!(idea, Count(_))));
    let has_own_words =
        (has(|idea| matches!(idea, Label | Code)) && !is_scored && !has(|idea| idea == Hedge))
            || unknown_words > usize::from(has_a_verdict || has_a_score);
    match zone {
        _ if !words.iter().any(is_telling) => true,
        Zone::Between | Zone::Following => false,
        _ if has(|idea| idea == Pitch) => {
            !has_a_score
                && !has_a_verdict
                && (has_chatter
                    || (words.len() > 1 && !words.iter().any(|it| could_be_a_pitch(&it))))
        }
        Zone::After if has_a_score => false,
        // Loose figures before a score may be a pitch that something has broken up.
        _ if judges_a_place
            && words.iter().filter(|word| word.digits().len() == 1).count() >= FEWEST_DIGITS =>
        {
            false
        }
        _ if has_chatter || has_own_words => true,
        // A heading that has wrapped can leave this word on a line of its own.
        Zone::Before if words[0].text == "out" => true,
        // What is left is in the words of a score alone, but for a heading such as `3 digits`.
        _ if has(|idea| matches!(idea, Count(3..=5)))
            && has(|idea| idea == Digit)
            && (*zone == Zone::Before || words[0].ideas == Some(&[])) =>
        {
            !has_a_verdict
        }
        _ => {
            !judges_a_place && !has(|idea| matches!(idea, Count(_) | All | Not | NotAfter | Hedge))
        }
    }
}
