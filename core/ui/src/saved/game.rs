//! A game as it is saved: its set-up and its moves.

use std::fmt;
use std::time::Duration;

use matchpair_core::baseball::{Digits, Guess};
use matchpair_core::pairs::Pos;
use matchpair_core::{Date, GameCode, GameRules, Outcome};
use serde::{Deserialize, Serialize};

use super::fields::{is_default, optional_whole, or_default, text, whole};
use crate::host::{GameKind, Opponent};
use crate::view::keypad::Mark;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) kind: Mode,
    #[serde(with = "text")]
    pub(crate) code: GameCode,
    pub(crate) origin: Origin,
    /// When it was last saved, in milliseconds since 1970.
    #[serde(deserialize_with = "whole")]
    pub(crate) at: u64,
    #[serde(default, deserialize_with = "or_default")]
    pub(crate) moves: Vec<Move>,
    #[serde(default, deserialize_with = "optional_whole", skip_serializing_if = "is_default")]
    pub(crate) time_left_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) notes: Option<Notes>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) assisted: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) end: Option<End>,
    /// When it was first saved, which tells this attempt at its code from any other.
    #[serde(default, deserialize_with = "optional_whole", skip_serializing_if = "is_default")]
    pub(crate) began: Option<u64>,
    /// Whether its code had been played before, so that it does not count.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) replay: bool,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) opponent_starts: bool,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) hints: Vec<GivenHint>,
}

impl Attempt {
    pub(crate) fn new(code: GameCode, origin: Origin) -> Self {
        Self {
            kind: Mode::Solo,
            code,
            origin,
            at: 0,
            moves: Vec::new(),
            time_left_ms: None,
            notes: None,
            assisted: false,
            end: None,
            began: None,
            replay: false,
            opponent_starts: false,
            hints: Vec::new(),
        }
    }

    /// The same again on a new deal, which the other side starts.
    pub(crate) fn rematch(&self) -> Deal {
        Deal {
            rules: self.code.rules,
            kind: self.kind,
            opponent_starts: self.kind != Mode::Solo && !self.opponent_starts,
        }
    }

    pub(crate) fn game_kind(&self) -> GameKind {
        GameKind::of(self.code.rules)
    }

    /// The first release did not write it.
    pub(crate) fn began(&self) -> u64 {
        self.began.unwrap_or(self.at)
    }

    /// Whether both are copies of one attempt.
    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        (self.kind, self.code) == (other.kind, other.code)
            && self.began.zip(other.began).is_none_or(|(ours, theirs)| ours == theirs)
    }

    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        self.moves.len() > other.moves.len() && self.moves.starts_with(&other.moves)
    }

    /// Becomes the attempt that is `stored`, so that whoever has that open can catch up.
    pub(crate) fn take_over(&mut self, stored: &Self) {
        (self.origin, self.began) = (stored.origin, stored.began.or(self.began));
        self.assisted |= stored.assisted;
        self.replay |= stored.replay;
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

    pub(crate) fn daily(&self) -> Option<Day> {
        if let Origin::Daily(day) = self.origin { Some(day) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GivenHint {
    /// How many moves had been made.
    pub(crate) after: usize,
    /// Only the game's coach knows what this means.
    pub(crate) topic: String,
}

/// The kind of a game or a record. A version skips and keeps the kinds that it does not know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    #[default]
    Solo,
    Friend,
    Novice,
    Regular,
    Perfect,
}

impl From<Opponent> for Mode {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Friend => Self::Friend,
            Opponent::Novice => Self::Novice,
            Opponent::Regular => Self::Regular,
            Opponent::Perfect => Self::Perfect,
        }
    }
}

impl Mode {
    pub(crate) fn opponent(self) -> Option<Opponent> {
        Opponent::ALL.into_iter().find(|&opponent| self == opponent.into())
    }
}

/// All that a new game needs but its seed.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    pub(crate) rules: GameRules,
    pub(crate) kind: Mode,
    pub(crate) opponent_starts: bool,
}

impl Deal {
    pub(crate) fn solo(rules: GameRules) -> Self {
        Self { rules, kind: Mode::Solo, opponent_starts: false }
    }
}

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

/// The date of a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(#[serde(with = "text")] pub(crate) Date);

/// How a game was begun, which decides what resumes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Origin {
    Menu,
    Code,
    Daily(Day),
}

impl From<Origin> for String {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Menu => "menu".into(),
            Origin::Code => "code".into(),
            Origin::Daily(Day(date)) => date.to_string(),
        }
    }
}

impl TryFrom<String> for Origin {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(match &*text {
            "menu" => Self::Menu,
            "code" => Self::Code,
            date => {
                Self::Daily(Day(date.parse().map_err(|_| "it must be menu, code or a date")?))
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Move {
    Pick(Pos),
    Number(Guess),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(pos) => write!(f, "{} {}", pos.row, pos.column),
            Self::Number(number) => number.fmt(f),
        }
    }
}

impl From<Move> for String {
    fn from(one: Move) -> Self {
        one.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let pick = text.split_once(' ').and_then(|(row, column)| {
            Some(Self::Pick(Pos { row: row.parse().ok()?, column: column.parse().ok()? }))
        });
        let number = || Digits::ALL.iter().find_map(|&digits| Guess::parse(&text, digits).ok());
        pick.or_else(|| number().map(Self::Number))
            .ok_or("it must be a row and a column, or a pitch")
    }
}

/// The notepad's mark on each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Notes(pub(crate) [Mark; 10]);

impl Default for Notes {
    fn default() -> Self {
        Self([Mark::None; 10])
    }
}

impl From<Notes> for String {
    fn from(notes: Notes) -> Self {
        Mark::spell(&notes.0)
    }
}

impl TryFrom<String> for Notes {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Mark::read(&text).map(Self).ok_or("it must be ten of . x and m")
    }
}

/// Rounded up, as zero would end the game.
pub(crate) fn milliseconds(time_left: Duration) -> u64 {
    time_left.as_nanos().div_ceil(1_000_000) as u64
}
