//! The player's settings, and how a run's flags are laid over them.

use matchpair_core::{GameRules, baseball, pairs};

use super::deal::{SOLO, Variant};
use crate::host::{GameKind, RuleFlags};
use crate::words::Language;

/// The rules that Start Game uses, and the language if one was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) pairs: pairs::Rules,
    pub(crate) baseball: baseball::Rules,
    pub(crate) language: Option<Language>,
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
        let Self { pairs, baseball, language } = self;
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
                no_zero: change.no_zero.unwrap_or(baseball.no_zero),
            },
            language: change.language.or(language),
        }
    }
}
