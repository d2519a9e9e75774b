//! Text to be read.

use super::line::Line;
use super::span::Role;

/// Makes lines for a width.
pub(crate) type Text = Box<dyn Fn(usize) -> Vec<Line>>;

pub(crate) fn prose(text: String) -> Text {
    Box::new(move |_| paragraphs(&text))
}

/// `text` has a paragraph to a line, and `# ` before a heading.
pub(crate) fn paragraphs(text: &str) -> Vec<Line> {
    let line = |line: &str| match line.strip_prefix("# ") {
        Some(heading) => Line::new(Role::Strong, heading),
        None if line.is_empty() => Line::blank(),
        None => Line::text(line),
    };
    text.lines().map(line).collect()
}
