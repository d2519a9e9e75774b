//! Scenes to read, which ask for nothing.

use super::offer::{self, Offer};
use super::screen::Screen;
use crate::blocks::{Block, Scene};
use crate::route::Nav;
use crate::session::Session;
use crate::typing::Key;

pub(crate) struct Report {
    title: String,
    body: Vec<Block>,
    offers: Vec<Offer>,
    /// Whether the text can be selected, and Enter copies it.
    pub(crate) is_to_be_copied: bool,
}

impl Report {
    /// A report with some `offers` beside the key that goes back.
    pub(crate) fn new(title: String, body: Vec<Block>, mut offers: Vec<Offer>) -> Self {
        offers.push(Offer::new(Key::BACK, say!(key_back), Nav::Back));
        Self { title, body, offers, is_to_be_copied: false }
    }

    pub(crate) fn open(title: String, body: Vec<Block>) -> Box<dyn Screen> {
        Box::new(Self::new(title, body, Vec::new()))
    }
}

impl Screen for Report {
    fn scene(&self) -> Scene {
        Scene {
            body: self.body.clone(),
            prompt: if self.is_to_be_copied { say!(copy_prompt) } else { say!(report_prompt) },
            keys: offer::buttons(&self.offers),
            asks_nothing: true,
            selectable: self.is_to_be_copied,
            ..Scene::titled(self.title.clone())
        }
    }

    /// Any line that is not a key closes it.
    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        offer::obey(&self.offers, line, &mut (), session).unwrap_or(Nav::Back)
    }
}
