//! The coach's steps, in words.

use matchpair_core::baseball::{Clue, Fact, Step};
use matchpair_core::internal::{Argument, Forced, Reason, Source};

use super::language::Words;
use super::phrases::{alternatives, capitalised, list, sentences};

impl Words for Step {
    fn words(&self) -> String {
        let fact = &self.fact;
        match &self.reason {
            Reason::Out(pitch) => say!(step_out, pitch, fact),
            Reason::Counting { present, absent, argument } => {
                sentences([reminder(present, absent), capitalised(&counting(argument, fact))])
            }
            Reason::OnePlaceLeft { digit, closed } => {
                say!(step_one_place_left, digit, places = places(closed), fact)
            }
            Reason::NoPlaceLeft { digit, closed } => {
                say!(step_no_place_left, digit, places = places(closed), fact)
            }
            Reason::OneDigitLeft { place } => {
                say!(step_one_digit_left, place = Place(*place), fact)
            }
            Reason::MustStrike { digit, pitch } => say!(step_must_strike, digit, pitch, fact),
            Reason::OnlyStrikes { pitch, digits } => say!(
                step_only_strikes,
                pitch,
                strikes = strikes(digits),
                digits = list(digits),
                fact
            ),
            Reason::StrikesTaken { pitch, digits } if digits.is_empty() => {
                say!(step_no_strikes, pitch, fact)
            }
            Reason::StrikesTaken { pitch, digits } => say!(
                step_strikes_taken,
                pitch,
                strikes = strikes(digits),
                digits = list(digits),
                fact
            ),
            Reason::NoBalls { pitch, digit, place } => {
                say!(step_no_balls, pitch, digit, place = Place(*place), fact)
            }
            Reason::MoreStrikes { more, fewer, digits } => say!(
                step_more_strikes,
                more,
                fewer,
                count = digits.len(),
                digits = list(digits),
                fact
            ),
            Reason::AgainstSteps => supposing(fact, say!(then_nothing_fits)),
            Reason::Supposing { others, forced, failing: Clue { pitch, score } } => {
                let then = match (&*list(others), forced) {
                    ("", None) if self.steps.is_empty() => say!(then_fails, pitch, score),
                    ("", None) => say!(then_fails_as_known, pitch, score),
                    ("", Some(forced)) => say!(then_forced_fails, forced, pitch, score),
                    (others, None) => say!(then_others_fail, others, pitch, score),
                    (others, Some(forced)) => say!(then_others_force, others, forced, pitch, score),
                };
                supposing(fact, then)
            }
        }
    }
}

impl Words for Fact {
    fn words(&self) -> String {
        match *self {
            Self::Count { ref digits, count } => so_many_in(digits, count),
            Self::At { digit, place } => say!(fact_at, digit, place = Place(place)),
            Self::NotAt { digit, place } => say!(fact_not_at, digit, place = Place(place)),
            ref later => later.to_string(),
        }
    }
}

impl Words for Source {
    fn words(&self) -> String {
        match self {
            Self::Pitch(Clue { pitch, score }) => {
                let right = say!(right_digits, count = score.strikes + score.balls);
                say!(source_pitch, pitch, right)
            }
            Self::Step { digits, count } => so_many_in(digits, *count),
            Self::Secret { length } => say!(source_secret, length = spelt(*length)),
        }
    }
}

impl Words for Forced {
    fn words(&self) -> String {
        match self {
            Self::Numbers(numbers) => say!(forced_numbers, numbers = alternatives(numbers)),
            Self::Digits { present, absent } if absent.is_empty() => are_in(present),
            Self::Digits { present, absent } if present.is_empty() => are_out(absent),
            Self::Digits { present, absent } => list([are_in(present), are_out(absent)]),
        }
    }
}

/// A place in the number, counted from 0.
struct Place(usize);

impl Words for Place {
    fn words(&self) -> String {
        say!(place, number = self.0 + 1)
    }
}

fn counting(argument: &Argument, fact: &Fact) -> String {
    match argument {
        Argument::NoChoice(source) => say!(step_no_choice, source, fact),
        Argument::Sum { parts, found, length } if found == length => {
            say!(step_sum_of_all, parts = list(parts), length = spelt(*length), fact)
        }
        Argument::Sum { parts, found, length } => say!(
            step_sum,
            parts = list(parts),
            found = spelt(*found),
            length = spelt(*length),
            fact
        ),
        Argument::Difference { compared: [more, fewer], digits } => {
            say!(step_difference, more, fewer, digits = list(digits), fact)
        }
        Argument::Closer { compared: [more, fewer], digits } => {
            say!(step_closer, more, fewer, digits = alternatives(digits), fact)
        }
        Argument::Shared { compared: [more, fewer], count, digits } => {
            say!(
                step_shared,
                more,
                fewer,
                right = say!(right_digits, count),
                digits = list(digits),
                fact
            )
        }
    }
}

fn supposing(fact: &Fact, then: String) -> String {
    let suppose = match *fact {
        Fact::Count { ref digits, count: 0 } => say!(suppose_in, digit = list(digits)),
        Fact::Count { ref digits, .. } => say!(suppose_out, digit = list(digits)),
        Fact::At { digit, place } => say!(suppose_not_at, digit, place = Place(place)),
        Fact::NotAt { digit, place } => say!(suppose_at, digit, place = Place(place)),
        _ => String::new(),
    };
    sentences([suppose, then, say!(suppose_so, fact)])
}

/// What the reasoning takes for granted, if anything.
fn reminder(present: &[u8], absent: &[u8]) -> String {
    match (present, absent) {
        ([], []) => String::new(),
        (_, []) => say!(you_know, known = are_in(present)),
        ([], _) => say!(you_know, known = are_out(absent)),
        _ => say!(
            you_know_both,
            known = are_in(present),
            absent = list(absent),
            count = absent.len()
        ),
    }
}

fn so_many_in(digits: &[u8], count: usize) -> String {
    let (all, digits) = (digits.len(), list(digits));
    match count {
        0 => say!(fact_absent, digits, count = all),
        _ if count == all => say!(fact_present, digits, count),
        _ => say!(fact_some, digits, count, spelt = spelt(count)),
    }
}

fn are_in(digits: &[u8]) -> String {
    say!(digits_in, digits = list(digits), count = digits.len())
}

fn are_out(digits: &[u8]) -> String {
    say!(digits_out, digits = list(digits), count = digits.len())
}

fn places(places: &[usize]) -> String {
    alternatives(places.iter().map(|&place| Place(place)))
}

fn strikes(digits: &[u8]) -> String {
    say!(spelt_strikes, count = digits.len(), spelt = spelt(digits.len()))
}

fn spelt(count: usize) -> String {
    say!(spelt_count, count)
}
