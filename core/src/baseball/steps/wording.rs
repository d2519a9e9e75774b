//! The phrases that steps are made of.

use std::fmt;

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::sets::DigitSet;
use crate::baseball::clues::Clue;

pub(super) const PLACES: [&str; 4] = ["first", "second", "third", "fourth"];
/// Counts are spelt out, so that they cannot be taken for digits of the number.
pub(super) const COUNTS: [&str; 5] = ["no", "one", "two", "three", "four"];

/// `4`, `4 and 5`, `4, 5 and 6`.
pub(super) fn list(items: Vec<String>) -> String {
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

pub(super) fn digits(set: DigitSet) -> String {
    list(set.to_vec().iter().map(u8::to_string).collect())
}

/// `4 is`, `4 and 5 are`.
pub(super) fn digits_are(set: DigitSet) -> String {
    format!("{} {}", digits(set), if set.len() == 1 { "is" } else { "are" })
}

/// `no strikes`, `one strike`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", COUNTS[count], if count == 1 { "" } else { "s" })
}

/// `123 has two right digits`.
pub(super) fn right_digits(clue: Clue) -> String {
    format!("{} has {}", clue.pitch, counted(clue.score.right_digits(), "right digit"))
}

/// Displays as a statement, such as `4 is not first`.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Fact::Count { digits: ref some, count } => {
                let set = DigitSet::of(some.iter().copied());
                match count {
                    0 => format!("{} not in the number", digits_are(set)),
                    _ if count == set.len() => format!("{} in the number", digits_are(set)),
                    1 => format!("exactly one of {} is in the number", digits(set)),
                    _ => format!("exactly {} of {} are in the number", COUNTS[count], digits(set)),
                }
            }
            Fact::At { digit, place } => format!("{digit} is {}", PLACES[place]),
            Fact::NotAt { digit, place } => format!("{digit} is not {}", PLACES[place]),
        })
    }
}

/// `You know that 4 is in it and 5 is not. `, of the digits `among` these; or nothing.
pub(super) fn reminder(known: &Knowledge, among: DigitSet) -> String {
    let (present, absent) = (known.present & among, known.absent & among);
    match (present.is_empty(), absent.is_empty()) {
        (true, true) => String::new(),
        (false, true) => format!("You know {} in. ", digits_are(present)),
        (true, false) => format!("You know {} ruled out. ", digits_are(absent)),
        (false, false) => {
            format!("You know {} in and {} not. ", digits_are(present), digits_are(absent))
        }
    }
}
