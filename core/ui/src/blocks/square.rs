//! One place on a board of Match Pair: how it looks, and what a screen reader calls it.

use matchpair_core::pairs::{Cell, Pos, Rules};

use super::span::{Role, Span};
use crate::action::{Action, Gesture};
use crate::words::Words;

const TINTS: u8 = 12;

/// It holds no text, so that a renderer can pass over the hundreds that a move leaves as they were.
#[derive(Clone, Copy, PartialEq)]
pub struct Square {
    pub(crate) cell: Cell,
    /// A square with no position is only a picture, and a screen reader is not told of it.
    pub(crate) pos: Option<Pos>,
    /// What a review shows in place of the cell's own text, with `_` for its letter.
    pub(crate) text: Option<&'static str>,
    pub can_be_picked: bool,
    // These mean what they do in a span.
    pub(crate) role: Role,
    pub(crate) tint: Option<u8>,
    pub(crate) anchor: bool,
    pub(crate) is_new: bool,
    pub(crate) selected: bool,
}

impl Square {
    pub(crate) fn new(pos: Option<Pos>, cell: Cell, rules: Rules) -> Self {
        let (role, tint) = match cell {
            Cell::Down(1) => (Role::LastTrial, None),
            Cell::Down(trials) if trials < rules.trials.get() => (Role::Worn, Some(trials)),
            Cell::Down(_) => (Role::Piece, None),
            Cell::Up(letter) => (Role::FaceUp, Some(letter.index() % TINTS)),
            Cell::Removed => (Role::Removed, None),
        };
        let (can_be_picked, anchor, is_new, selected) = Default::default();
        Self { cell, pos, text: None, can_be_picked, role, tint, anchor, is_new, selected }
    }

    /// A letter keeps its colour unless it is only revealed, and so is not to stand out.
    pub(crate) fn in_role(self, role: Role) -> Self {
        Self { role, tint: self.tint.filter(|_| role != Role::Revealed), ..self }
    }

    pub fn span(self) -> Span {
        let Self { cell, role, tint, anchor, is_new, selected, .. } = self;
        let state = match cell {
            Cell::Down(1) => say!(piece_on_last_trial),
            Cell::Down(trials) => say!(piece_trials_left, trials),
            Cell::Up(letter) => letter.words(),
            Cell::Removed => say!(piece_removed),
        };
        let name = self.pos.map(|Pos { row, column }| say!(piece_name, row, column, state));
        let text = self.text.map_or_else(|| cell.to_string(), |text| text.replace('_', &state));
        let action = self.action();
        let span = Span { name, action, tint, anchor, is_new, selected, ..Span::new(role, text) };
        if let Cell::Up(_) = cell { span.around(&state) } else { span }
    }

    pub(crate) fn action(self) -> Option<Action> {
        let Pos { row, column } = self.pos.filter(|_| self.can_be_picked)?;
        Some(Action { line: format!("{row} {column}"), gesture: Gesture::Pick })
    }
}
