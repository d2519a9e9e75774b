//! Reads a score that is given as an English sentence, such as `one digit is right but misplaced`.
//!
//! Puzzles say a few things in many ways. So each word is first turned into the idea that it stands
//! for. The ideas are then grouped into clauses, each of which counts the digits of one kind. The
//! sentence is read only if exactly one score agrees with all of its clauses.

use matchpair_core::baseball::{Guess, Score};

use crate::typing::refusal::{Echo, Refusal};
use crate::typing::tidy::is_wordlike;

#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Count(u8),
    All,
    Other,
    /// This tells `the other digits` from `the other digit`.
    Plural,
    Of,
    Right,
    Wrong,
    InCode,
    Place,
    Not,
    And,
    But,
}

const WORDS: &[(&[Idea], &str)] = &[
    (&[Idea::Count(0)], "0 zero no none nothing neither"),
    (&[Idea::Count(1)], "1 one"),
    (&[Idea::Count(2)], "2 two"),
    (&[Idea::Count(3)], "3 three"),
    (&[Idea::Count(4)], "4 four"),
    (&[Idea::All], "all everything every each"),
    (&[Idea::All, Idea::Count(2)], "both"),
    (&[Idea::Other], "other another"),
    (&[Idea::Other, Idea::Plural], "others rest"),
    (&[Idea::Plural], "digits numbers ones are"),
    (&[Idea::Of], "of"),
    (&[Idea::Right], "right correct correctly rightly well proper properly"),
    (&[Idea::Wrong], "wrong wrongly incorrect incorrectly badly"),
    (&[Idea::InCode], "code answer combination appear appears present"),
    (&[Idea::Place], "place places placed position positions positioned spot spots"),
    (&[Idea::Place], "location locations located placement"),
    (&[Idea::Wrong, Idea::Place], "misplaced"),
    (&[Idea::Not], "not out isn aren doesn don"),
    (&[Idea::And], "and , ; : ."),
    (&[Idea::But], "but though although however"),
    // These add nothing. The `t` and the `s` are what is left of `isn't` and `it's`.
    (&[], "digit number is in at on the a its their it they them these those which that also"),
    (&[], "exactly only just here there secret does do with t s"),
];

/// What a clause says of its digits.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Right,
    Wrong,
    Placed,
    Misplaced,
    /// As in `and the other is not`.
    Not,
}

/// How many digits a clause is about.
#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Count(u8),
    /// So many more, as in `another` or `the other two`.
    More(u8),
    /// `all`, or with a count `all three` and `both`.
    All(Option<u8>),
    Rest,
}

struct Clause {
    amount: Amount,
    /// The `two` of `one of the two`.
    among: Option<u8>,
    kinds: Vec<Kind>,
}

/// Whether `text` has a word that sentences use and the short notations do not.
pub(super) fn is_meant(text: &str) -> bool {
    use Idea::{InCode, Place, Plural, Right, Wrong};
    let is_telling = |idea: &Idea| matches!(idea, Right | Wrong | InCode | Place | Plural);
    words(text)
        .any(|word| word == "is" || meaning(word).is_some_and(|it| it.iter().any(is_telling)))
}

/// The score that a tidy `text` gives to the `pitch`.
pub(super) fn score(pitch: Guess, text: &str) -> Result<Score, Refusal> {
    let words = Vec::from_iter(words(text));
    if let Some(digit) = named_digit(&words, pitch) {
        return Err(Refusal::DigitOrCount(pitch, digit));
    } else if describes_a_group(&words) {
        return Err(Refusal::OpenScore(pitch));
    }
    let mut ideas = Vec::new();
    for word in words {
        let unknown = || Refusal::UnknownWord(pitch, Echo::of(word));
        for &idea in meaning(word).ok_or_else(unknown)? {
            if idea != Idea::Plural || ideas.last() == Some(&Idea::Other) {
                ideas.push(idea);
            }
        }
    }
    // Such as in `appears in the code`.
    ideas.dedup_by(|next, last| (*next, *last) == (Idea::InCode, Idea::InCode));
    let narrows = ideas.contains(&Idea::But) || ideas.contains(&Idea::Of);
    let length = pitch.digits().len() as u8;
    let counts = clauses(&ideas).and_then(|clauses| Counts::of(&clauses, length, narrows));
    counts.and_then(|counts| counts.only_score(length)).ok_or(Refusal::OpenScore(pitch))
}

/// Whether `text` has a word that only a score has, or carries on from another line.
pub(super) fn speaks_of_a_score(text: &str) -> bool {
    use Idea::{And, But, Count, InCode, Place, Right, Wrong};
    let ideas = Vec::from_iter(words(text).map(|word| meaning(word).unwrap_or_default()));
    // A heading may speak of `the code`, but not in these words alone.
    let is_all_known = words(text).all(|word| meaning(word).is_some());
    let is_telling = |idea: &Idea| {
        matches!(idea, Right | Wrong | Place | Count(0))
            || (is_all_known && matches!(idea, Count(_)) && ideas.contains(&&[InCode][..]))
    };
    matches!(ideas.first(), Some([And | But])) || ideas.concat().iter().any(is_telling)
}

/// A figure that is worded as a digit of the pitch and not as a count, as in `2 is right`.
fn named_digit(words: &[&str], pitch: Guess) -> Option<u8> {
    (0..words.len()).find_map(|index| {
        let figure = words[index].parse().ok().filter(|_| words[index].len() == 1)?;
        let is_introduced = match words[..index] {
            [.., "of", "the"] => false,
            [.., "the" | "a" | "digit" | "number"] => true,
            _ => false,
        };
        let verb = words[index + 1..].iter().find(|&&word| word != "also");
        let is_singular =
            matches!(verb, Some(&("is" | "isn" | "s" | "appears" | "does" | "doesn")));
        let can_only_count = figure == 1 && !pitch.digits().contains(&1);
        let is_too_many = usize::from(figure) > pitch.digits().len();
        (is_introduced || is_too_many || (is_singular && !can_only_count)).then_some(figure)
    })
}

