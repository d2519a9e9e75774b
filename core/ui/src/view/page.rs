//! What a screen says, before it is fitted to a width and a height.

use super::keypad::Keypad;
use super::line::{Line, Shown};
use super::span::{Role, Span};
use crate::words::phrases::as_sentence;

/// The narrowest view.
pub(crate) const NARROW: usize = 32;
/// From this width, screens use their roomier arrangement. Text never runs wider than `WIDEST`.
pub(crate) const ROOMY: usize = 76;
pub(crate) const WIDEST: usize = 80;
/// A screen shows only its first keys: a main one and three beside it. Print lists them all.
pub(crate) const MOST_KEYS: usize = 4;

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
    /// Without the space that follows it.
    pub(crate) prompt: String,
    /// Whether what is typed is kept from other eyes.
    pub(crate) masked: bool,
    /// The plain console prints such a page, and moves straight on.
    pub(crate) asks_nothing: bool,
    pub(crate) keys: Vec<Button>,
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
    pub(crate) fn titled(title: String) -> Self {
        Self {
            head: vec![heading(&title), Line::blank()],
            spoken: as_sentence(&title),
            ..Self::default()
        }
    }

    /// The prompt, with the space after which typing appears.
    pub(crate) fn asking(&self) -> String {
        format!("{} ", self.prompt)
    }
}

pub(crate) fn heading(title: &str) -> Line {
    Line::of(vec![Span::new(Role::Title, format!("*** {title} ***")).around(title)])
}

/// A key on offer.
pub(crate) struct Button {
    /// Empty for Enter.
    pub(crate) letter: &'static str,
    pub(crate) label: String,
    pub(crate) is_main: bool,
}

impl Button {
    pub(crate) fn enter(label: String) -> Self {
        Self { letter: "", label, is_main: false }
    }

    /// A `touch` screen has no Enter to name.
    pub(crate) fn span(&self, touch: bool) -> Span {
        let span = match self.letter {
            "" if touch => Span::button(Role::Choice, &*self.label, ""),
            "" => Span::button(Role::Choice, format!("[{}] {}", say!(key_enter), self.label), ""),
            letter => choice(letter, &self.label),
        };
        Span { role: if self.is_main { Role::Main } else { span.role }, ..span }.around(&self.label)
    }
}

/// `[H] Hint` or `[1] Start Game`, which acts like typing what is in the brackets.
pub(crate) fn choice(typed: &str, label: &str) -> Span {
    Span::button(Role::Choice, format!("[{typed}] {label}"), typed).around(label)
}
