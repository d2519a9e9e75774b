//! A worked example of Match Pair, for the help.

use matchpair_core::pairs::{Cell, Letter, Pos, Rules};

use super::board::cell_span;
use crate::blocks::{Block, Example, Role, Span};

/// Two pieces that match, two that do not, and two that are face down.
pub(crate) fn turns() -> Vec<Block> {
    let up = |letter| Cell::Up(Letter::new(letter).expect("it is a letter"));
    let row = |cells: [Cell; 2], meaning| {
        let piece = |cell| {
            let span = cell_span(Pos { row: 1, column: 1 }, cell, Rules::default());
            // A piece's spoken name gives its row and column, and these pieces are on no board.
            Span {
                name: None,
                role: if cells[0] == cells[1] { Role::Matched } else { span.role },
                ..span
            }
        };
        Block::Example(Example { tiles: cells.map(piece).into(), score: None, meaning })
    };
    vec![
        row([up('C'), up('C')], say!(lesson_match)),
        row([up('C'), up('D')], say!(lesson_miss)),
        row([Cell::Down(5), Cell::Down(1)], say!(lesson_trials)),
    ]
}
