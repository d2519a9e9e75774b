//! An attempt is one try at a deal. It is saved as its set-up and its moves, and is loaded by
//! playing those moves again.

use serde::{Deserialize, Serialize};
use std::time::Duration;

use matchpair_core::baseball::Guess;
use matchpair_core::pairs::Pos;
use matchpair_core::{Dare, Date, Finish, Outcome};

use super::deal::Deal;
use super::notes::Notes;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) deal: Deal,
    pub(crate) opponent_starts: bool,
    pub(crate) origin: Origin,
    /// The friend's dare, if the attempt was opened by a friend's link.
    pub(crate) dare: Option<Dare>,
    /// When the attempt was first saved, which tells it from any other attempt at its deal. The
    /// oldest saved data does not have this.
    pub(crate) began: Option<u64>,
    /// When the attempt was last saved, in milliseconds since 1970.
    pub(crate) at: u64,
    pub(crate) moves: Vec<Move>,
    pub(crate) time_left_ms: Option<u64>,
    pub(crate) notes: Option<Notes>,
    /// The notes of Player 2, in a match between friends.
    pub(crate) opponent_notes: Option<Notes>,
    pub(crate) hints: Vec<GivenHint>,
    /// Whether a hint was given in this attempt, in any window or on any machine.
    pub(crate) assisted: bool,
    /// Whether its deal had been played before, so that it does not count.
    pub(crate) replay: bool,
    pub(crate) end: Option<End>,
}

impl Attempt {
    pub(crate) fn new(deal: Deal, origin: Origin) -> Self {
        Self {
            deal,
            opponent_starts: false,
            origin,
            dare: None,
            began: None,
            at: 0,
            moves: Vec::new(),
            time_left_ms: None,
            notes: None,
            opponent_notes: None,
            hints: Vec::new(),
            assisted: false,
            replay: false,
            end: None,
        }
    }

    pub(crate) fn began(&self) -> u64 {
        self.began.unwrap_or(self.at)
    }

    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        self.deal == other.deal
            && self.began.zip(other.began).is_none_or(|(ours, theirs)| ours == theirs)
    }

    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        self.moves.len() > other.moves.len() && self.moves.starts_with(&other.moves)
    }

    /// Takes on the identity of the `stored` attempt, so that another window which has that one
    /// open sees this as the same game, further on.
    pub(crate) fn take_over(&mut self, stored: &Self) {
        // Whether a daily puzzle still counts was decided just now, so that is not taken over.
        if self.date().is_none() {
            self.origin = stored.origin;
        }
        self.began = stored.began.or(self.began);
        self.assisted |= stored.assisted;
        self.replay |= stored.replay;
        self.dare = self.dare.or(stored.dare);
    }

    /// How the attempt went, in the form that a link carries. `None` until it ends, and for a draw.
    pub(crate) fn finish(&self, score: usize) -> Option<Finish> {
        let mut outcomes =
            [Outcome::Won, Outcome::Lost, Outcome::OutOfTime, Outcome::Quit].into_iter();
        let outcome = outcomes.find(|&outcome| self.end == Some(outcome.into()))?;
        Some(Finish { outcome, score: score as u16, assisted: self.assisted, replay: self.replay })
    }

    /// The topic of the latest hint, if no move has been made since.
    pub(crate) fn current_hint(&self) -> Option<&str> {
        self.hints.last().filter(|hint| hint.after == self.moves.len()).map(|hint| &*hint.topic)
    }

    pub(crate) fn add_hint(&mut self, topic: &str) {
        let hint = GivenHint { after: self.moves.len(), topic: topic.into() };
        self.hints.retain(|earlier| *earlier != hint);
        self.hints.push(hint);
        self.assisted = true;
    }

    /// Whether its result counts for a daily streak.
    pub(crate) fn is_counted_daily(&self) -> bool {
        self.daily().is_some() && !self.replay
    }

    /// What the attempt can still win, and a hint would spoil.
    pub(crate) fn stake(&self) -> Option<Stake> {
        match self.dare {
            _ if self.assisted || self.replay => None,
            _ if self.daily().is_some() => Some(Stake::Streak),
            Some(Dare::Played(_)) => Some(Stake::Contest),
            _ => None,
        }
    }

    /// The day whose puzzle it is, whether or not it counts for a streak.
    pub(crate) fn date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily(date) | Origin::Past(date) => Some(date),
            Origin::Menu | Origin::Code => None,
        }
    }

    /// The puzzle's date, if this is a daily puzzle that still counted for its streak when it was
    /// last saved.
    pub(crate) fn daily(&self) -> Option<Date> {
        if let Origin::Daily(date) = self.origin { Some(date) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stake {
    /// A day of the daily streak.
    Streak,
    /// The comparison with a friend's result, in which any win without a hint beats one with.
    Contest,
}

/// How an attempt was begun, which decides what resumes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Menu,
    Code,
    Daily(Date),
    /// The puzzle of an earlier day, which counts for no daily streak.
    Past(Date),
}

impl Origin {
    /// The only rule for whether a daily puzzle counts for its streak, if it is played `today`. It
    /// counts until the end of its own day, and for one more day if it was begun by then.
    pub(crate) fn as_of(self, today: Date) -> Self {
        match self {
            Self::Daily(date) | Self::Past(date) if date >= today => Self::Daily(date),
            Self::Daily(date) if date.next() != Some(today) => Self::Past(date),
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Pick(Pos),
    Number(Guess),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GivenHint {
    /// How many moves had been made.
    pub(crate) after: usize,
    /// Only the game's coach knows what this means.
    pub(crate) topic: String,
}

/// How a game ended for the player. In a match between friends, it is how it ended for Player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum End {
    Won,
    Lost,
    Time,
    Quit,
    Draw,
}

impl From<Outcome> for End {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Lost => Self::Lost,
            Outcome::OutOfTime => Self::Time,
            Outcome::Quit => Self::Quit,
        }
    }
}

/// The time left on a clock as it is saved. It is rounded up, as zero would end the game.
pub(crate) fn milliseconds(time_left: Duration) -> u64 {
    time_left.as_nanos().div_ceil(1_000_000) as u64
}
