use matchpair_core::{GameCode, GameRules};
use serde::{Deserialize, Serialize};

use super::fields::{is_default, optional_whole, or_default, text, whole};
use super::game::{Attempt, Day, End, Mode, Origin};

/// What is kept of a finished game.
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
    #[serde(default, deserialize_with = "optional_whole", skip_serializing_if = "is_default")]
    pub(crate) began: Option<u64>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub(crate) replay: bool,
}

impl Record {
    /// `None` while `game` is unfinished. The skill is added once the coach has judged it.
    pub(crate) fn of(game: &Attempt, score: usize) -> Option<Self> {
        let Attempt { kind, code, at, assisted, began, replay, .. } = *game;
        let (end, daily) = (game.end?, game.daily());
        Some(Self {
            kind,
            code,
            at,
            end,
            score: score as u16,
            skill: None,
            assisted,
            daily,
            began,
            replay,
        })
    }

    /// All that it knows of its game, which leaves out the moves.
    pub(crate) fn to_game(self) -> Attempt {
        let Self { kind, code, at, end, assisted, daily, began, replay, .. } = self;
        let game = Attempt::new(code, daily.map_or(Origin::Code, Origin::Daily));
        Attempt { kind, at, end: Some(end), assisted, began, replay, ..game }
    }

    pub(crate) fn won(&self) -> bool {
        self.end == End::Won
    }

    /// Whether it is the result of any attempt at this game.
    pub(crate) fn is_of(&self, game: &Attempt) -> bool {
        (self.kind, self.code) == (game.kind, game.code)
    }

    /// Whether it is the result of this very attempt.
    pub(crate) fn ends(&self, game: &Attempt) -> bool {
        self.is_of(game)
            && match (self.began, game.began) {
                // The first release did not name attempts, but a fresh deal has only one.
                (_, None) if game.origin == Origin::Menu => true,
                (Some(began), _) => began == game.began(),
                (None, _) => !game.replay && self.at >= game.began(),
            }
    }

    pub(crate) fn ends_same_attempt(&self, other: &Self) -> bool {
        self.began.is_some()
            && (self.kind, self.code, self.began) == (other.kind, other.code, other.began)
    }

    /// Says which value the rules do not allow, if any.
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let scores = match self.code.rules {
            GameRules::Pairs(rules) => 0..=rules.size.pieces() * usize::from(rules.trials.get()),
            GameRules::Baseball(rules) => {
                usize::from(self.won() && self.kind == Mode::Solo)..=rules.innings()
            }
        };
        if !scores.contains(&self.score.into()) {
            Err("score: it must be possible under the rules")
        } else if self.end == End::Draw && self.kind == Mode::Solo {
            Err("end: only a match can be drawn")
        } else if self.skill > Some(100) {
            Err("skill: it must be 0 to 100")
        } else {
            Ok(())
        }
    }

    /// The same for every copy of one result.
    pub(crate) fn identity(&self) -> Self {
        Self { skill: None, assisted: false, ..*self }
    }
}

/// Keeps together the records of a code, and within those the records of an attempt.
pub(crate) fn order(record: &Record) -> (Mode, GameCode, Option<u64>, Record) {
    (record.kind, record.code, record.began, record.identity())
}

/// Sorts records, and makes one of all the copies of a result, with whatever any of them knows.
pub(crate) fn merge_copies(records: &mut Vec<Record>) {
    records.sort_unstable_by_key(order);
    records.dedup_by(|copy, kept| {
        let same = copy.identity() == kept.identity();
        if same {
            kept.skill = kept.skill.max(copy.skill);
            kept.assisted |= copy.assisted;
        }
        same
    });
    // An attempt that was carried to another machine can end on both. A hint in either marks both.
    for attempt in records.chunk_by_mut(Record::ends_same_attempt) {
        let assisted = attempt.iter().any(|record| record.assisted);
        attempt.iter_mut().for_each(|record| record.assisted = assisted);
    }
}
