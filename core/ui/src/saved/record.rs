use matchpair_core::{GameCode, GameRules};
use serde::{Deserialize, Serialize};

use super::fields::{is_default, optional_whole, or_default, text, whole};
use super::game::{Day, End, Mode, SavedGame};

/// What is kept of a finished game. Records sort by code, and then by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) kind: Mode,
    #[serde(with = "text")]
    pub(crate) code: GameCode,
    #[serde(deserialize_with = "whole")]
    pub(crate) at: u64,
    pub(crate) end: End,
    /// Misses or innings.
    #[serde(deserialize_with = "whole")]
    pub(crate) score: u16,
    #[serde(default, deserialize_with = "optional_whole", skip_serializing_if = "is_default")]
    pub(crate) skill: Option<u8>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) assisted: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) daily: Option<Day>,
}

impl Record {
    /// `None` while `game` is unfinished. The skill is added once the coach has judged it.
    pub(crate) fn of(game: &SavedGame, score: usize) -> Option<Self> {
        let SavedGame { kind, code, at, assisted, .. } = *game;
        let (end, daily) = (game.end?, game.daily());
        Some(Self { kind, code, at, end, score: score as u16, skill: None, assisted, daily })
    }

    pub(crate) fn won(&self) -> bool {
        self.end == End::Won
    }

    /// Says which value the rules do not allow, if any.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let scores = match self.code.rules {
            GameRules::Pairs(rules) => 0..=rules.size.pieces() * usize::from(rules.trials.get()),
            GameRules::Baseball(rules) => usize::from(self.won())..=rules.innings(),
        };
        if !scores.contains(&self.score.into()) {
            Err("score: it must be possible under the rules")
        } else if self.skill > Some(100) {
            Err("skill: it must be 0 to 100")
        } else {
            Ok(())
        }
    }

    /// The same for every copy of one result.
    pub(super) fn identity(&self) -> Self {
        Self { skill: None, assisted: false, ..*self }
    }
}

/// Sorts records, and makes one of all the copies of a result, with whatever any of them knows.
pub(super) fn merge_copies(records: &mut Vec<Record>) {
    records.sort_unstable_by_key(Record::identity);
    records.dedup_by(|copy, kept| {
        let same = copy.identity() == kept.identity();
        if same {
            kept.skill = kept.skill.max(copy.skill);
            kept.assisted |= copy.assisted;
        }
        same
    });
}
