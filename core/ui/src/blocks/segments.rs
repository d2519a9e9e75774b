//! Rows of controls. Each has a caption, which may be empty.

use super::span::{Role, Span};
use crate::action::{Action, Gesture};

/// A few choices side by side, of which one may be on.
#[derive(Clone)]
pub struct Segments {
    pub caption: String,
    pub choices: Vec<Segment>,
}

#[derive(Clone)]
pub struct Segment {
    pub(crate) button: Span,
    /// A few more words, where there is room.
    pub(crate) detail: String,
    pub(crate) is_on: bool,
}

/// A value between a key for less and a key for more.
#[derive(Clone)]
pub struct Stepper {
    pub caption: String,
    pub(crate) keys: [Span; 2],
    pub(crate) value: String,
}

impl Segment {
    pub(crate) fn new(button: Span, is_on: bool) -> Self {
        Self { button, detail: String::new(), is_on }
    }

    /// The choice's button, with a mark that shows whether it is on even where there is no colour.
    pub fn marked(&self) -> Span {
        let Self { button, is_on, .. } = self;
        let (role, mark) = if *is_on { (Role::Chosen, "(*)") } else { (button.role, "( )") };
        Span { role, text: format!("{} {mark}", button.text), ..button.clone() }
            .around(button.trimmed()[1])
    }

    pub fn detail(&self) -> Option<Span> {
        (!self.detail.is_empty()).then(|| Span::new(Role::Quiet, format!(" {}", self.detail)))
    }
}

impl Stepper {
    /// A key that acts like typing `line`. With no `name`, it has nowhere to go and cannot be used.
    pub(crate) fn key(face: Span, line: &str, name: Option<String>) -> Span {
        let action = name.as_ref().map(|_| Action { line: line.into(), gesture: Gesture::Cycle });
        Span {
            role: if name.is_some() { Role::Choice } else { Role::Unusable },
            action,
            name,
            ..face
        }
    }

    /// The key for less, the value, and the key for more.
    pub fn spans(&self) -> Vec<Span> {
        let [less, more] = self.keys.clone();
        vec![less, Span::new(Role::Strong, &self.value), more]
    }
}
