//! A worked example of strike and ball, to read before a clock starts.

use matchpair_core::baseball::{Clue, Digits, Guess};

use super::scoreboard::Scoreboard;
use crate::view::line::Line;
use crate::view::span::Role;

/// A secret, a pitch that scores a strike and a ball against it, and one that is out.
pub(super) fn example(digits: Digits) -> (Guess, [Clue; 2]) {
    let number =
        |text: &str| Guess::parse(&text[..digits.count()], digits).expect("the digits differ");
    let secret = number("1234");
    (secret, ["1928", "5678"].map(number).map(|pitch| Clue { pitch, score: pitch.score(secret) }))
}

pub(super) fn lines(digits: Digits, width: usize) -> Vec<Line> {
    let (secret, clues) = example(digits);
    let mut lines = vec![
        Line::centred(Role::Strong, format!("Find my {} different digits.", digits.count())),
        Line::centred(Role::Text, format!("If my number were {secret}:")),
    ];
    lines.extend(Scoreboard::of(digits, &clues).column(0..clues.len(), width));
    lines.extend([
        Line::blank(),
        Line::centred(Role::Text, "Strike: the 1 is in its place."),
        Line::centred(Role::Text, "Ball: the 2 belongs elsewhere."),
        Line::centred(Role::Text, "Out: no digit is in my number."),
    ]);
    lines
}
