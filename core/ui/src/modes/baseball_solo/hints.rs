//! The hints of one game: a new step of reasoning each time, and the best pitch.

use matchpair_core::baseball::insights::Technique;
use matchpair_core::baseball::{Clues, Game};

use crate::contract::{Coach, Hint, HintKey};
use crate::model::Attempt;
use crate::parts::baseball::{advice, hints};
use crate::typing::Key;
use crate::words::sentences;

const NEXT_STEP: Key = Key::new("W", "next step");
/// The topics of the hints that are not insights.
const BEST_PITCH: &str = "best";
const NOTHING_NEW: &str = "none";

impl Coach for Game {
    fn keys(&self, given: Option<&str>) -> Vec<HintKey> {
        let has_hinted = given.is_some();
        // Next hint takes the place where Hint was, so that tapping there again gives nothing away.
        let label = if has_hinted { say!(key_best_pitch) } else { say!(key_hint) };
        vec![
            HintKey { key: NEXT_STEP, label: say!(key_next_step), is_shown: has_hinted },
            HintKey { key: Key::HINT, label, is_shown: true },
        ]
    }

    fn hint(&self, key: Key, attempt: &Attempt) -> Option<Hint> {
        if key == Key::HINT && attempt.current_hint().is_some() {
            return self.recall(BEST_PITCH);
        }
        hints::next(self.clues(), attempt, Technique::Adding).or_else(|| self.recall(NOTHING_NEW))
    }

    fn recall(&self, topic: &str) -> Option<Hint> {
        match topic {
            BEST_PITCH => Some(Hint::new(topic, advice::answer(self.clues(), self.innings_left()))),
            NOTHING_NEW => Some(Hint::new(topic, nothing_new(self.clues()))),
            _ => hints::recall(self.clues(), topic, Technique::Adding),
        }
    }
}

fn nothing_new(clues: &Clues) -> String {
    let why = if clues.list().is_empty() { say!(no_clues_yet) } else { say!(no_further_step) };
    sentences([why, advice::remaining(clues)])
}
