//! Reads a score that is given as a sentence, such as `one digit is right but misplaced`.
//!
//! Puzzles say a few things in many ways. So each word is first turned into the ideas that it stands
//! for, and those are grouped into clauses. The sentence is read only if exactly one score agrees
//! with all of its clauses.

use matchpair_core::baseball::{Guess, Score};

use super::clauses::{Amount, Clause, Kind, clauses};
use super::refusal::Refusal;
use super::scan::{Word, has};
use super::vocabulary::Idea;
use super::written::Written;

/// The score that some `words`, all of them known, give to the `pitch`.
pub(super) fn score(pitch: Guess, words: &[Word]) -> Result<Written, Refusal> {
    let words = &words[words.iter().take_while(|word| word.means(Idea::And)).count()..];
    let mut ideas =
        Vec::from_iter(words.iter().flat_map(|word| word.ideas.unwrap_or_default()).copied());
    if let Some(digit) = named_digit(words, pitch) {
        return Err(Refusal::DigitOrCount(pitch, digit));
    }
    // In `correct number, wrong place`, the singular is the count.
    if let [first, Word { text: "digit" | "number", .. }, ..] = words
        && first.is(|idea| idea == Idea::Right)
    {
        ideas.insert(0, Idea::A);
    }
    let narrows = ideas.contains(&Idea::But) || ideas.contains(&Idea::Of);
    let length = pitch.length().count() as u8;
    let clauses = clauses(ideas).filter(|_| !describes_a_group(words) && !has_lost_a_place(words));
    let counts = clauses.and_then(|clauses| Counts::of(&clauses, length, narrows));
    match counts.as_ref().map(|counts| (counts.only_score(length), counts)) {
        Some((Some(score), _)) => Ok(Written::of(pitch, score)),
        Some((
            None,
            &Counts { strikes: Some(strikes @ 1..), right: None, wrong: None, balls: None },
        )) => Ok(Written::of_strikes_alone(pitch, strikes)),
        _ => Err(Refusal::OpenScore(pitch)),
    }
}

/// A figure that is worded as a digit of the pitch and not as a count, as in `2 is right`.
fn named_digit(words: &[Word], pitch: Guess) -> Option<u8> {
    (0..words.len()).find_map(|index| {
        let figure = words[index].text.parse().ok().filter(|_| words[index].text.len() == 1)?;
        let next = words[index + 1..].iter().find(|word| word.text != "also");
        let is_introduced = match words[..index] {
            [.., Word { text: "of", .. }, Word { text: "the", .. }] => false,
            [.., Word { text: "the" | "a" | "digit" | "number", .. }] => true,
            _ => false,
        };
        // In Chinese and Korean, a count has a measure word after it.
        let is_singular = next.is_some_and(|next| {
            matches!(next.text, "is" | "isn" | "s" | "appears" | "does" | "doesn")
                || (!next.text.is_ascii() && !next.is(|idea| idea == Idea::Digit))
        });
        let can_only_count = figure == 1 && !pitch.digits().contains(&1);
        let is_too_many = usize::from(figure) > pitch.digits().len();
        (is_introduced || is_too_many || (is_singular && !can_only_count)).then_some(figure)
    })
}

/// Whether it has words such as `one of the right digits`, which tell of more digits than they count.
fn describes_a_group(words: &[Word]) -> bool {
    let is_lead = |word: &&Word| {
        ["the", "these", "those"].contains(&word.text)
            || word.is(|idea| matches!(idea, Idea::Count(_)))
    };
    let is_kind =
        |word: &&Word| word.is(|idea| matches!(idea, Idea::Right | Idea::Wrong | Idea::Place));
    words.split(|word| word.text == "of").skip(1).any(|group| {
        let rest = &group[group.iter().take_while(is_lead).count()..];
        let kinds = rest.iter().take_while(is_kind).count();
        match [kinds, kinds + 1].map(|index| rest.get(index).map_or("", |word| word.text)) {
            ["digits" | "numbers" | "ones", "that" | "which"] => true,
            ["that" | "which", _] => rest.len() < group.len(),
            ["digits" | "numbers" | "ones" | "is" | "are", _] => kinds > 0,
            _ => false,
        }
    })
}

