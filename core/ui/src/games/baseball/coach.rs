//! The hints of one game: a new step each time, and then the best pitch.

use matchpair_core::baseball::{Clues, Fact, Steps};

use super::advice;
use crate::view::keypad::Mark;
use crate::words::language::Words;

#[derive(Default)]
pub(super) struct Coach {
    given: Vec<Fact>,
    /// The latest hint of this inning, which stays up until the next pitch.
    pub(super) shown: Option<Hint>,
}

pub(super) struct Hint {
    pub(super) text: String,
    /// The innings that it uses, counted from 0.
    pub(super) innings: Vec<usize>,
}

impl Coach {
    /// The next step that the player has neither been given nor noted.
    pub(super) fn step(&mut self, clues: &Clues, notes: [Mark; 10]) -> Hint {
        let step = Steps::new(clues).find(|step| !self.is_known(&step.fact, notes));
        let mut hint = match step {
            Some(step) => {
                self.given.push(step.fact.clone());
                Hint { text: step.words(), innings: step.clues }
            }
            None => {
                let why = if clues.list().is_empty() {
                    "There are no clues yet."
                } else {
                    "No further step follows from the clues."
                };
                Hint { text: format!("{why} {}", advice::remaining(clues)), innings: Vec::new() }
            }
        };
        if self.shown.is_none() {
            hint.text += " H again: the best pitch.";
        }
        hint
    }

    fn is_known(&self, fact: &Fact, notes: [Mark; 10]) -> bool {
        let is = |digit: u8, mark| {
            let says_so = |given: &Fact| match *given {
                Fact::Count { ref digits, count } => {
                    digits.contains(&digit) && settles(digits, count) == Some(mark)
                }
                Fact::At { digit: placed, .. } => placed == digit && mark == Mark::Marked,
                _ => false,
            };
            notes[usize::from(digit)] == mark || self.given.iter().any(says_so)
        };
        self.given.contains(fact)
            || match *fact {
                Fact::Count { ref digits, count } => settles(digits, count)
                    .is_some_and(|mark| digits.iter().all(|&digit| is(digit, mark))),
                Fact::NotAt { digit, .. } => is(digit, Mark::Crossed),
                _ => false,
            }
    }
}

/// The note that a count puts on each of its digits, if it is of none or of all.
fn settles(digits: &[u8], count: usize) -> Option<Mark> {
    (count == 0).then_some(Mark::Crossed).or((count == digits.len()).then_some(Mark::Marked))
}
