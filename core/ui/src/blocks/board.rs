//! A board of Match Pair.

use matchpair_core::pairs::{self, Cell, Pos};

use super::span::{Role, Span};
use super::square::Square;

#[derive(Clone)]
pub struct Board {
    /// It gives the size and the frame.
    board: pairs::Board,
    /// Row by row.
    pub(crate) squares: Vec<Square>,
    pub purpose: Purpose,
}

/// Why a board is shown, which decides whether it may be left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It is being played. It has the row that has been typed, while a column is asked for.
    Play(Option<u8>),
    /// It shows how a game went.
    Record,
    /// It shows what a setting would give, and is not needed where it does not fit.
    Preview,
    /// It has been cleared, and only keeps the place that it had in play.
    Cleared,
}

impl Board {
    pub(crate) fn new(
        board: pairs::Board,
        purpose: Purpose,
        square: &dyn Fn(Pos, Cell) -> Square,
    ) -> Self {
        let squares =
            board.size().positions().filter_map(|pos| Some(square(pos, board.cell(pos)?)));
        Self { squares: squares.collect(), board, purpose }
    }

    pub fn columns(&self) -> usize {
        self.board.size().columns().into()
    }

    /// The columns that its text takes, which are those of the border under its indexes.
    pub fn width(&self) -> usize {
        self.board.layout(|frame| frame.len(), |_, _| 0)[1][0]
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Square> {
        self.squares.chunks(self.columns())
    }

    /// The role of the index of a `row`, counted from 0, and whether the row should be kept in view.
    pub fn state_of_row(&self, row: usize) -> (Role, bool) {
        let is_anchored = |row: &[Square]| row.iter().any(|square| square.anchor);
        match self.purpose {
            Purpose::Play(Some(asked)) if usize::from(asked) == row + 1 => (Role::Warning, true),
            Purpose::Play(Some(_)) => (Role::Frame, false),
            _ => (Role::Frame, self.rows().nth(row).is_some_and(is_anchored)),
        }
    }

    /// The lines of the board as `core` writes it, each with whether it should be kept in view.
    /// `frame` draws a stretch of the frame, and `square` a square.
    pub fn framed<T>(
        &self,
        frame: fn(Span) -> Vec<T>,
        square: fn(Square) -> T,
    ) -> Vec<(Vec<T>, bool)> {
        const ABOVE_THE_ROWS: usize = 2;
        let lines = self.board.layout(Some, |_, _| None);
        let mut squares = self.squares.iter().copied().map(square);
        let line = |(index, fragments): (usize, Vec<Option<String>>)| {
            let state = index.checked_sub(ABOVE_THE_ROWS).map(|row| self.state_of_row(row));
            let (mut role, anchor) = state.unwrap_or((Role::Frame, false));
            let mut drawn = Vec::new();
            for fragment in fragments {
                match fragment {
                    Some(text) => drawn.extend(frame(Span::new(role, text))),
                    None => drawn.extend(squares.next()),
                }
                // Only the row's index can stand out.
                role = Role::Frame;
            }
            (drawn, anchor)
        };
        lines.into_iter().enumerate().map(line).collect()
    }
}
