//! Words spelt out on playing pieces.

use crate::view::line::{Line, Part, Shown, shown};
use crate::view::span::{Role, Span};

pub(crate) const SMALL_CARD: &[&str] = &[".---.", "| * |", "'---'"];
pub(crate) const LARGE_CARD: &[&str] = &[".-----.", "|     |", "|  *  |", "|     |", "'-----'"];

/// A row of pieces, on each of which a letter of `word` takes the place of the `*`.
pub(crate) fn cards(word: &str, card: &[&str], role: Role) -> Vec<Line> {
    let row = |pattern: &&str| {
        let mut spans = Vec::new();
        for (index, letter) in word.chars().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            match pattern.split_once('*') {
                _ if letter == ' ' => spans.push(Span::new(Role::Art, "   ")),
                Some((left, right)) => spans.extend([
                    Span::new(Role::Art, format!("{gap}{left}")),
                    Span::new(role, letter),
                    Span::new(Role::Art, right),
                ]),
                None => spans.push(Span::new(Role::Art, format!("{gap}{pattern}"))),
            }
        }
        Line::rigid(spans).in_part(Part::Banner)
    };
    card.iter().map(row).collect()
}

/// A winner's banner: `word` on pieces, and a cheer between stars.
pub(crate) fn trophy(word: &str, card: &[&str], cheer: &str) -> Vec<Line> {
    let mut lines = cards(word, card, Role::Trophy);
    let stars = || Span::new(Role::Trophy, "* * *");
    lines.push(
        Line::spaced(vec![stars(), Span::new(Role::Good, cheer), stars()]).in_part(Part::Banner),
    );
    shown(Shown::OnScreen, lines)
}
