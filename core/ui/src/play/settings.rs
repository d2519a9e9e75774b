use matchpair_core::GameRules;
use matchpair_core::baseball::{self};
use matchpair_core::pairs::{self};

use super::deal::{SOLO, Variant};
use crate::host::{GameKind, RuleFlags};

/// The rules that Start Game uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) pairs: pairs::Rules,
    pub(crate) baseball: baseball::Rules,
}

impl Settings {
    pub(crate) fn rules(self, game: GameKind) -> GameRules {
        match game {
            GameKind::Pairs => GameRules::Pairs(self.pairs),
            GameKind::Baseball => GameRules::Baseball(self.baseball),
        }
    }

    /// What Start Game plays.
    pub(crate) fn solo(self, game: GameKind) -> Variant {
        Variant::new(SOLO, self.rules(game))
    }

    /// These settings, but for the ones that `change` gives.
    pub(crate) fn with(self, change: RuleFlags) -> Self {
        let Self { pairs, baseball } = self;
        Self {
            pairs: pairs::Rules {
                size: change.size.unwrap_or(pairs.size),
                trials: change.trials.unwrap_or(pairs.trials),
                letters: change.letters.unwrap_or(pairs.letters),
            },
            baseball: baseball::Rules {
                level: change.level.unwrap_or(baseball.level),
                digits: change.digits.unwrap_or(baseball.digits),
                clock: change.clock.unwrap_or(baseball.clock),
            },
        }
    }
}