/// Whether it has words such as `one of the right digits`, which tell of more digits than they count.
fn describes_a_group(words: &[&str]) -> bool {
    let is_count = |word: &str| matches!(meaning(word), Some([Idea::Count(_)]));
    let is_kind =
        |word: &str| matches!(meaning(word), Some([Idea::Right | Idea::Wrong | Idea::Place, ..]));
    words.split(|&word| word == "of").skip(1).any(|group| {
        let is_lead = |word: &&str| ["the", "these", "those"].contains(word) || is_count(word);
        let rest = &group[group.iter().take_while(|word| is_lead(word)).count()..];
        let kinds = rest.iter().take_while(|word| is_kind(word)).count();
        match rest[kinds..] {
            ["digits" | "numbers" | "ones", "that" | "which", ..] => true,
            ["that" | "which", ..] => rest.len() < group.len(),
            ["digits" | "numbers" | "ones" | "is" | "are", ..] => kinds > 0,
            _ => false,
        }
    })
}

/// Its words, and the stops between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split_inclusive(|character| !is_wordlike(character));
    let word_and_stop = pieces.flat_map(|piece| {
        let word = piece.trim_end_matches(|character| !is_wordlike(character));
        [word, piece[word.len()..].trim_matches(|character| !",;:.".contains(character))]
    });
    word_and_stop.filter(|word| !word.is_empty())
}

fn meaning(word: &str) -> Option<&'static [Idea]> {
    let (ideas, _) = WORDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word))?;
    Some(ideas)
}

/// Each amount begins a clause. `None` if something is said of the digits before any amount.
fn clauses(mut ideas: &[Idea]) -> Option<Vec<Clause>> {
    use Idea::{All, And, But, Count, InCode, Not, Of, Other, Place, Plural, Right, Wrong};
    let mut clauses: Vec<Clause> = Vec::new();
    loop {
        let (amount, kind, rest) = match ideas {
            [] => return Some(clauses),
            // The first word of `placed in the wrong position` adds nothing.
            [Place, Right | Wrong, Place, ..] => (None, None, &ideas[1..]),
            [Of, Count(count), rest @ ..] => {
                clauses.last_mut()?.among = Some(*count);
                (None, None, rest)
            }
            [And | But | Of | Plural, rest @ ..] => (None, None, rest),
            [Not, Right | Of, Place, rest @ ..]
            | [Place, Not, Right, rest @ ..]
            | [Not, Place, Right, rest @ ..]
            | [Wrong | Other | Not, Place, rest @ ..]
            | [Place, Wrong, rest @ ..] => (None, Some(Kind::Misplaced), rest),
            [Right, Place, rest @ ..] | [Place, Right, rest @ ..] | [Place, rest @ ..] => {
                (None, Some(Kind::Placed), rest)
            }
            [Not, Right | InCode, rest @ ..] | [Wrong, rest @ ..] => {
                (None, Some(Kind::Wrong), rest)
            }
            [Right | InCode, rest @ ..] => (None, Some(Kind::Right), rest),
            [Not, rest @ ..] => (None, Some(Kind::Not), rest),
            [All, Other, Plural, rest @ ..] | [Other, Plural, rest @ ..] => {
                (Some(Amount::Rest), None, rest)
            }
            [Other, Count(count), rest @ ..] => (Some(Amount::More(*count)), None, rest),
            [Other, rest @ ..] => (Some(Amount::More(1)), None, rest),
            [All, Count(count), rest @ ..] => (Some(Amount::All(Some(*count))), None, rest),
            [All, rest @ ..] => (Some(Amount::All(None)), None, rest),
            [Count(count), rest @ ..] => (Some(Amount::Count(*count)), None, rest),
        };
        clauses.extend(amount.map(|amount| Clause { amount, among: None, kinds: Vec::new() }));
        if let Some(kind) = kind {
            clauses.last_mut()?.kinds.push(kind);
        }
        ideas = rest;
    }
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
                Amount::Rest => return None,
            };
            let is_right = kinds.contains(&Kind::Right);
            let mut others = Vec::from_iter(kinds.iter().filter(|&&kind| kind != Kind::Right));
            others.dedup();
            let slot = match others[..] {
                [] if is_right && index == 0 => &mut counts.right,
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
        if counts.balls == Some(length) && !tells_all && counts.right.is_none() {
            return None;
        }
        if tells_all {
            counts.strikes.get_or_insert(0);
            counts.balls.get_or_insert(0);
        }
        Some(counts)
    }

    /// Whether a clause about places is surely about right digits that have been counted already, if
    /// any have. Some write `one right, one misplaced` for a strike and a ball, for example.
    fn is_among_the_right(&self, amount: Amount, is_plainly_a_part: bool) -> bool {
        match (self.right, self.strikes.or(self.balls), amount) {
            (None, ..) | (_, Some(_), _) | (.., Amount::All(_)) => true,
            (Some(right), _, Amount::Count(count)) => is_plainly_a_part && count < right,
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
        let mut scores = every_score(length).filter(agrees);
        scores.next().filter(|_| scores.next().is_none())
    }
}

/// Each way to share out `length` digits among strikes, balls and neither.
pub(crate) fn every_score(length: u8) -> impl Iterator<Item = Score> {
    (0..=length)
        .flat_map(move |strikes| (0..=length - strikes).map(move |balls| Score { strikes, balls }))
}
