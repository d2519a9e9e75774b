use matchpair_core::baseball::{Clue, Digits, Guess, Score};

use super::refusal::{Echo, Refusal};
use super::tidy::{fields, tidy};

/// Clues such as `012=0S1B`, with spaces or commas between them.
pub fn clues(text: &str, digits: Digits) -> Result<Vec<Clue>, String> {
    let clue = |field: &str| {
        let shapeless = || Refusal::NotAClue(Echo::of(field));
        let (thrown, answer) = field.split_once('=').ok_or_else(shapeless)?;
        let pitch = Guess::parse(thrown, digits)
            .map_err(|error| Refusal::CluePitch(Echo::of(field), error))?;
        Ok(Clue { pitch, score: score(answer).ok_or_else(shapeless)? })
    };
    fields(&tidy(text), " ,;").into_iter().map(clue).collect()
}

fn score(text: &str) -> Option<Score> {
    let (strikes, balls) = match *text.as_bytes() {
        [b'o', b'u', b't'] => (b'0', b'0'),
        [strikes, b's', balls, b'b'] | [balls, b'b', strikes, b's'] => (strikes, balls),
        [strikes, b's'] => (strikes, b'0'),
        [balls, b'b'] => (b'0', balls),
        _ => return None,
    };
    let count = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
    Some(Score { strikes: count(strikes)?, balls: count(balls)? })
}
