//! The clues that a player has entered, in Guess my number or for a puzzle.

use matchpair_core::baseball::{Clue, ClueError, Clues, Digits};

use crate::typing::clues;
use crate::typing::clues::written::{Written, interpret};
use crate::typing::refusal::Refusal;

/// As many as the longest game has innings.
pub(crate) const MOST_CLUES: usize = 21;

#[derive(Clone, Default)]
pub(crate) struct ClueList {
    /// Kept as they were written, since a later line can show what an earlier `B` meant.
    written: Vec<Written>,
    read: Vec<Clue>,
}

/// Why the clues cannot all hold.
pub(crate) enum Unsound {
    /// One cannot hold even by itself.
    Alone(ClueError),
    /// The fewest clues that no number fits, counted from 0.
    Clash(Vec<usize>),
}

impl ClueList {
    /// This list, followed by the clues in a tidy `text`.
    pub(crate) fn with(&self, text: &str, digits: Digits) -> Result<Self, Refusal> {
        Self::of([self.written.clone(), clues::read(text, digits)?].concat())
    }

    /// This list, followed by a `clue` that was tapped in.
    pub(crate) fn with_clue(&self, clue: Clue) -> Result<Self, Refusal> {
        Self::of([self.written.clone(), vec![Written::of(clue.pitch, clue.score)]].concat())
    }

    /// This list without its latest clue. `None` if it has none.
    pub(crate) fn without_last(&self) -> Option<Result<Self, Refusal>> {
        Some(Self::of(self.written.split_last()?.1.into()))
    }

    fn of(written: Vec<Written>) -> Result<Self, Refusal> {
        Ok(Self { read: interpret(&written)?, written })
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.read
    }

    /// Adds the clues to `known`, which has none yet.
    pub(crate) fn added_to(&self, mut known: Clues) -> Result<Clues, Unsound> {
        let mut clash = None;
        for (index, &clue) in self.read.iter().enumerate() {
            match known.push(clue) {
                Ok(()) => {}
                Err(ClueError::Contradiction(_)) => {
                    clash.get_or_insert_with(|| [known.conflict_with(clue), vec![index]].concat());
                }
                Err(error) => return Err(Unsound::Alone(error)),
            }
        }
        clash.map_or(Ok(known), |indexes| Err(Unsound::Clash(indexes)))
    }

    /// A line that would be read as this list.
    pub(crate) fn retelling(&self) -> String {
        let in_bulls = self.written.iter().any(Written::speaks_of_bulls);
        let retell = |clue @ Clue { pitch, score }: &Clue| {
            if in_bulls {
                format!("{pitch}={}B{}C", score.strikes, score.balls)
            } else {
                clue.to_string()
            }
        };
        Vec::from_iter(self.read.iter().map(retell)).join(" ")
    }
}
