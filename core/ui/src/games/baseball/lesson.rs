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
        Line::centred(Role::Strong, say!(lesson_aim, digits = digits.count())),
        Line::centred(Role::Text, say!(lesson_if, secret)),
    ];
    lines.extend(Scoreboard::of(digits, &clues).column(0..clues.len(), width));
    lines.extend([
        Line::blank(),
        Line::centred(Role::Text, say!(lesson_strike)),
        Line::centred(Role::Text, say!(lesson_ball)),
        Line::centred(Role::Text, say!(lesson_out)),
    ]);
    lines
}
