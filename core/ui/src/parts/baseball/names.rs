//! What a set of rules is called.

use matchpair_core::baseball::{Clock, Digits, Rules};

use crate::words::Words;

/// `Normal`, or `Normal, 4 digits, no zero`.
pub(crate) fn level_name(rules: Rules) -> String {
    let level = match rules.digits {
        Digits::Three => rules.level.words(),
        Digits::Four => say!(level_with_four_digits, level = rules.level),
    };
    if rules.no_zero { say!(level_without_zero, level) } else { level }
}

/// `10 innings, 30 s`.
pub(crate) fn limits(rules: Rules) -> String {
    let (innings, seconds) = (rules.innings(), rules.time().as_secs());
    match rules.clock {
        Clock::Game => say!(limits_per_game, innings, seconds),
        Clock::Pitch => say!(limits_per_pitch, innings, seconds),
        Clock::Off => say!(limits_untimed, innings),
    }
}
