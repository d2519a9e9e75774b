//! The finished lines of one screen, ready for a host to paint.

use super::keypad::{Keypad, NotesKey};
use super::line::{Line, Part};
use super::page::Layout;
use super::span::Span;
use crate::action::Action;

/// One screenful. It holds no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// From top to bottom.
    pub lines: Vec<Vec<Span>>,
    /// The line and column at which typing appears.
    pub caret: Option<(usize, usize)>,
    /// The question being asked.
    pub prompt: String,
    /// What a touch screen should offer for the answer.
    pub keypad: Keypad,
    /// Whether the player should be able to select the text with a mouse.
    pub selectable: bool,
    /// Whether the answer is a secret, which a host's own text field should hide too.
    pub masked: bool,
    /// What each line is.
    pub parts: Vec<Part>,
    /// The line that should be scrolled into view: that of the latest move, or of the cursor.
    pub anchor: Option<usize>,
    /// How this project's own page arranges it.
    pub layout: Layout,
    /// Whether the keypad has a key for the notes.
    pub notes_key: NotesKey,
}

impl View {
    pub(crate) fn of(lines: Vec<Line>) -> Self {
        let prompt = lines.iter().rposition(|line| line.part == Part::Prompt);
        let cursor = lines.iter().position(|line| line.spans.iter().any(|span| span.selected));
        Self {
            caret: prompt.map(|line| (line, lines[line].width())),
            anchor: cursor.or(lines.iter().rposition(|line| line.anchor)),
            parts: lines.iter().map(|line| line.part).collect(),
            lines: lines.into_iter().map(|line| line.spans).collect(),
            ..Self::default()
        }
    }

    /// The text alone, with a newline after each line.
    pub fn text(&self) -> String {
        let line = |spans: &Vec<Span>| spans.iter().map(|span| &*span.text).collect::<String>();
        self.lines.iter().map(|spans| line(spans) + "\n").collect()
    }

    /// The action of the span at a line and column, counted from 0.
    pub fn action_at(&self, line: usize, column: usize) -> Option<&Action> {
        let mut end = 0;
        let under = |span: &&Span| {
            end += span.width();
            column < end
        };
        self.lines.get(line)?.iter().find(under)?.action.as_ref()
    }
}
