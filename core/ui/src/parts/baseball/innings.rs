//! The innings so far, with the notes and the hints on them, from which a scoreboard is made.

use matchpair_core::baseball::insights::{Finding, Insight};
use matchpair_core::baseball::{Clue, Clues, Guess, Length};

use super::notepad;
use crate::action::{Action, Gesture};
use crate::blocks::{Block, Mark, Pitch, Role, Row, Scoreboard, Span};
use crate::model::Notes;

#[derive(Default)]
pub(crate) struct Innings<'a> {
    pub(crate) length: Length,
    pub(crate) clues: &'a [Clue],
    /// How many rows to draw, if that is more than the clues.
    pub(crate) innings: usize,
    pub(crate) next: Next,
    /// The innings that stand out, counted from 0.
    pub(crate) lit: Vec<usize>,
    pub(crate) notes: Notes,
    /// Whether a tap on a digit makes a note on it.
    pub(crate) takes_notes: bool,
    /// Whether a tap on a clue chooses it, to be changed.
    pub(crate) can_be_changed: bool,
    /// What the coach has just found, which stands out too.
    pub(crate) news: Vec<Finding>,
    /// The notes as they would be, while the coach is in the middle of a supposition.
    pub(crate) supposing: Option<Notes>,
}

/// What the row after the last clue waits for.
#[derive(Clone, Copy, PartialEq, Default)]
pub(crate) enum Next {
    #[default]
    Nothing,
    Pitch,
    /// The answer to a lock, which has no inning number.
    Answer,
    /// Nothing, as it shows the answer to a lock.
    Solution(Guess),
    ScoreOf(Guess),
}

impl<'a> Innings<'a> {
    /// Just these clues, with no notes.
    pub(crate) fn of(length: impl Into<Length>, clues: &'a [Clue]) -> Self {
        Self { length: length.into(), clues, ..Self::default() }
    }

    /// Shows the player's own `notes` on the digits, where a tap changes them.
    pub(crate) fn noted(self, notes: Notes) -> Self {
        Self { notes, takes_notes: true, ..self }
    }

    /// Highlights the clues and the findings of one of the coach's steps. The notes must already
    /// have what the step finds. The step that refutes a supposition still shows what had followed
    /// from it, as that is what clashes, but not over what is now settled.
    pub(crate) fn showing(self, step: Option<&Insight>) -> Self {
        let Some(step) = step else { return self };
        let mut supposed = if step.is_tentative() { step.if_so() } else { step.assumed().to_vec() };
        if !step.is_tentative() {
            supposed.retain(|it| {
                matches!(it, Finding::In(digit) | Finding::Out(digit) if self.notes.of(*digit) == Mark::None)
            });
        }
        let supposing = (!supposed.is_empty()).then(|| {
            let mut notes = self.notes;
            supposed.into_iter().for_each(|it| notes.write(it, self.length.count() as u8));
            notes
        });
        Self { lit: step.clues(), news: step.finds(), supposing, ..self }
    }

    pub(crate) fn scoreboard(&self) -> Scoreboard {
        let count = self.innings.max(self.clues.len() + usize::from(self.next != Next::Nothing));
        Scoreboard { names: Vec::new(), rows: (0..count).map(|index| self.row(index)).collect() }
    }

    fn row(&self, index: usize) -> Row {
        let (inning, is_lit) = (index + 1, self.lit.contains(&index));
        let number = if is_lit {
            Span::new(Role::Lit, format!("{inning:2} >")).around(&inning.to_string())
        } else if matches!(self.next, Next::Solution(_)) && self.is_next(index) {
            Span::new(Role::Strong, " =")
        } else if self.next == Next::Answer && self.is_next(index) {
            Span::new(Role::Strong, " ?")
        } else {
            Span::new(
                if self.is_next(index) { Role::Strong } else { Role::Quiet },
                format!("{inning:2}"),
            )
        };
        let number = match self.change(index) {
            Some((action, pitch)) => {
                number.with_action(action).named(say!(change_clue, number = inning, pitch))
            }
            None => number,
        };
        let anchor = self.lit.last().map_or(self.is_next(index), |&lit| lit == index);
        Row {
            label: Some(number),
            pitches: vec![self.pitch_in(index)],
            is_lit,
            anchor,
            is_spare: false,
        }
    }

