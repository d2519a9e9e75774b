//! An offer of something to play, which is shown as a card.

use super::offer::{self, Command, Offer};
use crate::blocks::{Card, Role};
use crate::model::DayResult;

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

    pub(crate) fn card(&self) -> Card {
        let mut button = self.offer.button.span();
        if matches!(self.result, Some(DayResult::Won | DayResult::Assisted)) {
            button.role = Role::Done;
        }
        Card { button, details: self.details.clone() }
    }

    /// The card's command, if this tidy `line` is its key.
    pub(crate) fn chosen(&self, line: &str) -> Option<&Command> {
        offer::chosen(std::slice::from_ref(&self.offer), line)
    }
}
