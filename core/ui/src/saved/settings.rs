use matchpair_core::GameRules;
use matchpair_core::baseball::{
    Clock, Digits, Level, {self},
};
use matchpair_core::pairs::{
    Letter, Letters, RulesError, Size, Trials, {self},
};
use serde::{Deserialize, Serialize};

use super::fields::whole;
use crate::host::{GameKind, RuleFlags};

/// The rules that Start Game uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) struct Settings {
    pub(crate) pairs: pairs::Rules,
    pub(crate) baseball: baseball::Rules,
}

impl Settings {
    pub(crate) fn rules(self, kind: GameKind) -> GameRules {
        match kind {
            GameKind::Pairs => GameRules::Pairs(self.pairs),
            GameKind::Baseball => GameRules::Baseball(self.baseball),
        }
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

#[derive(Serialize, Deserialize)]
struct Written {
    size: String,
    #[serde(deserialize_with = "whole")]
    trials: u8,
    letters: String,
    #[serde(with = "LevelKeyword")]
    level: Level,
    #[serde(deserialize_with = "whole")]
    digits: usize,
    #[serde(with = "ClockKeyword")]
    clock: Clock,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "lowercase")]
enum LevelKeyword {
    Easy,
    Normal,
    Hard,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Clock", rename_all = "lowercase")]
enum ClockKeyword {
    Game,
    Pitch,
    Off,
}

impl From<Settings> for Written {
    fn from(Settings { pairs, baseball }: Settings) -> Self {
        Self {
            size: format!("{}x{}", pairs.size.rows(), pairs.size.columns()),
            trials: pairs.trials.get(),
            letters: pairs.letters.to_string(),
            level: baseball.level,
            digits: baseball.digits.count(),
            clock: baseball.clock,
        }
    }
}

impl TryFrom<Written> for Settings {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let Written { level, clock, .. } = written;
        let digits = Digits::ALL.iter().copied().find(|digits| digits.count() == written.digits);
        Ok(Self {
            pairs: pairs_rules(&written).map_err(|error| error.to_string())?,
            baseball: baseball::Rules { level, clock, digits: digits.ok_or("digits are 3 or 4")? },
        })
    }
}

fn pairs_rules(written: &Written) -> Result<pairs::Rules, RulesError> {
    let (rows, columns) = written.size.split_once('x').ok_or(RulesError::Side)?;
    let side = |text: &str| text.parse().map_err(|_| RulesError::Side);
    let (first, last) = written.letters.split_once('-').ok_or(RulesError::NotLetters)?;
    let letter = |text: &str| text.parse().ok().and_then(Letter::new).ok_or(RulesError::NotLetters);
    Ok(pairs::Rules {
        size: Size::new(side(rows)?, side(columns)?)?,
        trials: Trials::new(written.trials)?,
        letters: Letters::new(letter(first)?, letter(last)?)?,
    })
}
