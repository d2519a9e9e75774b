use super::span::{Role, Span};

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub(crate) spans: Vec<Span>,
    /// The indent of the lines that it wraps onto.
    pub(crate) hang: usize,
    /// Never wrapped: a terminal too narrow for it is too small.
    pub(crate) rigid: bool,
    /// Scrolled into view after each move.
    pub(crate) anchor: bool,
    pub(crate) shown: Shown,
}

/// Where a line appears: on a screen that is repainted, or in the plain console's print.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Shown {
    #[default]
    Always,
    OnScreen,
    InPrint,
    /// Always on a screen, but once is enough where every line is printed, and perhaps read aloud.
    PrintedOnce,
}

pub(crate) fn shown(shown: Shown, lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().map(|line| Line { shown, ..line }).collect()
}

impl Line {
    pub(crate) fn blank() -> Self {
        Self::default()
    }

    pub(crate) fn new(role: Role, text: impl Into<String>) -> Self {
        Self::of(vec![Span::new(role, text)])
    }

    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::new(Role::Text, text)
    }

    pub(crate) fn of(spans: Vec<Span>) -> Self {
        Self { spans, ..Self::default() }
    }

    pub(crate) fn rigid(spans: Vec<Span>) -> Self {
        Self { spans, rigid: true, ..Self::default() }
    }

    /// Items side by side, which wrap only between one another.
    pub(crate) fn spaced(items: Vec<Span>) -> Self {
        let mut line = Self::blank();
        for item in items {
            if !line.spans.is_empty() {
                line.spans.push(Span::new(Role::Text, "  "));
            }
            line.spans.push(item.kept_whole());
        }
        line
    }

    pub(crate) fn with(mut self, role: Role, text: impl Into<String>) -> Self {
        self.spans.push(Span::new(role, text));
        self
    }

    pub(crate) fn hanging(self, hang: usize) -> Self {
        Self { hang, ..self }
    }

    pub(crate) fn width(&self) -> usize {
        self.spans.iter().map(Span::width).sum()
    }

    pub(crate) fn to_text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }
}
