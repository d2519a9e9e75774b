//! The keys that a screen offers.

use super::span::{Role, Span};
use crate::action::Action;

/// A screen shows only its first keys: a main one and three beside it. A transcript lists them all.
pub(crate) const MOST_KEYS: usize = 4;

/// A key on offer.
#[derive(Clone, Default)]
pub struct Button {
    /// Empty for an empty line. On a screen that is Enter if the key is lit, and otherwise Esc.
    pub(crate) letter: &'static str,
    pub(crate) label: String,
    /// A label that also warns of what the key will cost. A tap asks first, and so needs none.
    pub(crate) caution: Option<String>,
    pub(crate) is_main: bool,
    pub(crate) prominence: Prominence,
    /// What a click does, if that is not the same as typing its letter.
    pub(crate) click: Option<Action>,
}

/// How much a key needs to be seen. It is obeyed whether or not it is shown.
#[derive(Clone, Copy, PartialEq, Default)]
pub(crate) enum Prominence {
    #[default]
    Usual,
    /// It is not worth one of a screen's few places just now, but a full list has it.
    Spare,
    /// It stands for something that is simply typed, so a list of keys does without it.
    Shortcut,
    /// It is in the caption of the notes, and joins the keys only where that is not shown.
    OfNotes,
    Hidden,
}

impl Button {
    pub(crate) fn new(letter: &'static str, label: String) -> Self {
        Self { letter, label, ..Self::default() }
    }

    /// The key as it is listed.
    pub(crate) fn span(&self) -> Span {
        self.named(Some(say!(key_enter)), false)
    }

    /// The key as a screen shows it. On a `touch` screen the words Enter and Esc are left out, and beside
    /// a keypad so is any caution.
    pub(crate) fn shown(&self, touch: bool, has_keypad: bool) -> Span {
        let name = if self.is_main { say!(key_enter) } else { say!(key_escape) };
        self.named((!touch).then_some(name), has_keypad)
    }

    fn named(&self, empty_line: Option<String>, has_keypad: bool) -> Span {
        let label = self.caution.as_ref().filter(|_| !has_keypad).unwrap_or(&self.label);
        let span = match (self.letter, empty_line) {
            ("", Some(name)) => Span::button(Role::Choice, format!("[{name}] {label}"), ""),
            ("", None) => Span::button(Role::Choice, label, ""),
            (letter, _) => choice(letter, label),
        };
        let role = if self.is_main { Role::Main } else { span.role };
        Span { role, action: self.click.clone().or(span.action), ..span }.around(label)
    }

    /// Whether a screen shows it, with or without a keypad.
    pub(crate) fn is_on_view(&self) -> bool {
        matches!(self.prominence, Prominence::Usual | Prominence::Shortcut)
    }

    /// Whether it is on view, and is the key that an empty line stands for.
    pub(crate) fn shows_the_empty_line(&self) -> bool {
        self.letter.is_empty() && self.is_on_view()
    }

    /// Whether a full list of keys has it.
    pub(crate) fn is_listed(&self) -> bool {
        matches!(self.prominence, Prominence::Usual | Prominence::Spare)
    }
}

/// `[H] Hint` or `[1] Start Game`, which acts like typing what is in the brackets.
pub(crate) fn choice(typed: &str, label: &str) -> Span {
    Span::button(Role::Choice, format!("[{typed}] {label}"), typed).around(label)
}