    pub(crate) fn pitch_in(&self, index: usize) -> Pitch {
        let (digits, clue) = (self.digits_in(index), self.clues.get(index).copied());
        let remark = match clue {
            None if digits.iter().any(|digit| digit.is_supposed) => Some(say!(only_supposed)),
            None if self.next == Next::Answer && self.takes_notes => Some(say!(one_try)),
            _ => None,
        };
        Pitch { digits, clue, remark: remark.map(|remark| Span::new(Role::Quiet, remark)) }
    }

    /// What a tap on a clue that can be changed does, with the clue's pitch.
    fn change(&self, index: usize) -> Option<(Action, Guess)> {
        let clue = self.clues.get(index).filter(|_| self.can_be_changed)?;
        Some((Action { line: format!("c {}", index + 1), gesture: Gesture::Pick }, clue.pitch))
    }

    pub(crate) fn is_next(&self, index: usize) -> bool {
        self.next != Next::Nothing && index == self.clues.len()
    }

    /// The digits of an inning's pitch, or blanks if it has none yet.
    fn digits_in(&self, index: usize) -> Vec<Span> {
        match (self.clues.get(index), self.next) {
            (Some(_), _) if let Some((action, pitch)) = self.change(index) => self
                .pitch(pitch)
                .into_iter()
                .map(|digit| digit.with_action(action.clone()))
                .collect(),
            (Some(clue), _) => self.pitch(clue.pitch),
            (None, Next::ScoreOf(pitch)) if self.is_next(index) => self.pitch(pitch),
            (None, Next::Solution(answer)) if self.is_next(index) => answer
                .digits()
                .iter()
                .map(|digit| Span::new(Role::Marked, digit.to_string()))
                .collect(),
            (None, _) if self.is_next(index) => {
                (0..self.length.count()).map(|place| self.blank(place)).collect()
            }
            (None, _) => vec![Span::new(Role::Vacant, " "); self.length.count()],
        }
    }

    fn pitch(&self, pitch: Guess) -> Vec<Span> {
        let digit = |&digit: &u8| {
            let mark = self.supposing.unwrap_or(self.notes).of(digit);
            let role = match mark {
                Mark::None => Role::Digit,
                Mark::Crossed => Role::Crossed,
                Mark::Marked => Role::Marked,
            };
            // The player may have changed or cleared the note since the coach made it.
            let is_shown = |found: &Finding| match found {
                _ if found.digit() != digit || found.is_note() => false,
                Finding::Out(_) => mark == Mark::Crossed,
                _ => mark == Mark::Marked,
            };
            Span {
                action: self.takes_notes.then(|| notepad::next_mark(digit, None)),
                is_new: self.news.iter().any(is_shown),
                is_supposed: mark != self.notes.of(digit),
                ..Span::new(role, digit.to_string())
            }
        };
        pitch.digits().iter().map(digit).collect()
    }

    fn blank(&self, place: usize) -> Span {
        let Some(digit) = self.supposing.unwrap_or(self.notes).placed(place) else {
            return Span::new(Role::Blanks, "_");
        };
        Span {
            is_new: self.news.contains(&Finding::At(digit, place as u8)),
            is_supposed: self.notes.placed(place) != Some(digit),
            ..Span::new(Role::Placed, digit.to_string())
        }
    }
}

/// The scoreboard of some `clues`, with these `blocks` under it.
pub(crate) fn above(clues: &Clues, blocks: Vec<Block>) -> Vec<Block> {
    let scoreboard = Innings::of(clues.length(), clues.list()).scoreboard();
    [vec![Block::Scoreboard(scoreboard), Block::Gap], blocks].concat()
}
