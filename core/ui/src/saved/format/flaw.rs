//! What can be wrong with a document.

use matchpair_core::CodeError;
use matchpair_core::pairs::RulesError;

use crate::words::Words;

#[derive(Debug)]
pub(crate) enum Flaw {
    TooLarge,
    Empty,
    NotText,
    TooManyValues,
    /// It holds more games than this.
    TooManyGames(usize),
    Foreign,
    /// It has this version of the format.
    Newer(u64),
    Syntax {
        line: usize,
        column: usize,
    },
    CutShort {
        line: usize,
    },
    /// In one of the document's own fields.
    Outline(Problem),
    Settings(Problem),
    /// The games and the records are counted from 1.
    Game(usize, Problem),
    Record(usize, Problem),
}

/// What can be wrong with one JSON object. A field is known by its name.
#[derive(Debug)]
pub(crate) enum Problem {
    NotAnObject,
    Missing(&'static str),
    Wrong(String),
    /// It has a kind, a code or an end that a later version may add.
    Unknown,
    Code(CodeError),
    Rules(RulesError),
    /// The rules refuse its moves, for this reason.
    Illegal(String),
}

impl Problem {
    pub(super) fn wrong(field: &str) -> Self {
        Self::Wrong(field.into())
    }
}

impl Words for Flaw {
    fn words(&self) -> String {
        match self {
            Self::TooLarge => say!(flaw_too_large),
            Self::Empty => say!(flaw_empty),
            Self::NotText => say!(flaw_not_text),
            Self::TooManyValues => say!(flaw_too_many_values),
            Self::TooManyGames(most) => say!(flaw_too_many_games, most),
            Self::Foreign => say!(flaw_foreign),
            Self::Newer(version) => say!(flaw_newer, version),
            Self::Syntax { line, column } => say!(flaw_syntax, line, column),
            Self::CutShort { line } => say!(flaw_cut_short, line),
            Self::Outline(problem) => say!(flaw_in_outline, problem),
            Self::Settings(problem) => say!(flaw_in_settings, problem),
            Self::Game(number, problem) => say!(flaw_in_game, number, problem),
            Self::Record(number, problem) => say!(flaw_in_record, number, problem),
        }
    }
}

impl Words for Problem {
    fn words(&self) -> String {
        match self {
            Self::NotAnObject => say!(not_an_object),
            Self::Missing(field) => say!(field_missing, field),
            Self::Wrong(field) => say!(field_wrong, field, expected = say!(field_holds, field)),
            Self::Unknown => say!(needs_later_version),
            Self::Code(error) => error.words(),
            Self::Rules(error) => error.words(),
            Self::Illegal(illegal) => illegal.words(),
        }
    }
}
