//! Why a step holds. Places count from 0.

use crate::baseball::clues::Clue;
use crate::baseball::guess::Guess;

/// The pattern that a step uses. It leads up to the step's fact, but leaves that out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// The pitch scored nothing.
    Out(Guess),
    /// Counting right digits, given that some are known to be in and some out.
    Counting { present: Vec<u8>, absent: Vec<u8>, argument: Argument },
    /// A digit that is in has every other place closed to it.
    OnePlaceLeft { digit: u8, closed: Vec<usize> },
    /// A digit has every place closed to it.
    NoPlaceLeft { digit: u8, closed: Vec<usize> },
    /// Every other digit is ruled out of the place.
    OneDigitLeft { place: usize },
    /// A digit that is in, thrown in a pitch with no balls, must be a strike.
    MustStrike { digit: u8, pitch: Guess },
    /// A pitch has as many strikes as it has digits that could be strikes.
    OnlyStrikes { pitch: Guess, digits: Vec<u8> },
    /// Known digits account for all of a pitch's strikes, if it has any.
    StrikesTaken { pitch: Guess, digits: Vec<u8> },
    /// In a pitch with no balls, a digit is in its own place or nowhere.
    NoBalls { pitch: Guess, digit: u8, place: usize },
    /// Only these digits can explain why one pitch has more strikes than another.
    MoreStrikes { more: Guess, fewer: Guess, digits: Vec<u8> },
    /// The opposite would go against the earlier steps.
    AgainstSteps,
    /// The opposite would, with the `others`, force something, and then the `failing` clue fails.
    Supposing { others: Vec<Guess>, forced: Option<Forced>, failing: Clue },
}

/// Some digits, of which it is known how many are in the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// Those of a pitch.
    Pitch(Clue),
    /// Those of an earlier step.
    Step { digits: Vec<u8>, count: usize },
    /// All ten, of which the secret has its length.
    Secret { length: usize },
}

/// How counts of right digits lead to a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    /// What is known leaves these digits no choice.
    NoChoice(Source),
    /// Together these hold `found` of the secret's `length` digits.
    Sum { parts: Vec<Source>, found: usize, length: usize },
    /// The first has more than the second, and only the `digits` can make the difference.
    Difference { compared: [Source; 2], digits: Vec<u8> },
    /// The first has more than the second, and would not if one of the `digits` counted.
    Closer { compared: [Source; 2], digits: Vec<u8> },
    /// Both have `count` among the `digits` that they share.
    Shared { compared: [Source; 2], count: usize, digits: Vec<u8> },
}

/// What follows from a supposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Forced {
    /// The secret is one of these few.
    Numbers(Vec<Guess>),
    /// Some digits are in, and some are out. At least one list has any.
    Digits { present: Vec<u8>, absent: Vec<u8> },
}
