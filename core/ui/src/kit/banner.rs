//! Words spelt out on playing pieces.

use crate::view::line::Line;
use crate::view::span::{Role, Span};

pub(crate) const SMALL_CARD: &[&str] = &[".---.", "| * |", "'---'"];
pub(crate) const LARGE_CARD: &[&str] = &[".-----.", "|     |", "|  *  |", "|     |", "'-----'"];

/// A row of pieces, on each of which a letter of `word` takes the place of the `*`.
pub(crate) fn cards(word: &str, card: &[&str], indent: &str) -> Vec<Line> {
    let row = |pattern: &&str| {
        let mut spans = vec![Span::new(Role::Art, indent)];
        for (index, letter) in word.chars().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            match pattern.split_once('*') {
                _ if letter == ' ' => spans.push(Span::new(Role::Art, "   ")),
                Some((left, right)) => spans.extend([
                    Span::new(Role::Art, format!("{gap}{left}")),
                    Span::new(Role::Emblem, letter),
                    Span::new(Role::Art, right),
                ]),
                None => spans.push(Span::new(Role::Art, format!("{gap}{pattern}"))),
            }
        }
        Line::rigid(spans)
    };
    card.iter().map(row).collect()
}
