//! The board at the end of a game.

use matchpair_core::pairs::{Cell, Game, Piece, Pos};

use crate::blocks::{Block, Board, Purpose, Role, Square};

/// Each piece that ran out of trials, with a piece that would have matched it: one that the player
/// had seen if there is any, or else the nearest.
fn fatal_pieces(game: &Game) -> Vec<(Piece, Pos)> {
    let (board, last_turn) = (game.board(), game.turned().last_chunk::<2>().into_iter().flatten());
    let with_partner = |&piece: &Piece| {
        let matches =
            |&pos: &Pos| pos != piece.pos && board.cell(pos) == Some(Cell::Up(piece.letter));
        let obscurity = |&pos: &Pos| {
            let distance = pos.row.abs_diff(piece.pos.row) + pos.column.abs_diff(piece.pos.column);
            (game.turned().iter().all(|seen| seen.pos != pos), distance)
        };
        Some((piece, game.rules().size.positions().filter(matches).min_by_key(obscurity)?))
    };
    last_turn
        .filter(|piece| game.trials_left(piece.pos) == Some(0))
        .filter_map(with_partner)
        .collect()
}

pub(crate) fn partners(game: &Game) -> Vec<Block> {
    let sentence = |(piece, partner): (Piece, Pos)| {
        Block::text(say!(fatal_partner, letter = piece.letter, partner))
    };
    fatal_pieces(game).into_iter().map(sentence).collect()
}

/// Every letter that was left. Only the pieces that lost the game, and their partners, stand out.
pub(crate) fn final_board(game: &Game) -> Block {
    let fatal = fatal_pieces(game);
    let cell = |pos, cell| {
        let role = match game.trials_left(pos) {
            None => Role::Removed,
            Some(0) => Role::FaceUp,
            _ if fatal.iter().any(|&(_, partner)| partner == pos) => Role::Matched,
            _ => Role::Revealed,
        };
        Square {
            anchor: role == Role::FaceUp,
            ..Square::new(Some(pos), cell, game.rules()).in_role(role)
        }
    };
    Block::Board(Board::new(game.board(), Purpose::Record, &cell))
}

/// A board that was cleared, with every letter where it had been.
pub(crate) fn cleared_board(game: &Game) -> Block {
    let cell = |pos, shown| {
        let piece = game.turned().iter().find(|piece| piece.pos == pos);
        let cell = piece.map_or(shown, |piece| Cell::Up(piece.letter));
        // Nothing is left to stand out, so unlike other revealed letters these keep their colours.
        Square { role: Role::Revealed, ..Square::new(Some(pos), cell, game.rules()) }
    };
    Block::Board(Board::new(game.board(), Purpose::Cleared, &cell)).illustration()
}
