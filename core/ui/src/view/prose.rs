//! Turns the paragraphs of a help text into lines.

use super::line::Line;
use super::span::Role;

/// Text that is laid out only once the width is known.
pub(crate) type Text = Box<dyn Fn(usize) -> Vec<Line>>;

pub(crate) fn prose(text: String) -> Text {
    Box::new(move |_| paragraphs(&text))
}

/// `text` has a paragraph to a line. `# ` begins a heading, and `> ` advice for a keyboard.
pub(crate) fn paragraphs(text: &str) -> Vec<Line> {
    let line = |line: &str| match line.split_at_checked(2) {
        Some(("# ", heading)) => Line::new(Role::Heading, heading),
        Some(("> ", advice)) => Line::new(Role::Quiet, advice).for_keyboard(),
        _ if line.is_empty() => Line::blank(),
        _ => Line::text(line),
    };
    text.lines().map(line).collect()
}
