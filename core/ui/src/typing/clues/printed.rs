//! Clues as puzzles print them: `Clue 2: 6 1 4 - one digit is right but in the wrong place`.
//!
//! This finds the pitches, and passes over bullets and labels. What is said of each pitch is then
//! read as a sentence, or in one of the short notations.

use matchpair_core::baseball::{Digits, Guess};

use super::written::Written;
use super::{sentence, tokens};
use crate::typing::refusal::{Echo, Refusal};
use crate::typing::tidy::is_wordlike;

/// The words that can come before the number of a clue.
const LABELS: [&str; 3] = ["clue", "hint", "guess"];

/// Whether a tidy `text` has anything that only this module reads.
pub(super) fn is_meant(text: &str) -> bool {
    sentence::is_meant(text)
        || words(text).any(|word| LABELS.contains(&word))
        || starts_of_figures(text).any(|start| spaced_pitch(text, start).is_some())
}

/// The clues of a tidy `text`. If it has several lines, a refusal gives the number of its line.
pub(super) fn read(text: &str, digits: Digits) -> Result<Vec<Written>, Refusal> {
    let mut list = Vec::new();
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !is_label(line)).peekable();
    while let Some((number, line)) = lines.next() {
        let has_no_pitch = |(_, next): &(_, &str)| split_at_pitch(next).is_none();
        let its_score = lone_pitch(line).and_then(|_| lines.next_if(has_no_pitch));
        let (number, line) = match its_score {
            Some((number, score)) => (number, format!("{line}: {score}")),
            None => (number, line.into()),
        };
        list.extend(read_line(&line, digits).map_err(|refusal| {
            if text.trim().contains('\n') {
                Refusal::InLine(number, refusal.into())
            } else {
                refusal
            }
        })?);
    }
    Ok(list)
}

fn read_line(line: &str, digits: Digits) -> Result<Vec<Written>, Refusal> {
    let not_a_clue = || Refusal::NotAClue(Echo::of(line));
    let (before, mut pitch, mut rest) = split_at_pitch(line).ok_or_else(not_a_clue)?;
    if !is_label(before) {
        // Some puzzles put the sentence first.
        let is_last = words(rest).next().is_none();
        return if is_last { Ok(vec![clue(&pitch, before, digits)?]) } else { Err(not_a_clue()) };
    }
    let has_number = before.contains(|character: char| character.is_ascii_digit());
    let mut list = Vec::new();
    while let Some((score, next_pitch, after)) = split_at_pitch(rest) {
        list.push(clue(&pitch, without_next_label(score), digits)?);
        (pitch, rest) = (next_pitch, after);
    }
    list.push(clue(&pitch, rest, digits)?);
    for written in &mut list {
        written.may_be_numbered = !has_number && !line.contains(&written.pitch.to_string());
    }
    Ok(list)
}

fn clue(thrown: &str, score: &str, digits: Digits) -> Result<Written, Refusal> {
    let pitch = Guess::parse(thrown, digits)
        .map_err(|error| Refusal::CluePitch(Echo::of(thrown), error))?;
    match tokens::tokens(score.trim_matches(|character| !is_wordlike(character))) {
        Some(tokens) => Written::new(pitch, &tokens),
        None => Ok(Written::of(pitch, sentence::score(pitch, score)?)),
    }
}

/// The digits of the pitch, if that is all there is to a tidy `line` but for a bullet or a label.
pub(crate) fn lone_pitch(line: &str) -> Option<String> {
    let (before, pitch, rest) = split_at_pitch(line)?;
    (is_label(before) && words(rest).next().is_none()).then_some(pitch)
}

/// What comes before the first pitch, its digits, and what comes after it.
pub(super) fn split_at_pitch(text: &str) -> Option<(&str, String, &str)> {
    starts_of_figures(text).find_map(|start| {
        let (digits, rest) = tokens::pitch(&text[start..]).or_else(|| spaced_pitch(text, start))?;
        Some((&text[..start], digits, rest))
    })
}

fn starts_of_figures(text: &str) -> impl Iterator<Item = usize> {
    let is_digit = |character: char| character.is_ascii_digit();
    let digits = text.match_indices(is_digit).map(|(start, _)| start);
    digits.filter(move |&start| !text[..start].ends_with(is_digit))
}

/// The digits of a pitch such as `6 8 2` or `[6][8][2]` at `start`, and the rest of the text. The same
/// thing must part all of its digits, which keeps the `1` of `1. 6 8 2` out of it.
fn spaced_pitch(text: &str, start: usize) -> Option<(String, &str)> {
    let before = &text[..start];
    let is_labelled = LABELS.iter().chain(&["#"]).any(|it| before.trim_end().ends_with(it));
    if is_labelled || before.ends_with(is_wordlike) {
        return None;
    }
    let (first, mut rest) = lone_digit(&text[start..])?;
    let gap = &rest[..rest.find(|next| is_wordlike(next) || next == '\n')?];
    let mut digits = String::from(first);
    while let Some((digit, after)) = rest.strip_prefix(gap).and_then(lone_digit) {
        digits.push(digit);
        rest = after;
    }
    (digits.len() >= 3).then_some((digits, rest))
}

fn lone_digit(text: &str) -> Option<(char, &str)> {
    let digit = text.chars().next().filter(char::is_ascii_digit)?;
    (!text[1..].starts_with(is_wordlike)).then_some((digit, &text[1..]))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_wordlike(character)).filter(|word| !word.is_empty())
}

/// Whether `text` is no more than a bullet, `2.`, `b)` or `Clue #2: Code`.
pub(super) fn is_label(text: &str) -> bool {
    let mut words = words(text).peekable();
    words.next_if(|word| LABELS.contains(word));
    words.next_if(|word| word.chars().count() == 1 || matches!(word.parse(), Ok(10..100u8)));
    words.next_if_eq(&"code");
    words.next().is_none()
}

/// What stands between two pitches on one line, less any label of the second.
fn without_next_label(between: &str) -> &str {
    // A bare figure could be the end of the score, so a number counts only with a mark after it.
    let is_numbered = |end: &str| {
        end.strip_prefix(|it: char| it.is_ascii_digit())
            .is_some_and(|it| it.starts_with(['.', ')', ':']))
    };
    let starts = between.match_indices(' ').map(|(space, _)| space + 1).rev().take(5);
    let labels = starts.filter(|&start| {
        let end = &between[start..];
        is_label(end) && (is_numbered(end) || LABELS.iter().any(|label| end.starts_with(label)))
    });
    labels.min().map_or(between, |start| &between[..start])
}
