//! A run of spans: a paragraph or a cell as a screen gives it, or one line as a renderer has laid it out.

use super::span::{Role, Span};
use crate::words::sentence_gap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub spans: Vec<Span>,
    /// The indent of the lines that it wraps onto.
    pub hang: usize,
    /// Never wrapped: a terminal too narrow for it is too small.
    pub rigid: bool,
    /// Scrolled into view after each move.
    pub anchor: bool,
    pub part: Part,
}

/// How a line that has been laid out is placed among the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// It is lined up with its neighbours.
    #[default]
    Text,
    /// It is centred by itself, unless all around it is prose.
    Centred,
    /// It is always centred by itself.
    Emblem,
    /// It stays in view while the rows under it scroll.
    Headings,
    /// The question, and what is being typed.
    Prompt,
    /// It changes with each input, so nothing else is lined up with it.
    Message,
    /// The row of keys, which the cursor enters and leaves by Down and Up.
    Keys,
}

impl Line {
    pub fn blank() -> Self {
        Self::default()
    }

    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self::of(vec![Span::new(role, text)])
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::new(Role::Text, text)
    }

    pub fn of(spans: Vec<Span>) -> Self {
        Self { spans, ..Self::default() }
    }

    pub fn rigid(spans: Vec<Span>) -> Self {
        Self { spans, rigid: true, ..Self::default() }
    }

    /// Items side by side, which wrap only between one another.
    pub fn spaced(items: Vec<Span>) -> Self {
        Self::parted(items, Span::space(2))
    }

    /// Sentences one after another, which wrap only between one another where they can.
    pub(crate) fn of_sentences(role: Role, sentences: Vec<String>) -> Self {
        let sentences = sentences.into_iter().map(|sentence| Span::new(role, sentence));
        Self::parted(sentences.collect(), Span::new(role, sentence_gap()))
    }

    fn parted(items: Vec<Span>, gap: Span) -> Self {
        let mut line = Self::blank();
        for item in items {
            line.spans.extend((!line.spans.is_empty()).then(|| gap.clone()));
            line.spans.push(item.kept_whole());
        }
        line
    }

    pub fn in_part(mut self, part: Part) -> Self {
        self.part = part;
        self
    }

    pub(crate) fn centred(self) -> Self {
        self.in_part(Part::Centred)
    }

    pub fn with(mut self, role: Role, text: impl Into<String>) -> Self {
        self.spans.push(Span::new(role, text));
        self
    }

    pub fn hanging(mut self, hang: usize) -> Self {
        self.hang = hang;
        self
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(Span::width).sum()
    }

    pub fn to_text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }
}

impl From<Span> for Line {
    fn from(span: Span) -> Self {
        Self::of(vec![span])
    }
}
