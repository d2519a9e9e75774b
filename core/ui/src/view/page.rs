//! What a screen says, before it is fitted to a width and a height.

use super::keypad::Keypad;
use super::line::{Line, Shown};
use super::span::{Role, Span};

/// The narrowest view.
pub(crate) const NARROW: usize = 32;
/// From this width, screens use their roomier arrangement. Text never runs wider than `WIDEST`.
pub(crate) const ROOMY: usize = 76;
pub(crate) const WIDEST: usize = 80;

#[derive(Default)]
pub(crate) struct Page {
    /// Stays at the top.
    pub(crate) head: Vec<Line>,
    /// Scrolls when it must.
    pub(crate) body: Vec<Line>,
    /// Scrolls with the body, and comes right before the prompt.
    pub(crate) menu: Vec<Line>,
    /// Stays in view, above the prompt.
    pub(crate) notepad: Vec<Line>,
    /// Answers to choose from, which stay in view too. They are not printed.
    pub(crate) choices: Vec<Line>,
    pub(crate) prompt: String,
    /// Whether what is typed is kept from other eyes.
    pub(crate) masked: bool,
    /// The plain console prints such a page, and moves straight on.
    pub(crate) asks_nothing: bool,
    pub(crate) keys: Vec<Span>,
    pub(crate) keys_shown: Shown,
    /// Stays above any message, in place of the tip.
    pub(crate) notice: Option<Line>,
    /// How to answer, shown while there is no message.
    pub(crate) tip: String,
    /// The same, for a player with no keys.
    pub(crate) touch_tip: String,
    /// Lines kept free for messages, so that nothing moves under the pointer.
    pub(crate) message_lines: usize,
    /// What a screen reader says when the screen opens.
    pub(crate) spoken: String,
    pub(crate) keypad: Option<Keypad>,
    pub(crate) selectable: bool,
}

impl Page {
    pub(crate) fn titled(title: &str) -> Self {
        Self {
            head: vec![heading(title), Line::blank()],
            spoken: format!("{title}."),
            ..Self::default()
        }
    }
}

pub(crate) fn heading(title: &str) -> Line {
    Line::new(Role::Strong, format!("*** {title} ***"))
}

/// `[H] Hint`, which acts like typing its key.
pub(crate) fn key(key: &str, label: &str) -> Span {
    let line = if key == "Enter" { "" } else { key };
    Span::button(Role::Choice, format!("[{key}] {label}"), line)
}
