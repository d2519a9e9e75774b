//! One game of Match Pair: the deal, and what turning a piece over does.

use super::board::{Board, Cell};
use super::memory::{Hint, Memory};
use super::piece::Piece;
use super::pos::Pos;
use super::rules::{Letter, Rules};
use crate::outcome::Outcome;
use crate::random::{Random, Seed};

/// What turning a piece over did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// It is the first of its turn, and stays face up.
    First(Piece),
    /// Both pieces were removed.
    Match(Piece, Piece),
    /// Both pieces lost a trial and turned back.
    Miss(Piece, Piece),
}

/// Why a piece could not be turned over. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FlipError {
    /// There is no such position.
    #[error("The board has no {0}.")]
    OffBoard(Pos),
    /// The piece was matched earlier.
    #[error("The piece at {0} is already removed.")]
    Removed(Pos),
    /// The piece is this turn's first.
    #[error("The piece at {0} is already face up.")]
    FaceUp(Pos),
    /// The game has ended.
    #[error("The game is over.")]
    Over,
}

/// One game of Match Pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    letters: Vec<Letter>,
    /// `None` once the piece is removed.
    trials_left: Vec<Option<u8>>,
    /// Two to a turn, so an odd one out is face up.
    turned: Vec<Piece>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Deals a board. The same rules and seed give the same deal for ever.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self {
            rules,
            letters: deal(rules, seed),
            trials_left: vec![Some(rules.trials.get()); rules.size.pieces()],
            turned: Vec::new(),
            outcome: None,
        }
    }

    /// Turns over the piece at `pos`.
    pub fn flip(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        let first = self.face_up();
        if self.outcome.is_some() {
            return Err(FlipError::Over);
        } else if !self.rules.size.contains(pos) {
            return Err(FlipError::OffBoard(pos));
        } else if self.trials_left(pos).is_none() {
            return Err(FlipError::Removed(pos));
        } else if first.is_some_and(|first| first.pos == pos) {
            return Err(FlipError::FaceUp(pos));
        }
        let piece = self.piece(pos);
        self.turned.push(piece);
        let Some(first) = first else { return Ok(Flip::First(piece)) };

        let matched = first.letter == piece.letter;
        for pos in [first.pos, pos] {
            let trials = &mut self.trials_left[self.rules.size.index(pos)];
            *trials = if matched { None } else { trials.map(|left| left - 1) };
        }
        if self.trials_left.contains(&Some(0)) {
            self.outcome = Some(Outcome::Lost);
        } else if self.pairs_left() == 0 {
            self.outcome = Some(Outcome::Won);
        }
        Ok(if matched { Flip::Match(first, piece) } else { Flip::Miss(first, piece) })
    }

    /// Gives up, unless the game has already ended.
    pub fn quit(&mut self) {
        self.outcome.get_or_insert(Outcome::Quit);
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every piece turned over so far, in order.
    pub fn turned(&self) -> &[Piece] {
        &self.turned
    }

    /// The first piece of a turn that is under way.
    pub fn face_up(&self) -> Option<Piece> {
        self.turned.as_chunks::<2>().1.first().copied()
    }

    /// The trials left to the piece at `pos`, if there is one.
    pub fn trials_left(&self, pos: Pos) -> Option<u8> {
        let size = self.rules.size;
        if size.contains(pos) { self.trials_left[size.index(pos)] } else { None }
    }

    /// The pairs still on the board.
    pub fn pairs_left(&self) -> usize {
        self.trials_left.iter().flatten().count() / 2
    }

    /// The turns completed.
    pub fn turns(&self) -> usize {
        self.turned.len() / 2
    }

    /// The turns that ended in different letters.
    pub fn misses(&self) -> usize {
        self.turns() - (self.rules.size.pieces() / 2 - self.pairs_left())
    }

    /// The board as it stands. Once the game is over, it shows every remaining letter.
    pub fn board(&self) -> Board {
        let mut board = self.board_showing(self.face_up().as_slice());
        if self.outcome.is_some() {
            for pos in self.rules.size.positions().filter(|&pos| self.trials_left(pos).is_some()) {
                board.set(pos, Cell::Up(self.piece(pos).letter));
            }
        }
        board
    }

    /// The board with both letters of the last completed turn showing.
    pub fn board_of_last_turn(&self) -> Board {
        self.board_showing(self.turned.as_chunks::<2>().0.last().map_or(&[], |turn| turn))
    }

    /// What a player with perfect memory would do, until the game is over.
    pub fn hint(&self) -> Option<Hint> {
        if self.outcome.is_some() {
            return None;
        }
        let mut memory = Memory::new(self.rules.size);
        self.turned.iter().for_each(|&piece| memory.see(piece));
        memory.hint()
    }

    pub(super) fn piece(&self, pos: Pos) -> Piece {
        Piece { pos, letter: self.letters[self.rules.size.index(pos)] }
    }

    fn board_showing(&self, face_up: &[Piece]) -> Board {
        let mut board = Board::new(self.rules.size, Cell::Removed);
        for (pos, trials) in self.rules.size.positions().zip(&self.trials_left) {
            board.set(pos, trials.map_or(Cell::Removed, Cell::Down));
        }
        face_up.iter().for_each(|piece| board.set(piece.pos, Cell::Up(piece.letter)));
        board
    }
}

fn deal(rules: Rules, seed: Seed) -> Vec<Letter> {
    let mut random = Random::new(seed.value());
    let first = rules.letters.first().index();
    let choices = usize::from(rules.letters.last().index() - first) + 1;
    loop {
        let mut letters: Vec<Letter> = (0..rules.size.pieces() / 2)
            .flat_map(|_| [Letter::at(first + random.below(choices) as u8); 2])
            .collect();
        // A deal of one letter could not be lost.
        if letters.iter().any(|&letter| letter != letters[0]) {
            random.shuffle(&mut letters);
            return letters;
        }
    }
}
