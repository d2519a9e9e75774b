//! A few numbers, set large. Bare text tells them in sentences instead.

use super::line::{Line, Part, Shown};
use super::span::{Role, Span};

/// `text` holds the `value`, with a word or two for what it counts.
pub(crate) fn figure(value: impl ToString, text: String) -> Span {
    Span::new(Role::Figure, text).around(&value.to_string())
}

pub(crate) fn figures(figures: Vec<Span>) -> Line {
    Line::spaced(figures).in_part(Part::Figures).only(Shown::Dressed)
}
