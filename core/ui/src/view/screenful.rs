//! What a host paints.

use super::keypad::Keypad;
use super::span::Span;
use crate::action::Action;

/// One screenful. It holds no control characters, and only what came from outside, such as
/// typing or a path, is not ASCII.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
}

impl View {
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
