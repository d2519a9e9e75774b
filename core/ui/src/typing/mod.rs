//! The one place that reads what people type, at a prompt, in a flag or in an address.
//!
//! Every function forgives full-width characters, case and stray spaces. A refusal is a sentence
//! that names the cause and is safe to print.

pub(crate) mod answers;
mod clues;
mod echo;
mod key;
pub(crate) mod tidy;
mod values;

pub(crate) use clues::reading::WrittenClue;
pub use clues::reading::{MAX_CLUE_BYTES, Reading};
pub(crate) use key::Key;
pub(crate) use values::{CLOCKS, LEVELS, by_keyword};
pub use values::{
    clock, digits, innings, length, letters, level, link, opponent, secret, seed, size, trials,
};

pub use crate::host::MAX_LINE_BYTES;
