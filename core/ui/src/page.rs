//! What a screen says, before it is fitted to a width and a height.

use crate::view::Meaning;
use crate::{Action, Keypad, Role, Span};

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
    pub(crate) prompt: String,
    pub(crate) keys: Vec<Span>,
    /// How to answer, shown while there is no message.
    pub(crate) tip: &'static str,
    /// Lines kept free for messages, so that nothing moves under the pointer.
    pub(crate) message_lines: usize,
    /// What a screen reader says when the screen opens.
    pub(crate) spoken: String,
    pub(crate) keypad: Keypad,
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

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub(crate) spans: Vec<Span>,
    /// The indent of the lines that it wraps onto.
    pub(crate) hang: usize,
    /// Never wrapped: a terminal too narrow for it is too small.
    pub(crate) rigid: bool,
    /// Scrolled into view after each move.
    pub(crate) anchor: bool,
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
        self.spans.iter().map(|span| span.text.len()).sum()
    }

    pub(crate) fn to_text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }
}

impl Span {
    pub(crate) fn new(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role, ..Self::default() }
    }

    /// A span that acts like typing `line`.
    pub(crate) fn button(role: Role, text: impl Into<String>, line: impl Into<String>) -> Self {
        Self { action: Some(Action(Meaning::Line(line.into()))), ..Self::new(role, text) }
            .kept_whole()
    }

    pub(crate) fn kept_whole(self) -> Self {
        Self { whole: true, ..self }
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

/// A bar of up to `width` characters. Only a value of zero has none.
pub(crate) fn bar(value: usize, greatest: usize, width: usize) -> Span {
    Span::new(Role::Bar, "#".repeat((value * width).div_ceil(greatest.max(value).max(1))))
}

/// Rows of label, count and bar, which fit the narrowest view.
pub(crate) fn bar_chart(rows: &[(String, usize)], width: usize) -> Vec<Line> {
    let labels = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let greatest = rows.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let digits = greatest.to_string().len();
    let room = width.saturating_sub(labels + digits + 3).min(30).min(greatest);
    let row = |(label, count): &(String, usize)| {
        let mut line = Line::text(format!("{label:labels$}  {count:>digits$}"));
        if *count > 0 {
            line.spans.extend([Span::new(Role::Text, " "), bar(*count, greatest, room)]);
        }
        line
    };
    rows.iter().map(row).collect()
}
