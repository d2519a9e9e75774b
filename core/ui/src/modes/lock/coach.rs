//! A lock's hints, and what its explanation starts from.

use matchpair_core::baseball::Clues;
use matchpair_core::baseball::insights::Technique;

use super::game::LockGame;
use crate::contract::{Coach, Hint, HintKey, Reviewer};
use crate::model::Attempt;
use crate::parts::baseball::hints;
use crate::typing::Key;

/// The topic of the hint that there is nothing left to find.
const SETTLED: &str = "settled";

impl Coach for LockGame {
    fn keys(&self, _: Option<&str>) -> Vec<HintKey> {
        vec![HintKey { key: Key::HINT, label: say!(key_hint), is_shown: true }]
    }

    fn hint(&self, _: Key, attempt: &Attempt) -> Option<Hint> {
        hints::next(self.lock.clues(), attempt, self.grade.hardest())
            .or_else(|| self.recall(SETTLED))
    }

    fn recall(&self, topic: &str) -> Option<Hint> {
        if topic == SETTLED {
            Some(Hint { is_fleeting: true, ..Hint::new(topic, say!(lock_settled)) })
        } else {
            hints::recall(self.lock.clues(), topic, self.grade.hardest())
        }
    }
}

impl Reviewer for LockGame {
    fn puzzle(&self) -> Option<(Clues, Technique)> {
        Some((self.lock.clues().clone(), self.grade.hardest()))
    }
}