/// Whether a clause ends in a verdict on a place, such as `in the wrong` or `wrongly`, and names no
/// place. A text that is cut short does that. Such a verdict is not about a digit, unless that was `guessed`.
fn has_lost_a_place(words: &[Word]) -> bool {
    let is_guessed = words.iter().any(|word| word.text == "guessed");
    let is_an_adverb =
        |word: &Word| word.text.ends_with("ly") || ["well", "mis"].contains(&word.text);
    let is_an_article = |word: &&Word| ["the", "a", "an", "its", "their"].contains(&word.text);
    let is_a_verdict = |word: &Word| matches!(word.ideas, Some([Idea::Right | Idea::Wrong]));
    let is_a_joint = |idea| matches!(idea, Idea::And | Idea::But | Idea::Count(_));
    words.split(|word| word.is(is_a_joint)).any(|clause| {
        let Some(verdict) = clause.iter().rposition(is_a_verdict) else { return false };
        let lead = clause[..verdict].iter().rfind(|word| !is_an_article(word));
        let says_where = lead.is_some_and(|word| word.means(Idea::In));
        let says_how = is_an_adverb(&clause[verdict]) && !is_guessed;
        (says_where || says_how) && !has(clause, |idea| idea == Idea::Place)
    })
}

/// How many digits of each kind a sentence gives.
#[derive(Default)]
struct Counts {
    /// The right digits, wherever they are.
    right: Option<u8>,
    wrong: Option<u8>,
    strikes: Option<u8>,
    balls: Option<u8>,
}

impl Counts {
    /// `None` if a clause could be meant in two ways. `narrows` says whether the sentence has a word
    /// such as `but`, which shows that a later clause is about the digits of the first.
    fn of(clauses: &[Clause], length: u8, narrows: bool) -> Option<Self> {
        let (mut counts, mut tells_all) = (Self::default(), false);
        for (index, Clause { amount, among, kinds }) in clauses.iter().enumerate() {
            // The group must be the whole pitch, or the right digits that have been counted.
            if among.is_some_and(|among| among != length && Some(among) != counts.right) {
                return None;
            }
            let count = match *amount {
                Amount::Count(count) | Amount::More(count) | Amount::All(Some(count)) => count,
                Amount::All(None) => counts.right.unwrap_or(length),
                Amount::Rest if kinds[..] == [Kind::Wrong] => {
                    tells_all = true;
                    continue;
                }
                Amount::Rest => counts.rest(length, kinds.contains(&Kind::Right))?,
            };
            let is_right = kinds.contains(&Kind::Right);
            let mut others = Vec::from_iter(kinds.iter().filter(|&&kind| kind != Kind::Right));
            others.dedup();
            let slot = match others[..] {
                // `none of these` says that none is right.
                [] if index == 0 && (is_right || count == 0) => &mut counts.right,
                [Kind::Wrong] if !is_right => &mut counts.wrong,
                // After `two are right`, this could be one of those two, or a third.
                _ if is_right && counts.right.is_some() => return None,
                [Kind::Placed] if counts.is_among_the_right(*amount, true) => &mut counts.strikes,
                [Kind::Misplaced] if counts.is_among_the_right(*amount, narrows) => {
                    &mut counts.balls
                }
                [Kind::Not] if counts.right.and(counts.strikes).is_some() => &mut counts.balls,
                _ => return None,
            };
            if slot.replace(count).is_some() {
                return None;
            }
            // As puzzles use it, `one is right and well placed` says that no other is right.
            tells_all |= is_right && count > 0 && counts.right.is_none();
        }
        // `All are in the wrong place` does not say that any is right.
        if counts.balls == Some(length) && !tells_all && counts.right.or(counts.wrong).is_none() {
            return None;
        }
        if tells_all {
            counts.strikes.get_or_insert(0);
            counts.balls.get_or_insert(0);
        }
        Some(counts)
    }

    /// How many digits `the rest` are, if they are surely right ones.
    fn rest(&self, length: u8, are_said_to_be_right: bool) -> Option<u8> {
        let unwrong = self
            .wrong
            .or(are_said_to_be_right.then_some(0))
            .and_then(|wrong| length.checked_sub(wrong));
        let placed = self.strikes.unwrap_or(0).saturating_add(self.balls.unwrap_or(0));
        self.right.or(unwrong)?.checked_sub(placed)
    }

    /// Whether a clause about places is surely about right digits that have been counted already, if
    /// any have. Some write `one right, one misplaced` for a strike and a ball, for example.
    fn is_among_the_right(&self, amount: Amount, is_plainly_a_part: bool) -> bool {
        match (self.right, self.strikes.or(self.balls), amount) {
            (None, ..) | (_, Some(_), _) | (.., Amount::All(_) | Amount::Rest) => true,
            (Some(right), _, Amount::Count(count)) => is_plainly_a_part && count <= right,
            _ => false,
        }
    }

    fn only_score(&self, length: u8) -> Option<Score> {
        let agrees = |&Score { strikes, balls }: &Score| {
            let right = strikes + balls;
            [
                (self.right, right),
                (self.wrong, length - right),
                (self.strikes, strikes),
                (self.balls, balls),
            ]
            .iter()
            .all(|&(said, is)| said.is_none_or(|said| said == is))
        };
        let mut scores = Score::all(length).filter(agrees);
        scores.next().filter(|_| scores.next().is_none())
    }
}
