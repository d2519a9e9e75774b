//! The English of [`Step::text`] and of a [`Fact`], for programs. Players are given insights.

use std::fmt::{self, Display};

use super::fact::{Fact, Step};
use super::reason::{Argument, Forced, Reason, Source};

const PLACES: [&str; 4] = ["first", "second", "third", "fourth"];
/// Counts are spelt out, so that they cannot be taken for digits of the number.
const COUNTS: [&str; 5] = ["no", "one", "two", "three", "four"];

pub(super) fn text(step: &Step) -> String {
    let places = |places: &[usize]| list(places.iter().map(|&place| PLACES[place]), "or");
    let strikes = |digits: &[u8]| counted(digits.len(), "strike");
    let reasoning = match &step.reason {
        Reason::Out(pitch) => format!("{pitch} was out"),
        Reason::Counting { present, absent, argument } => {
            let mut argument = counting(argument);
            argument[..1].make_ascii_uppercase();
            reminder(present, absent) + &argument
        }
        Reason::OnePlaceLeft { digit, closed } => {
            format!("{digit} is in the number but cannot be {}", places(closed))
        }
        Reason::NoPlaceLeft { digit, closed } => format!("{digit} cannot be {}", places(closed)),
        Reason::OneDigitLeft { place } => format!("No other digit can be {}", PLACES[*place]),
        Reason::MustStrike { digit, pitch } => {
            format!("{digit} is in the number and {pitch} has only strikes")
        }
        Reason::OnlyStrikes { pitch, digits } => {
            let (strikes, digits) = (strikes(digits), list(digits, "and"));
            format!("{pitch} has {strikes}, and only {digits} can be in the right place")
        }
        Reason::StrikesTaken { pitch, digits } if digits.is_empty() => {
            format!("{pitch} has no strikes")
        }
        Reason::StrikesTaken { pitch, digits } => {
            format!("{pitch} has {}, from the {}", strikes(digits), list(digits, "and"))
        }
        Reason::NoBalls { pitch, digit, place } => {
            format!("{pitch} has only strikes: its {digit} can only be {}", PLACES[*place])
        }
        Reason::MoreStrikes { more, fewer, digits } => {
            let (lead, digits) = (counted(digits.len(), "more strike"), list(digits, "and"));
            format!("{more} has {lead} than {fewer}. Only {digits} can make the difference")
        }
        Reason::AgainstSteps => {
            return supposing(step, "no number would fit what you already know");
        }
        Reason::Supposing { others, forced, failing } => {
            let fails = format!("{} could not score {}", failing.pitch, failing.score);
            let then = match (&*list(others, "and"), forced) {
                ("", None) if step.steps.is_empty() => fails,
                ("", None) => format!("with what you already know, {fails}"),
                ("", Some(forced)) => format!("{}, and {fails}", consequence(forced)),
                (others, None) => format!("to fit {others}, {fails}"),
                (others, Some(forced)) => {
                    format!("{others} would mean that {}, and {fails}", consequence(forced))
                }
            };
            return supposing(step, &then);
        }
    };
    format!("{reasoning}, so {}.", step.fact)
}

fn counting(argument: &Argument) -> String {
    let comparing = |[more, fewer]: &[Source; 2], why| {
        format!("{}, and {}. {why}", source(more), source(fewer))
    };
    match argument {
        Argument::NoChoice(only) => source(only),
        Argument::Sum { parts, found, length } => {
            let (parts, whole) = (list(parts.iter().map(source), "and"), COUNTS[*length]);
            if found == length {
                format!("{parts}. That makes all {whole} digits")
            } else {
                format!("{parts}. That makes {} of the {whole} digits", COUNTS[*found])
            }
        }
        Argument::Difference { compared, digits } => {
            comparing(compared, format!("Only {} can make the difference", list(digits, "and")))
        }
        Argument::Closer { compared, digits } => {
            comparing(compared, format!("If {} counted, they would be closer", list(digits, "or")))
        }
        Argument::Shared { compared, count, digits } => {
            let (count, digits) = (counted(*count, "right digit"), list(digits, "and"));
            comparing(compared, format!("That puts {count} among {digits}"))
        }
    }
}

fn source(source: &Source) -> String {
    match source {
        Source::Pitch(clue) => {
            format!("{} has {}", clue.pitch, counted(clue.score.right_digits(), "right digit"))
        }
        Source::Step { digits, count } => {
            Fact::Count { digits: digits.clone(), count: *count }.to_string()
        }
        Source::Secret { length } => format!("the number has {}", counted(*length, "digit")),
    }
}

/// `You know 4 is in and 5 is not. `, or nothing.
fn reminder(present: &[u8], absent: &[u8]) -> String {
    match (present, absent) {
        ([], []) => String::new(),
        (_, []) => format!("You know {} in. ", are(present)),
        ([], _) => format!("You know {} ruled out. ", are(absent)),
        _ => format!("You know {} in and {} not. ", are(present), are(absent)),
    }
}

fn supposing(step: &Step, then: &str) -> String {
    let opposite = match step.fact {
        Fact::Count { ref digits, count: 0 } => format!("{} were in the number", digits[0]),
        Fact::Count { ref digits, .. } => format!("{} were not in the number", digits[0]),
        Fact::At { digit, place } => format!("{digit} were not {}", PLACES[place]),
        Fact::NotAt { digit, place } => format!("{digit} were {}", PLACES[place]),
    };
    format!("Suppose {opposite}. Then {then}. So {}.", step.fact)
}

fn consequence(forced: &Forced) -> String {
    match forced {
        Forced::Numbers(numbers) => format!("the number must be {}", list(numbers, "or")),
        Forced::Digits { present, absent } => {
            let sides = [(present, "in"), (absent, "ruled out")].into_iter();
            let known = sides.filter(|(digits, _)| !digits.is_empty());
            list(known.map(|(digits, state)| format!("{} {state}", are(digits))), "and")
        }
    }
}

/// Displays as a statement, such as `4 is not first`.
impl Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Fact::Count { ref digits, count: 0 } => write!(f, "{} not in the number", are(digits)),
            Fact::Count { ref digits, count } if count == digits.len() => {
                write!(f, "{} in the number", are(digits))
            }
            Fact::Count { ref digits, count } => {
                let (digits, verb) = (list(digits, "and"), if count == 1 { "is" } else { "are" });
                write!(f, "exactly {} of {digits} {verb} in the number", COUNTS[count])
            }
            Fact::At { digit, place } => write!(f, "{digit} is {}", PLACES[place]),
            Fact::NotAt { digit, place } => write!(f, "{digit} is not {}", PLACES[place]),
        }
    }
}

/// `4`, `4 and 5`, `4, 5 or 6`.
fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// `4 is`, `4 and 5 are`.
fn are(digits: &[u8]) -> String {
    format!("{} {}", list(digits, "and"), if digits.len() == 1 { "is" } else { "are" })
}

/// `no strikes`, `one strike`.
fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", COUNTS[count], if count == 1 { "" } else { "s" })
}
