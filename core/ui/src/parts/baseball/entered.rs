//! Clues from outside the game, as far as the player has entered them, and whether they can all be true.

use matchpair_core::baseball::{Clue, ClueError, Clues, Guess, Length};

use crate::typing::{Reading, WrittenClue};
use crate::words::{Words, list, sentences};

/// As many as the longest game has innings.
const MOST_CLUES: usize = 21;

#[derive(Clone)]
pub(crate) enum Unsound {
    /// The clue at this index cannot hold even by itself.
    Alone(usize, ClueError),
    /// The fewest clues that no number fits, counted from 0.
    Clash(Vec<usize>),
}

#[derive(Clone)]
pub(crate) struct Entered {
    /// All that has been typed or pasted. It is read again whole after each change, as a line can
    /// show what an earlier one meant.
    pub(crate) text: String,
    pub(crate) reading: Reading,
    /// The clues that were read.
    pub(crate) clues: Vec<Clue>,
    /// What they leave, or why they cannot all be true.
    pub(crate) solved: Result<Clues, Unsound>,
    /// Whether they clash, and yet some number with a repeated digit fits them all.
    would_fit_a_repeat: bool,
}

impl Entered {
    /// A puzzle, whose first pitch shows how long its number is.
    pub(crate) fn of(text: String) -> Result<Self, String> {
        Self::within(None, text)
    }

    /// `start` is what is known before any clue, if the rules are.
    pub(crate) fn within(start: Option<Clues>, text: String) -> Result<Self, String> {
        let reading = Reading::of(&text, start.as_ref().map(Clues::length))?;
        let clues = Vec::from_iter(reading.entries.iter().flat_map(|entry| &entry.clue).copied());
        if clues.len() > MOST_CLUES {
            return Err(say!(puzzle_too_long, clues = MOST_CLUES));
        }
        let start = start.unwrap_or_else(|| Clues::new(reading.length().unwrap_or_default()));
        let solved = checked(start.clone(), &clues);
        let would_fit_a_repeat = solved.is_err() && !start.fitting_with_repeats(&clues).is_empty();
        Ok(Self { text, reading, clues, solved, would_fit_a_repeat })
    }

    pub(crate) fn entries(&self) -> &[WrittenClue] {
        &self.reading.entries
    }

    /// The length of the pitches, once there is one.
    pub(crate) fn length(&self) -> Option<Length> {
        self.entries().iter().find_map(|entry| entry.pitch).map(Guess::length)
    }

    /// The text, with another `line` after it.
    pub(crate) fn with_line(&self, line: &str) -> String {
        format!("{}\n{line}", self.text).trim_start().into()
    }

    /// The text of the entries alone, with a `line` in place of the one at `index`.
    pub(crate) fn with_entry(&self, index: usize, line: &str) -> String {
        let mut lines = Vec::from_iter(self.entries().iter().map(|entry| &*entry.text));
        lines[index] = line;
        lines.join("\n").trim().into()
    }

    /// The index of the first entry that was not read.
    pub(crate) fn first_unread(&self) -> Option<usize> {
        self.entries().iter().position(|entry| entry.clue.is_err())
    }

    /// The index among the entries of each clue that was read.
    pub(crate) fn indexes(&self) -> Vec<usize> {
        (0..self.entries().len()).filter(|&index| self.entries()[index].clue.is_ok()).collect()
    }

    /// The index of the entry that was `typed`: by its pitch, or by its number among the clues.
    pub(crate) fn find(&self, typed: &str) -> Option<usize> {
        let has_it = |entry: &WrittenClue| entry.pitch.is_some_and(|pitch| pitch.words() == typed);
        let numbered = || self.indexes().get(typed.parse::<usize>().ok()?.checked_sub(1)?).copied();
        self.entries().iter().position(has_it).or_else(|| numbered().filter(|_| typed.len() < 3))
    }

    /// What the clues leave, unless anything holds that back.
    pub(crate) fn answer(&self) -> Option<&Clues> {
        self.solved
            .as_ref()
            .ok()
            .filter(|_| self.first_unread().is_none() && !self.clues.is_empty())
    }

    /// The clues that cannot be true, counted from 0, and a sentence on why not.
    pub(crate) fn unsound(&self) -> Option<(Vec<usize>, String)> {
        Some(match self.solved.as_ref().err()? {
            Unsound::Alone(index, error) => (vec![*index], error.words()),
            Unsound::Clash(indexes) => {
                let pitches = indexes.iter().map(|&index| self.clues[index].pitch);
                let clash = say!(puzzle_clash, pitches = list(pitches));
                let repeat = self.would_fit_a_repeat.then(|| say!(puzzle_repeat_would_fit));
                (indexes.clone(), sentences([clash, repeat.unwrap_or_default()]))
            }
        })
    }

    /// The first clue that an `answer` of the player's own breaks, if any does, and a verdict.
    pub(crate) fn check(&self, answer: Guess) -> (Option<usize>, String) {
        let (index, breach) = broken_clue(&self.clues, answer).unzip();
        (index, breach.unwrap_or_else(|| say!(puzzle_answer_fits, answer)))
    }
}

/// The first of the `clues` that an `answer` breaks, by its index and in words.
pub(crate) fn broken_clue(clues: &[Clue], answer: Guess) -> Option<(usize, String)> {
    let index = clues.iter().position(|clue| !clue.allows(answer))?;
    let Clue { pitch, score } = clues[index];
    Some((index, say!(lock_broken_clue, answer, pitch, would = pitch.score(answer), score)))
}

/// Adds the `list` to the clues that are `known`, of which there are none yet.
fn checked(mut known: Clues, list: &[Clue]) -> Result<Clues, Unsound> {
    for (index, &clue) in list.iter().enumerate() {
        match known.push(clue) {
            Ok(()) | Err(ClueError::Contradiction(_)) => {}
            Err(error) => return Err(Unsound::Alone(index, error)),
        }
    }
    if known.list().len() == list.len() {
        return Ok(known);
    }
    Err(Unsound::Clash(known.at_the_start().fewest_that_clash(list).unwrap_or_default()))
}
