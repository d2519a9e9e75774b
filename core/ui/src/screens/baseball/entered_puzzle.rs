//! A lock puzzle from elsewhere, as far as the player has entered it.

use matchpair_core::baseball::{Clue, Clues, Digits, Guess, Score};

use crate::parts::baseball::clue_list::{ClueList, MOST_CLUES, Unsound};
use crate::typing::clues::lone_pitch;
use crate::typing::{answers, clue_length};
use crate::words::language::Words;

#[derive(Clone)]
pub(super) struct EnteredPuzzle {
    pub(super) digits: Digits,
    list: ClueList,
    /// What the clues leave or, if no number fits, the fewest of them that clash, counted from 0.
    pub(super) solved: Result<Clues, Vec<usize>>,
    pub(super) unscored: Option<Unscored>,
}

/// A pitch that waits for its score.
#[derive(Clone, Copy)]
pub(super) struct Unscored {
    pub(super) pitch: Guess,
    /// Its strikes and its balls, which are chosen one at a time.
    pub(super) counts: [Option<u8>; 2],
}

impl EnteredPuzzle {
    pub(super) fn blank(digits: Digits) -> Self {
        Self { digits, list: ClueList::default(), solved: Ok(Clues::new(digits)), unscored: None }
    }

    pub(super) fn clues(&self) -> &[Clue] {
        self.list.clues()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.clues().is_empty() && self.unscored.is_none()
    }

    pub(super) fn has_one_answer(&self) -> bool {
        self.solved.as_ref().is_ok_and(|clues| clues.candidates().len() == 1)
    }

    /// The puzzle after a tidy `line`, which has some clues, a pitch alone, or the score of the pitch
    /// that waits for one.
    pub(super) fn after(&self, line: &str) -> Result<Self, String> {
        let length = clue_length(line);
        // The first pitch gives the length of them all.
        let digits = length.filter(|_| self.clues().is_empty()).unwrap_or(self.digits);
        let is_number = line.bytes().all(|byte| byte.is_ascii_digit()) && self.unscored.is_none();
        if let Some(pitch) = lone_pitch(line).or(is_number.then(|| line.into())) {
            let pitch = answers::pitch(&pitch, digits).map_err(|refusal| refusal.words())?;
            let unscored = Some(Unscored { pitch, counts: [None; 2] });
            return Ok(Self { unscored, ..Self::of(self.list.clone(), digits)? });
        }
        let list = match self.unscored.filter(|_| length.is_none()) {
            Some(Unscored { pitch, .. }) => self.list.with(&format!("{pitch}: {line}"), digits),
            None => self.list.with(line, digits),
        };
        Self::of(list.map_err(|refusal| refusal.words())?, digits)
    }

    /// The puzzle after the strikes (0) or the balls (1) of the waiting pitch have been chosen.
    pub(super) fn after_choosing(&self, which: usize, count: u8) -> Result<Self, String> {
        let mut unscored = self.unscored;
        unscored.iter_mut().for_each(|unscored| unscored.counts[which] = Some(count));
        match unscored {
            Some(Unscored { pitch, counts: [Some(strikes), Some(balls)] }) => {
                let list = self.list.with_clue(Clue { pitch, score: Score { strikes, balls } });
                Self::of(list.map_err(|refusal| refusal.words())?, self.digits)
            }
            _ => Ok(Self { unscored, ..self.clone() }),
        }
    }

    /// Takes back the latest thing that was entered: a pitch that has no score yet, or else a clue.
    pub(super) fn undone(&self) -> Result<Self, String> {
        match self.list.without_last() {
            _ if self.unscored.is_some() => Ok(Self { unscored: None, ..self.clone() }),
            Some(shorter) => Self::of(shorter.map_err(|refusal| refusal.words())?, self.digits),
            None => Err(say!(helper_nothing_to_undo)),
        }
    }

    /// A line that, typed into a blank puzzle, would give it these clues.
    pub(super) fn retelling(&self) -> String {
        self.list.retelling()
    }

    /// Clues that clash are kept, as the fault may be in the puzzle and not in the typing.
    fn of(list: ClueList, digits: Digits) -> Result<Self, String> {
        if list.clues().len() > MOST_CLUES {
            return Err(say!(puzzle_too_long, clues = MOST_CLUES));
        }
        let solved = match list.added_to(Clues::new(digits)) {
            Ok(clues) => Ok(clues),
            Err(Unsound::Clash(indexes)) => Err(indexes),
            Err(Unsound::Alone(error)) => return Err(error.words()),
        };
        Ok(Self { digits, list, solved, unscored: None })
    }
}
