//! How a piece looks, and what a screen reader calls it.

use matchpair_core::pairs::{Cell, Pos, Rules};

use crate::blocks::{Role, Span};
use crate::words::Words;

const TINTS: u8 = 12;
/// A cell with its look and its spoken name.
pub(crate) fn cell_span(pos: Pos, cell: Cell, rules: Rules) -> Span {
    let (role, state, tint) = match cell {
        Cell::Down(1) => (Role::LastTrial, say!(piece_on_last_trial), None),
        Cell::Down(trials) if trials < rules.trials.get() => {
            (Role::Worn, say!(piece_trials_left, trials), Some(trials))
        }
        Cell::Down(trials) => (Role::Piece, say!(piece_trials_left, trials), None),
        Cell::Up(letter) => (Role::FaceUp, letter.words(), Some(letter.index() % TINTS)),
        Cell::Removed => (Role::Removed, say!(piece_removed), None),
    };
    let name = Some(say!(piece_name, row = pos.row, column = pos.column, state));
    let span = Span { name, tint, ..Span::new(role, cell.to_string()) };
    if let Cell::Up(letter) = cell { span.around(&letter.words()) } else { span }
}
