//! Lists, runs of sentences, and figures.

use std::time::Duration;

use super::language::Words;

/// `4`, `4 and 5`, `4, 5 and 6`.
pub(crate) fn list(items: impl IntoIterator<Item: Words>) -> String {
    join(in_words(items), comma, |others, last| say!(list_and, others, last))
}

/// `first`, `first or third`.
pub(crate) fn alternatives(items: impl IntoIterator<Item: Words>) -> String {
    join(in_words(items), comma, |others, last| say!(list_or, others, last))
}

/// `4`, `4 or 5`, `4, 5 or 6`. Chinese puts spaces around digits, which it does not around words.
pub(crate) fn alternative_digits(digits: impl IntoIterator<Item = u8>) -> String {
    join(in_words(digits), comma, |others, last| say!(list_of_digits_or, others, last))
}

/// `4 and 5 are in, and 6 is out`.
pub(super) fn joined_clauses(clauses: Vec<String>) -> String {
    join(
        clauses,
        |earlier, next| say!(clause_comma, earlier, next),
        |others, last| say!(list_of_clauses, others, last),
    )
}

/// `4, 5, 6`.
pub(crate) fn series(items: impl IntoIterator<Item: Words>) -> String {
    join(in_words(items), comma, comma)
}

/// One sentence after another. Empty ones are left out.
pub(crate) fn sentences(items: impl IntoIterator<Item: Words>) -> String {
    in_words(items).into_iter().fold(String::new(), followed_by)
}

/// What comes between two sentences: a space or, in Chinese, nothing.
pub(crate) fn sentence_gap() -> String {
    say!(two_sentences, first = "", second = "")
}

fn followed_by(first: String, second: String) -> String {
    if first.is_empty() || second.is_empty() {
        first + &second
    } else {
        say!(two_sentences, first, second)
    }
}

/// A heading or a figure with a full stop, at which a screen reader pauses.
pub(crate) fn as_sentence(text: &str) -> String {
    let stop = say!(full_stop);
    format!("{}{stop}", text.strip_suffix(&stop).unwrap_or(text))
}

fn in_words(items: impl IntoIterator<Item: Words>) -> Vec<String> {
    items.into_iter().map(|item| item.words()).collect()
}

fn comma(earlier: String, next: String) -> String {
    say!(list_comma, earlier, next)
}

type Joint = fn(String, String) -> String;

fn join(mut items: Vec<String>, between: Joint, with_last: Joint) -> String {
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(between) {
        Some(others) => with_last(others, last),
        None => last,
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
    say!(time_left, seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0))
}
