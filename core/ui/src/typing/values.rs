//! The values of settings, flags and addresses.

use std::num::NonZeroUsize;

use matchpair_core::baseball::{Clock, Digits, Guess, Length, Level};
use matchpair_core::pairs::{Letter, Letters, RulesError, Size, Trials};
use matchpair_core::{CodeError, Link};

use super::answers;
use super::tidy::{fields, is_wordlike, tidy, whole_number};
use crate::host::Opponent;
use crate::words::Words;

/// How each level and each clock is typed and saved.
pub(crate) const LEVELS: [(&str, Level); 3] =
    [("easy", Level::Easy), ("normal", Level::Normal), ("hard", Level::Hard)];
pub(crate) const CLOCKS: [(&str, Clock); 3] =
    [("game", Clock::Game), ("pitch", Clock::Pitch), ("off", Clock::Off)];

pub(crate) fn by_keyword<T>(table: [(&str, T); 3], word: &str) -> Option<T> {
    table.into_iter().find(|entry| entry.0 == word).map(|entry| entry.1)
}

/// A board size: `6`, `4x6` or `4 6`.
pub fn size(text: &str) -> Result<Size, String> {
    let text = tidy(text);
    let sides: Vec<_> = fields(&text, " ,x*").into_iter().map(whole_number).collect();
    let is_digit = |character: char| character.is_ascii_digit();
    let size = match sides[..] {
        // As in `4x`, a side is missing.
        _ if !text.starts_with(is_digit) || !text.ends_with(is_digit) => Err(RulesError::Side),
        [Some(side)] => Size::new(side, side),
        [Some(rows), Some(columns)] => Size::new(rows, columns),
        _ => Err(RulesError::Side),
    };
    size.map_err(|error| error.words())
}

/// A number of trials.
pub fn trials(text: &str) -> Result<Trials, String> {
    Trials::new(whole_number(&tidy(text)).unwrap_or(0)).map_err(|error| error.words())
}

/// A range of letters: `A-L`.
pub fn letters(text: &str) -> Result<Letters, String> {
    let letter = |field: &str| field.parse().ok().and_then(Letter::new);
    let ends: Vec<_> = fields(&tidy(text), " -.~").into_iter().map(letter).collect();
    let letters = match ends[..] {
        [Some(only)] => Letters::new(only, only),
        [Some(first), Some(last)] => Letters::new(first, last),
        _ => Err(RulesError::NotLetters),
    };
    letters.map_err(|error| error.words())
}

/// `easy`, `normal` or `hard`.
pub fn level(text: &str) -> Result<Level, String> {
    by_keyword(LEVELS, &tidy(text)).ok_or_else(|| say!(bad_level))
}

/// `3` or `4`.
pub fn digits(text: &str) -> Result<Digits, String> {
    length(text).ok().and_then(Length::of_a_game).ok_or_else(|| say!(bad_digits))
}

/// `game`, `pitch` or `off`.
pub fn clock(text: &str) -> Result<Clock, String> {
    by_keyword(CLOCKS, &tidy(text)).ok_or_else(|| say!(bad_clock))
}

/// `friend`, `novice`, `regular` or `perfect`.
pub fn opponent(text: &str) -> Result<Opponent, String> {
    Opponent::from_keyword(&tidy(text)).ok_or_else(|| say!(bad_opponent))
}

/// A secret of three or four different digits.
pub fn secret(text: &str) -> Result<Guess, String> {
    let text = tidy(text);
    match text.chars().filter(char::is_ascii_digit).count() {
        3 => answers::secret(&text, Digits::Three),
        4 => answers::secret(&text, Digits::Four),
        _ => Err(say!(bad_secret)),
    }
}

/// The innings left in a game on paper.
pub fn innings(text: &str) -> Result<NonZeroUsize, String> {
    tidy(text).parse().map_err(|_| say!(bad_innings))
}

/// The seed of a repeatable run.
pub fn seed(text: &str) -> Result<u64, String> {
    tidy(text).parse().map_err(|_| say!(bad_seed, greatest = u64::MAX))
}

/// A game code with anything that a friend added: alone, after `Game code:` or at the end of an address.
pub fn link(text: &str) -> Result<Link, String> {
    // Some programs escape the `#` of an address.
    let text = tidy(text).replace("%23", "#");
    let read = |field: &str| field.trim_matches(|c| !is_wordlike(c)).parse();
    // The code follows the `#` of an address, or else a colon, as in `Game code: ...`.
    let after = |marks| text.rsplit(marks).take(text.matches(marks).count());
    let mut readings = after('#').chain(after(':')).chain([&*text]).map(read);
    let likeliest = readings.next().unwrap_or(Err(CodeError::Length(0)));
    likeliest.or_else(|error| readings.find_map(Result::ok).ok_or_else(|| error.words()))
}

/// The length of a puzzle's number: `3`, `4` or `5`.
pub fn length(text: &str) -> Result<Length, String> {
    tidy(text).parse().ok().and_then(Length::of).ok_or_else(|| say!(bad_length))
}
