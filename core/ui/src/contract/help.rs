//! The instructions of a mode: a first page with a worked example, and perhaps a second with more.

use crate::blocks::{Block, paragraphs};

pub(crate) struct Help {
    pub(crate) title: String,
    pub(crate) text: Vec<Block>,
    /// Empty if there is no second page.
    pub(crate) more: Vec<Block>,
}

impl Help {
    /// A first page that has the `aim` of the game, an `example` drawn in tiles, and the `rest` in
    /// paragraphs.
    pub(crate) fn new(title: String, aim: &str, example: Vec<Block>, rest: &str) -> Self {
        Self {
            title,
            text: [paragraphs(aim), example, paragraphs(rest)].join(&Block::Gap),
            more: Vec::new(),
        }
    }

    pub(crate) fn with_more(self, more: String) -> Self {
        Self { more: paragraphs(&more), ..self }
    }
}
