//! What a set of rules is called.

use matchpair_core::baseball::{Clock, Digits, Rules};

use crate::words::language::Words;

/// `Normal`, or `Normal, 4 digits`.
pub(crate) fn level_name(rules: Rules) -> String {
    match rules.digits {
        Digits::Three => rules.level.words(),
        Digits::Four => say!(level_with_four_digits, level = rules.level),
    }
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
