//! An offer of something to play, which is shown as a card.

use super::offer::{self, Command, Offer};
use crate::model::days::DayResult;
use crate::view::cards::Card;
use crate::view::span::{Role, Span};

pub(crate) struct Waiting {
    pub(crate) offer: Offer,
    /// A few words on its state, such as `new` or `3 moves in`.
    pub(crate) details: Vec<String>,
    /// How it went, if it is a daily puzzle that has been finished.
    pub(crate) result: Option<DayResult>,
}

impl Waiting {
    pub(crate) fn new(offer: Offer, detail: String) -> Self {
        Self { offer, details: vec![detail], result: None }
    }

    pub(crate) fn card(&self, is_main: bool) -> Card {
        let role = match (is_main, self.result) {
            (true, _) => Role::Main,
            (_, Some(DayResult::Won | DayResult::Assisted)) => Role::Done,
            _ => Role::Choice,
        };
        Card {
            button: Span { role, ..self.offer.button().span(false) },
            details: self.details.clone(),
        }
    }

    /// The card's command, if this tidy `line` is its key.
    pub(crate) fn chosen(&self, line: &str) -> Option<&Command> {
        offer::chosen(std::slice::from_ref(&self.offer), line)
    }
}
