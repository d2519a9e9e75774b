//! Shows the secret number at the end of a game.

use matchpair_core::baseball::Guess;

use crate::blocks::{Block, Letters, Line, Role, Span};
use crate::words::Words;

/// A sentence, and the digits on pieces.
pub(crate) fn blocks(secret: Guess, is_found: bool, is_on_scoreboard: bool) -> Vec<Block> {
    let (digits, sentence) = (secret.words(), say!(number_was, secret));
    let told = Span::new(Role::Quiet, &sentence).named(sentence.clone());
    let told = told.around(sentence.strip_suffix(&digits).unwrap_or(&sentence));
    let pieces = Letters { is_trophy: is_found, is_on_scoreboard, ..Letters::of(digits) };
    vec![Line::from(told).into(), Block::Letters(pieces).illustration()]
}
