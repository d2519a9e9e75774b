//! The notes that are taken in a game that asks for a number. Two friends each have their own.

use crate::contract::game::Game;
use crate::model::attempt::Attempt;
use crate::model::notes::Notes;

/// The notes of the player whose turn it is.
pub(super) fn current(game: &dyn Game, attempt: &Attempt) -> Notes {
    if game.is_opponent_noting() { attempt.opponent_notes } else { attempt.notes }
        .unwrap_or_default()
}

/// Replaces the notes of the player whose turn it is. Returns whether any mark has changed.
pub(super) fn replace(game: &dyn Game, attempt: &mut Attempt, notes: Notes) -> bool {
    let kept =
        if game.is_opponent_noting() { &mut attempt.opponent_notes } else { &mut attempt.notes };
    let before = kept.replace(notes).unwrap_or_default();
    Notes { shows_grid: notes.shows_grid, ..before } != notes
}

/// The Clear key, which becomes Undo until the next note is made.
#[derive(Default)]
pub(super) struct Clearing {
    /// The notes that were last cleared.
    cleared: Option<Notes>,
    were_the_opponents: bool,
}

impl Clearing {
    /// The notes that Undo would bring back.
    pub(super) fn undoable(&self, game: &dyn Game, attempt: &Attempt) -> Option<Notes> {
        let is_same_player = self.were_the_opponents == game.is_opponent_noting();
        self.cleared.filter(|_| is_same_player && current(game, attempt).is_blank())
    }

    /// What the notes become when the key is pressed, and what to say of that. `None` if there is
    /// nothing to clear or to bring back.
    pub(super) fn press(&mut self, game: &dyn Game, attempt: &Attempt) -> Option<(Notes, String)> {
        let before = current(game, attempt);
        let (notes, told) = match self.undoable(game, attempt) {
            Some(notes) => (notes, say!(notes_restored)),
            None if before.is_blank() => return None,
            None => (Notes::default(), say!(notes_cleared)),
        };
        let cleared = (!before.is_blank()).then_some(before);
        *self = Self { cleared, were_the_opponents: game.is_opponent_noting() };
        Some((Notes { shows_grid: before.shows_grid, ..notes }, told))
    }
}
