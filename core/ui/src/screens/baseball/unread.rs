//! The lines of a puzzle that may be clues, and could not be read. A pasted puzzle comes a line at a
//! time, so a message about one would be hidden by the next. They stay until they are mended or
//! taken back, and meanwhile there is no answer.

use matchpair_core::Date;

use crate::typing::clues::{first_pitch, speaks_of_a_score};
use crate::typing::values;
use crate::words::phrases::sentences;

#[derive(Default)]
pub(super) struct UnreadLines(Vec<Unread>);

struct Unread {
    line: String,
    why: String,
}

impl UnreadLines {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, line: String, why: String) {
        self.0.push(Unread { line, why });
    }

    /// Forgets the lines about a pitch that has been entered again.
    pub(super) fn mend(&mut self, pitch: &str) {
        self.0.retain(|unread| first_pitch(&unread.line).is_none_or(|its| its != pitch));
    }

    /// Takes back the latest, and says whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        self.0.pop().is_some()
    }

    /// Whether a score has come with no pitch before it. Each score may then be above its pitch, so
    /// a later one cannot be given to the pitch that it follows.
    pub(super) fn has_stray_score(&self) -> bool {
        self.0.iter().any(|unread| first_pitch(&unread.line).is_none())
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|unread| &*unread.line)
    }

    /// Why the latest was not read, and how many others there are.
    pub(super) fn cause(&self) -> Option<String> {
        let (latest, earlier) = self.0.split_last()?;
        let more = (!earlier.is_empty()).then(|| say!(puzzle_unread, lines = earlier.len()));
        Some(sentences([&latest.why].into_iter().chain(&more)))
    }
}

/// Whether a tidy `line` has neither a pitch nor any words of a score. The figures of a date, a link
/// or a game code are no pitch.
pub(super) fn is_heading(line: &str) -> bool {
    let is_plain = |word: &&str| {
        !word.contains("://") && word.parse::<Date>().is_err() && values::link(word).is_err()
    };
    let rest = Vec::from_iter(line.split(' ').filter(is_plain)).join(" ");
    first_pitch(&rest).is_none() && !speaks_of_a_score(&rest)
}
