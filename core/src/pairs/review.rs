//! Sorts the misses of a finished game into those that memory could have avoided, and blind ones.

use super::game::Game;
use super::memory::{Memory, Sighting};
use super::piece::Piece;

/// A turn that ended in different letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The turn, counted from 1.
    pub turn: usize,
    /// The two pieces, in the order they were turned.
    pub pieces: [Piece; 2],
    /// What would have avoided the miss: a partner of the first piece, or else one of the two
    /// pieces themselves. `None` for a blind miss.
    pub forgotten: Option<Sighting>,
}

/// How well a finished game was played. The formulas are in `docs/coach.md`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Every miss, in order.
    pub misses: Vec<Miss>,
    /// The turns that the player completed.
    pub turns: usize,
    /// The turns that perfect memory takes on this deal, trying new pieces in reading order.
    pub perfect_turns: usize,
    /// How many of those are misses.
    pub perfect_misses: usize,
}

impl Review {
    /// `None` until the game is over, as a review says something of the whole deal.
    pub fn new(game: &Game) -> Option<Self> {
        game.outcome()?;
        let perfect_turns = perfect_turns(game);
        Some(Self {
            misses: misses(game),
            turns: game.turns(),
            perfect_turns,
            perfect_misses: perfect_turns - game.rules().size.pieces() / 2,
        })
    }

    /// The misses that memory could have avoided.
    pub fn avoidable(&self) -> usize {
        self.misses.iter().filter(|miss| miss.forgotten.is_some()).count()
    }

    /// The misses that no memory could have avoided.
    pub fn blind(&self) -> usize {
        self.misses.len() - self.avoidable()
    }

    /// The percentage of turns that were not avoidable misses, if any turn was played.
    pub fn skill(&self) -> Option<u8> {
        (100 * (self.turns - self.avoidable())).checked_div(self.turns).map(|skill| skill as u8)
    }
}

fn misses(game: &Game) -> Vec<Miss> {
    let mut memory = Memory::new(game.rules().size);
    let mut misses = Vec::new();
    for (turn, &[first, second]) in (1..).zip(game.turned().as_chunks().0) {
        if first.letter != second.letter {
            let forgotten = (memory.partner(first.letter, first.pos))
                .or(memory.sighting(second.pos))
                .or(memory.sighting(first.pos));
            misses.push(Miss { turn, pieces: [first, second], forgotten });
        }
        memory.see(first);
        memory.see(second);
    }
    misses
}

fn perfect_turns(game: &Game) -> usize {
    let mut memory = Memory::new(game.rules().size);
    let mut flips = 0;
    while let Some(hint) = memory.hint() {
        memory.see(game.piece(hint.piece()));
        flips += 1;
    }
    flips / 2
}
