//! A worked example of Match Pair, for the help.

use matchpair_core::pairs::{Cell, Letter, Rules};

use crate::blocks::{Block, Example, Role, Square};

/// Two pieces that match, two that do not, and two that are face down.
pub(crate) fn turns() -> Vec<Block> {
    let up = |letter| Cell::Up(Letter::new(letter).expect("it is a letter"));
    let row = |cells: [Cell; 2], meaning| {
        let piece = |cell| {
            let square = Square::new(None, cell, Rules::default());
            if cells[0] == cells[1] { square.span().in_role(Role::Matched) } else { square.span() }
        };
        Block::Example(Example { tiles: cells.map(piece).into(), score: None, meaning })
    };
    vec![
        row([up('C'), up('C')], say!(lesson_match)),
        row([up('C'), up('D')], say!(lesson_miss)),
        row([Cell::Down(5), Cell::Down(1)], say!(lesson_trials)),
    ]
}
