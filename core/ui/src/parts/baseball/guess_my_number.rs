//! A game whose secret only the player knows: the clues that they have given, and the next pitch.

use matchpair_core::baseball::{Clues, Digits, Guess, Rules};
use matchpair_core::solver;

use super::entered::{Entered, Unsound};
use crate::typing::{Reading, answers};
use crate::words::{Words, list};

/// In the line that [`GuessMyNumber::retelling`] gives, this comes before a pitch of the player's
/// own that has no score yet.
const NEXT: &str = "next ";

#[derive(Clone)]
pub(crate) struct GuessMyNumber {
    pub(crate) digits: Digits,
    pub(crate) no_zero: bool,
    /// A line for each clue as it was written, since a later one can show what an earlier `B` meant.
    entered: Vec<String>,
    pub(crate) clues: Clues,
    coachs_pitch: Guess,
    own_pitch: Option<Guess>,
}

pub(crate) struct Refused {
    pub(crate) why: String,
    /// The innings, counted from 0, that cannot all be true, if that is the reason.
    pub(crate) clashing: Vec<usize>,
}

impl From<String> for Refused {
    fn from(why: String) -> Self {
        Self { why, clashing: Vec::new() }
    }
}

impl GuessMyNumber {
    pub(crate) fn blank(digits: Digits, no_zero: bool) -> Self {
        let clues = Clues::before_play(Rules { digits, no_zero, ..Rules::default() });
        Self {
            digits,
            no_zero,
            entered: Vec::new(),
            coachs_pitch: clues.candidates()[0],
            clues,
            own_pitch: None,
        }
    }

    /// The pitch that the player is to score next.
    pub(crate) fn pitch(&self) -> Guess {
        self.own_pitch.unwrap_or(self.coachs_pitch)
    }

    /// The game after the player has typed a score, some whole clues, or a pitch of their own to be
    /// scored next.
    pub(crate) fn after(&self, line: &str) -> Result<Self, Refused> {
        if self.clues.is_won() {
            return Err(say!(helper_found_already).into());
        }
        let is_number = line.chars().all(|c| c.is_ascii_digit() || c == '-');
        let (told, own_pitch) = match line.split_once(NEXT) {
            Some((told, pitch)) => (told.into(), Some(pitch)),
            None if is_number && line.bytes().filter(u8::is_ascii_digit).count() >= 3 => {
                (String::new(), Some(line))
            }
            None if Self::has_a_pitch(line) => (line.into(), None),
            None => (format!("{} {line}", self.pitch()), None),
        };
        let own_pitch = own_pitch.map(|pitch| answers::pitch(pitch, self.digits));
        let own_pitch = own_pitch.transpose()?;
        if let Some(pitch) = own_pitch.filter(|&pitch| self.clues.bars(pitch)) {
            return Err(say!(helper_zero_pitched, pitch).into());
        }
        Ok(Self { own_pitch, ..self.with_more(&told)? })
    }

    /// The game after a `text` of several lines has been pasted. Several clues are a game of their
    /// own, which takes the place of this one.
    pub(crate) fn after_paste(&self, text: &str) -> Result<Self, Refused> {
        let reading = Reading::of(text, Some(self.digits.into()))?;
        let is_a_game = reading.clues()?.len() > 1;
        let lines = Vec::from_iter(reading.entries.into_iter().map(|entry| entry.text));
        if is_a_game { self.rewritten(self.no_zero, lines) } else { self.after(&lines.concat()) }
    }

    fn has_a_pitch(line: &str) -> bool {
        Reading::of(line, None).is_ok_and(|reading| reading.length().is_some())
    }

    fn with_more(&self, line: &str) -> Result<Self, Refused> {
        let reading = Reading::of(line, Some(self.digits.into()))?;
        if reading.entries.is_empty() && !line.is_empty() {
            return Err(say!(no_clue_found).into());
        }
        let more = reading.entries.into_iter().map(|entry| entry.text);
        self.rewritten(self.no_zero, self.entered.iter().cloned().chain(more).collect())
    }

    pub(crate) fn can_be_undone(&self) -> bool {
        self.own_pitch.is_some() || !self.entered.is_empty()
    }

    /// A sentence that says what [`Self::undone`] would take back. It is empty if that is nothing.
    pub(crate) fn what_undo_removes(&self) -> String {
        match (self.own_pitch, self.entered.len()) {
            (Some(pitch), _) => say!(helper_undo_removes_pitch, pitch),
            (None, 0) => String::new(),
            (None, inning) => say!(helper_undo_removes_inning, inning),
        }
    }

    /// Takes back the latest thing that was entered: a pitch that has no score yet, or else a clue.
    pub(crate) fn undone(&self) -> Result<Self, Refused> {
        let mut entered = self.entered.clone();
        if self.own_pitch.is_none() {
            entered.pop().ok_or(say!(helper_nothing_to_undo))?;
        }
        self.rewritten(self.no_zero, entered)
    }

    pub(crate) fn with_zero_switched(&self) -> Result<Self, Refused> {
        self.rewritten(!self.no_zero, self.entered.clone())
    }

    /// A line that, typed into a new game, would bring it to this point.
    pub(crate) fn retelling(&self) -> String {
        let next = self.own_pitch.map_or(String::new(), |pitch| format!(" {NEXT}{pitch}"));
        (self.entered.join(" ") + &next).trim_start().into()
    }

    fn rewritten(&self, no_zero: bool, entered: Vec<String>) -> Result<Self, Refused> {
        let blank = Self::blank(self.digits, no_zero);
        let read = Entered::within(Some(blank.clues.clone()), entered.join("\n"))?;
        if let Some(why) = read.entries().iter().find_map(|entry| entry.clue.clone().err()) {
            return Err(why.into());
        }
        let clues = read.solved.map_err(|unsound| match unsound {
            Unsound::Alone(_, error) => error.words().into(),
            Unsound::Clash(clashing) => {
                let innings = list(clashing.iter().map(|index| index + 1));
                let zero_would_do = Entered::of(read.text).is_ok_and(|it| it.solved.is_ok());
                let why = if zero_would_do {
                    say!(helper_conflict_without_zero, innings)
                } else {
                    say!(helper_conflict, innings)
                };
                Refused { why, clashing }
            }
        })?;
        let coachs_pitch =
            if entered.is_empty() { blank.coachs_pitch } else { solver::solve(&clues, None).best };
        Ok(Self { entered, clues, coachs_pitch, ..blank })
    }
}
