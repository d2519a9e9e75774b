//! The board as lines of a page.

use matchpair_core::pairs::{Board, Cell, Letter, Pos};

use crate::view::line::{Line, Part};
use crate::view::span::{Role, Span};
use crate::words::language::Words;

const TINTS: u8 = 12;

/// The board in its frame, with each cell made by `cell`.
pub(crate) fn board_lines(board: &Board, cell: &dyn Fn(Pos, Cell) -> Span) -> Vec<Line> {
    let lines = board.layout(&|frame| Span::new(Role::Frame, frame), cell);
    let line = |spans: Vec<Span>| Line {
        anchor: spans.iter().any(|span| span.anchor),
        ..Line::rigid(spans).in_part(Part::Board)
    };
    lines.into_iter().map(line).collect()
}

/// A cell with its look and its spoken name.
pub(crate) fn cell_span(pos: Pos, cell: Cell) -> Span {
    let (role, state, tint) = match cell {
        Cell::Down(1) => (Role::LastTrial, say!(piece_on_last_trial), None),
        Cell::Down(trials) => (Role::Piece, say!(piece_trials_left, trials), None),
        Cell::Up(letter) => (Role::FaceUp, letter.words(), Some(tint(letter))),
        Cell::Removed => (Role::Removed, say!(piece_removed), None),
    };
    let name = Some(say!(piece_name, row = pos.row, column = pos.column, state));
    Span { name, tint, ..Span::new(role, cell.to_string()) }
}

fn tint(letter: Letter) -> u8 {
    letter.to_string().bytes().next().map_or(0, |byte| (byte - b'A') % TINTS)
}
