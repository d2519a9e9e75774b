//! Why typed text was refused, and how that is put to the player.

use std::fmt;

use matchpair_core::baseball::GuessError;

use crate::view::text::{harmless, split_at_width, width};

const LONGEST_ECHO: usize = 24;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("That line is too long: the limit is 4 KB.")]
    TooLong,
    #[error("That line is not UTF-8 text.")]
    NotText,
    #[error("Type a number from 1 to {0}.")]
    NoOption(usize),
    #[error("{0} is not on the menu. Type a number from 1 to {1}.{advice}", advice = .0.advice())]
    NotOnMenu(Echo, usize),
    #[error("Type a row, or a row and a column with a space between, like 1 2.")]
    NoPosition,
    #[error("{0}")]
    NoIndex(Axis),
    #[error("{0} is off the board. {1}")]
    OffBoard(Echo, Axis),
    #[error(
        "\"{0}{1}\" is off the board. {2} For a row and a column, put a space between: {0} {1}."
    )]
    RunTogether(char, char, Axis),
    #[error("{0} is not a number on the board. {1}{advice}", advice = .0.advice())]
    NotAnIndex(Echo, Axis),
    #[error("{0} is not a number. {why}{advice}", why = GuessError::NotDigit, advice = .0.advice())]
    NotANumber(Echo),
    #[error(transparent)]
    Pitch(GuessError),
    #[error("{0} is not a clue. Write the pitch and its score, like 012=0S1B.")]
    NotAClue(Echo),
    #[error("{0} has no score. Write strikes and balls, like 012=0S1B.")]
    NoScore(Echo),
    #[error(
        "The score of {0} is ambiguous: some give strikes first, and some balls. Write it like 1S2B."
    )]
    BareScore(Echo),
    #[error("The score of {0} disagrees with itself. Give strikes and balls once each, like 1S2B.")]
    MixedScore(Echo),
    #[error("{0} is not a clue. {1}")]
    CluePitch(Echo, GuessError),
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        refusal.to_string()
    }
}

/// The rows or the columns of a board. It displays as what to type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub(crate) name: &'static str,
    pub(crate) count: u8,
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Type a {} from 1 to {}.", self.name, self.count)
    }
}

/// What was typed, made short and harmless. It displays in quotes.
#[derive(Debug)]
pub(crate) struct Echo(String);

impl Echo {
    pub(crate) fn of(typed: &str) -> Self {
        let typed = harmless(typed);
        if width(&typed) <= LONGEST_ECHO {
            return Self(typed);
        }
        Self(format!("{}...", split_at_width(&typed, LONGEST_ECHO - 3).0))
    }

    fn advice(&self) -> &'static str {
        if self.0.is_ascii() { "" } else { " Is an input method on?" }
    }
}

impl fmt::Display for Echo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
