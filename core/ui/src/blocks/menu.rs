//! A menu of numbered entries, with the cards that are offered beside them.

use super::block::Block;
use super::button::choice;
use super::cards::Card;
use super::span::{Role, Span};

pub struct Menu {
    pub title: String,
    pub frame: Frame,
    /// It comes first. A transcript has it only the first time.
    pub banner: Vec<Block>,
    /// The settings of a game, for a frame that has no room for them beside its entries.
    pub(crate) settings: Vec<Span>,
    pub entries: Vec<Entry>,
    /// Today's puzzles.
    pub today: Vec<Card>,
    /// Whatever else is waiting to be played.
    pub waiting: Vec<Card>,
    /// The card for the other game, by its place among those that are `waiting`, and a sentence
    /// that can stand for it.
    pub other_game: Option<(usize, Card, Span)>,
    /// Whether the body has controls for all of the entries, so that only a transcript needs them.
    pub(crate) is_spare: bool,
}

/// One numbered choice.
#[derive(Clone, Default)]
pub struct Entry {
    pub(crate) label: String,
    /// Its current value or state.
    pub detail: String,
    /// More detail, where there is room. A box has this in place of the `detail`.
    pub(crate) aside: String,
    /// How the player has done at this entry, such as `won`: as a role for its button, and in words.
    pub(crate) standing: Option<(Role, String)>,
    pub(crate) function_key: Option<u8>,
    /// Whether it is the main action of its screen.
    pub(crate) is_main: bool,
}

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Frame {
    /// A menu within a game's own.
    #[default]
    Inner,
    /// A game's own menu.
    Home,
    /// A game's own menu that is framed on all sides, and has no title.
    BoxedHome,
}

impl Menu {
    /// The caption of today's puzzles.
    pub fn caption_of_today() -> String {
        say!(todays_puzzles)
    }
}

impl Entry {
    pub fn button(&self, number: usize) -> Span {
        let button = choice(&number.to_string(), &self.label);
        match &self.standing {
            Some((role, standing)) => {
                let text = say!(entry_with_standing, entry = button.text, standing);
                Span { role: *role, name: Some(text.clone()), text, ..button }.around(&self.label)
            }
            None if self.is_main => button.in_role(Role::Main),
            None => button,
        }
    }

    /// Its second key, such as ` (F1)`.
    pub fn shortcut(&self) -> Option<Span> {
        self.function_key.map(|key| Span::new(Role::Shortcut, format!(" (F{key})")))
    }
}
