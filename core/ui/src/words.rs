//! Phrases that more than one screen uses.

use std::time::Duration;

use matchpair_core::GameRules;
use matchpair_core::baseball::{self, Clock, Digits};
use matchpair_core::pairs::{self, Preset};

/// `1 miss`, `2 misses`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// `4`, `4 and 5`, `4, 5 and 6`.
pub(crate) fn digit_list(digits: &[u8]) -> String {
    let mut list = String::new();
    for (index, &digit) in digits.iter().enumerate() {
        if index > 0 {
            list += if index + 1 == digits.len() { " and " } else { ", " };
        }
        list.push(char::from(b'0' + digit));
    }
    list
}

/// Hundredths as `4.97`. Floating-point formatting would add much to the page's size.
pub(crate) fn decimal(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `total / count`, to two places.
pub(crate) fn mean(total: usize, count: usize) -> String {
    decimal(((100 * total + count / 2) / count.max(1)) as u32)
}

/// `8x8, A-F, 5 trials`.
pub(crate) fn pairs_rules(rules: pairs::Rules) -> String {
    format!("{}, {}, {}", rules.size, rules.letters, count(rules.trials.get().into(), "trial"))
}

/// `10 innings, 30 s`.
pub(crate) fn baseball_limits(rules: baseball::Rules) -> String {
    let (innings, seconds) = (rules.innings(), rules.time().as_secs());
    match rules.clock {
        Clock::Game => format!("{innings} innings, {seconds} s"),
        Clock::Pitch => format!("{innings} innings, {seconds} s per pitch"),
        Clock::Off => format!("{innings} innings, no clock"),
    }
}

pub(crate) fn preset_name(rules: pairs::Rules) -> Option<&'static str> {
    Preset::ALL.iter().find(|preset| preset.rules() == rules).map(|preset| preset.name())
}

/// The preset or level, which is also what statistics are grouped by.
pub(crate) fn rules_name(rules: GameRules) -> String {
    match rules {
        GameRules::Pairs(rules) => {
            preset_name(rules).map_or_else(|| pairs_rules(rules), String::from)
        }
        GameRules::Baseball(rules) if rules.digits == Digits::Three => rules.level.name().into(),
        GameRules::Baseball(rules) => format!("{}, 4 digits", rules.level.name()),
    }
}

/// The innings that earn a grade: `4-5`, or `6`.
pub(crate) fn inning_range(rules: baseball::Rules, grade: baseball::Grade) -> String {
    match rules.innings_for(grade).into_inner() {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    }
}

/// In whole seconds, rounded up, so that a clock shows 0 only when time is up.
pub(crate) fn clock_reading(left: Duration) -> String {
    format!("Time left: {} s", left.as_secs() + u64::from(left.subsec_nanos() > 0))
}
