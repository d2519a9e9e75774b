use std::fmt;

use super::guess::{Guess, Score};
use super::rules::Digits;

/// A pitch and its answer. Displays as `012=0S1B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What was thrown.
    pub pitch: Guess,
    /// What it scored.
    pub score: Score,
}

impl Clue {
    /// Whether `secret` would have given this answer.
    pub fn allows(self, secret: Guess) -> bool {
        self.pitch.score(secret) == self.score
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={:#}", self.pitch, self.score)
    }
}

/// Why a clue cannot be added. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// No secret gives this clue, whatever came before.
    #[error("{0} cannot hold: no number gives that score.")]
    Impossible(Clue),
    /// No secret gives this clue and the earlier ones.
    #[error("{0} cannot hold: no number fits both it and the clues before it.")]
    Contradiction(Clue),
}

/// All that a player knows of the secret. At least one number always fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    digits: Digits,
    list: Vec<Clue>,
    candidates: Vec<Guess>,
}

impl Clues {
    /// No clues yet.
    pub fn new(digits: Digits) -> Self {
        Self { digits, list: Vec::new(), candidates: Guess::all(digits) }
    }

    /// Adds the next clue.
    pub fn push(&mut self, clue: Clue) -> Result<(), ClueError> {
        let fits = |secrets: &[Guess]| secrets.iter().any(|&secret| clue.allows(secret));
        if clue.pitch.digits().len() != self.digits.count() {
            Err(ClueError::Impossible(clue))
        } else if fits(&self.candidates) {
            self.push_true(clue);
            Ok(())
        } else if fits(&Guess::all(self.digits)) {
            Err(ClueError::Contradiction(clue))
        } else {
            Err(ClueError::Impossible(clue))
        }
    }

    /// Adds a clue that came from a real secret.
    pub(super) fn push_true(&mut self, clue: Clue) {
        self.candidates.retain(|&secret| clue.allows(secret));
        self.list.push(clue);
    }

    /// The length of the secret.
    pub fn digits(&self) -> Digits {
        self.digits
    }

    /// The clues, oldest first.
    pub fn list(&self) -> &[Clue] {
        &self.list
    }

    /// The numbers that fit every clue, in numerical order.
    pub fn candidates(&self) -> &[Guess] {
        &self.candidates
    }
}
