//! Perfect memory. It is fed the pieces that were turned over, so it cannot know the deal.

use super::piece::Piece;
use super::pos::Pos;
use super::rules::{Letter, Size};

/// The latest time that a piece was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// The piece.
    pub piece: Piece,
    /// The turn, counted from 1.
    pub turn: usize,
}

/// What a player with perfect memory would do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Both pieces of a pair have been seen.
    Pair(Sighting, Sighting),
    /// A partner of the face-up piece has been seen.
    Partner(Sighting),
    /// No match is known. This piece is unseen, so it has all its trials.
    Explore(Pos),
}

impl Hint {
    /// The piece to turn over now.
    pub fn piece(self) -> Pos {
        match self {
            Self::Pair(seen, _) | Self::Partner(seen) => seen.piece.pos,
            Self::Explore(pos) => pos,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Knowledge {
    Unseen,
    Seen(Sighting),
    Removed,
}

pub(super) struct Memory {
    size: Size,
    pieces: Vec<Knowledge>,
    face_up: Option<Piece>,
    turn: usize,
}

impl Memory {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pieces: vec![Knowledge::Unseen; size.pieces()], face_up: None, turn: 1 }
    }

    pub(super) fn see(&mut self, piece: Piece) {
        let Some(first) = self.face_up.take() else {
            self.face_up = Some(piece);
            return;
        };
        let matched = first.letter == piece.letter;
        for piece in [first, piece] {
            self.pieces[self.size.index(piece.pos)] = if matched {
                Knowledge::Removed
            } else {
                Knowledge::Seen(Sighting { piece, turn: self.turn })
            };
        }
        self.turn += 1;
    }

    /// When the piece at `pos` was seen in an earlier turn.
    pub(super) fn sighting(&self, pos: Pos) -> Option<Sighting> {
        match self.pieces[self.size.index(pos)] {
            Knowledge::Seen(sighting) => Some(sighting),
            Knowledge::Unseen | Knowledge::Removed => None,
        }
    }

    /// A seen piece with `letter` that is still on the board, other than the one at `except`.
    pub(super) fn partner(&self, letter: Letter, except: Pos) -> Option<Sighting> {
        self.sightings().find(|seen| seen.piece.letter == letter && seen.piece.pos != except)
    }

    /// `None` once the board is empty.
    pub(super) fn hint(&self) -> Option<Hint> {
        let known = match self.face_up {
            Some(up) => self.partner(up.letter, up.pos).map(Hint::Partner),
            None => self.sightings().find_map(|seen| {
                Some(Hint::Pair(seen, self.partner(seen.piece.letter, seen.piece.pos)?))
            }),
        };
        known.or_else(|| self.size.positions().find(|&pos| self.is_new(pos)).map(Hint::Explore))
    }

    fn is_new(&self, pos: Pos) -> bool {
        self.pieces[self.size.index(pos)] == Knowledge::Unseen
            && self.face_up.is_none_or(|up| up.pos != pos)
    }

    fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.size.positions().filter_map(|pos| self.sighting(pos))
    }
}
