//! Phrases that more than one screen uses.

use std::fmt::Display;
use std::time::Duration;

/// `1 miss`, `2 misses`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {}", if number == 1 { noun.into() } else { plural(noun) })
}

pub(crate) fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('s') || noun.ends_with("ch") { "es" } else { "s" })
}

/// `4`, `4 and 5`, `4, 5 and 6`.
pub(crate) fn list(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// Hundredths as `4.97`.
pub(crate) fn decimal(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `total / count`, to two places.
pub(crate) fn mean(total: usize, count: usize) -> String {
    decimal(((100 * total + count / 2) / count.max(1)) as u32)
}

/// In whole seconds, rounded up, so that a clock shows 0 only when time is up.
pub(crate) fn clock_reading(left: Duration) -> String {
    format!("Time left: {} s", left.as_secs() + u64::from(left.subsec_nanos() > 0))
}
