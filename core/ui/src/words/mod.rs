//! Everything that a player sees or hears comes through `say!`, from a catalogue in `words/`.
//!
//! A host can word any value of `matchpair-core` through [`Words`], in the [`Language`] that is
//! active. With `say!` it can also use the messages whose names begin `console_` or `page_`.
//!
//! - The errors of `core`, the faults of saved data and the coach's reasons are typed, and are worded
//!   only when shown, through `Words`. A refusal of what was typed, and an error of `Storage`, come
//!   already worded, as all that can be done with one is to show it.
//! - A command is a `Key`, never its label, so rewording breaks no script.
//! - The language is a setting of the thread while an `App` works. Otherwise nearly every function
//!   would need it as an argument.
//! - Columns are laid out by `text::table`, which measures with `unicode-width`.
//! - `index.html` has a copy of what must show before the engine loads. A test holds it to the
//!   catalogue.
//! - English outside the catalogue: the `Display` texts of `core`, which are for programs; the line
//!   of usage that clap prints; and the operating system's rarer errors.

/// A message of the catalogue, as a `String`: `say!(time_left, seconds = 30)`. A value whose
/// variable has its name needs no `=`.
#[macro_export]
macro_rules! say {
    ($message:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$message { $($name: &$crate::say!(@ $name $($value)?)),* }.say()
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

mod catalogue;
mod errors;
mod insights;
mod language;
#[cfg(test)]
mod page_files;
mod particles;
pub(crate) mod phrases;
mod values;

pub(crate) use insights::{Place, findings, reasoning_and_conclusion, supposed};
pub use language::{ActiveLanguage, Language, Words};
pub(crate) use phrases::{
    as_sentence, clock_reading, decimal, list, mean, sentence_gap, sentences, series,
};
pub(crate) use values::{clues_in_words, short_score};

/// What `say!` expands to: a struct for each message, made by the build script.
#[doc(hidden)]
#[expect(non_camel_case_types, reason = "one search finds a message and its uses")]
pub mod messages {
    use super::language::{Words, render};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
