//! Repeats what was typed, in a message that refuses it.

use crate::blocks::{harmless, split_at_width, width};
use crate::words::{Words, sentences};

const LONGEST_ECHO: usize = 24;

/// What was typed, made short and harmless. Its words are in quotes.
pub(super) struct Echo(String);

impl Echo {
    pub(super) fn of(typed: &str) -> Self {
        let typed = harmless(typed);
        if width(&typed) <= LONGEST_ECHO {
            return Self(typed);
        }
        Self(format!("{}...", split_at_width(&typed, LONGEST_ECHO - 3).0))
    }

    /// Adds the likeliest cause to a `refusal`, if what was typed is not ASCII.
    pub(super) fn advise(&self, refusal: String) -> String {
        if self.0.is_ascii() { refusal } else { sentences([refusal, say!(input_method_on)]) }
    }
}

impl Words for Echo {
    fn words(&self) -> String {
        say!(quoted, text = self.0)
    }
}
