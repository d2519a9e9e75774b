//! Answers to the prompts of menus and games. Each takes a line that is already tidy.

use matchpair_core::baseball::{Digits, Guess, GuessError};
use matchpair_core::pairs::Size;

use super::echo::Echo;
use super::tidy::{fields, whole_number};
use crate::words::Words;

/// The rows or the columns of a board, with how many there are. Its words say what to type.
#[derive(Clone, Copy)]
enum Axis {
    Rows(u8),
    Columns(u8),
}

impl Words for Axis {
    fn words(&self) -> String {
        match self {
            Self::Rows(rows) => say!(type_a_row, rows),
            Self::Columns(columns) => say!(type_a_column, columns),
        }
    }
}

/// A menu entry of 1 to `entries`.
pub(crate) fn option(text: &str, entries: usize) -> Result<usize, String> {
    let typed = Echo::of(text);
    match text.parse().ok().filter(|_| !text.starts_with('+')) {
        Some(number) if (1..=entries).contains(&number) => Ok(number),
        _ if text.is_empty() => Err(say!(no_option, entries)),
        _ => Err(typed.advise(say!(not_on_menu, typed, entries))),
    }
}

/// A row, and perhaps a column. After a `pending_row`, a number on its own is the column.
pub(crate) fn position(
    text: &str,
    size: Size,
    pending_row: Option<u8>,
) -> Result<(u8, Option<u8>), String> {
    let (rows, columns) = (Axis::Rows(size.rows()), Axis::Columns(size.columns()));
    match (&fields(text, " ,;()[]")[..], pending_row) {
        ([row, column], _) => Ok((index(row, rows)?, Some(index(column, columns)?))),
        (_, Some(row)) => Ok((row, Some(index(text, columns)?))),
        ([row], None) => match (index(row, rows), row.as_bytes()) {
            (Err(_), &[row @ b'1'..=b'9', column @ b'1'..=b'9']) => Err(say!(
                run_together,
                row = char::from(row),
                column = char::from(column),
                advice = rows
            )),
            (row, _) => Ok((row?, None)),
        },
        _ => Err(say!(no_position)),
    }
}

fn index(text: &str, axis: Axis) -> Result<u8, String> {
    let (Axis::Rows(count) | Axis::Columns(count)) = axis;
    let typed = Echo::of(text);
    match whole_number(text) {
        Some(number) if (1..=count).contains(&number) => Ok(number),
        Some(_) => Err(say!(off_board, typed, advice = axis)),
        None if text.is_empty() => Err(axis.words()),
        None => Err(typed.advise(say!(not_an_index, typed, advice = axis))),
    }
}

pub(crate) fn pitch(text: &str, digits: Digits) -> Result<Guess, String> {
    let typed = Echo::of(text);
    Guess::parse(&unspaced(text), digits).map_err(|error| match error {
        GuessError::NotDigit => typed.advise(say!(not_a_number, typed)),
        _ => error.words(),
    })
}

/// The answer to a lock.
pub(crate) fn answer(text: &str, digits: Digits) -> Result<Guess, String> {
    Guess::parse(&unspaced(text), digits).map_err(|error| match error {
        GuessError::Length { expected, found } => say!(answer_length, expected, found),
        GuessError::NotDigit => say!(answer_not_digits),
        GuessError::Repeated(_) => error.words(),
    })
}

/// A refusal repeats nothing that was typed, as a secret may be hidden from a friend who is watching.
pub(crate) fn secret(text: &str, digits: Digits) -> Result<Guess, String> {
    Guess::parse(&unspaced(text), digits).map_err(|error| match error {
        GuessError::Length { expected, .. } => say!(secret_length, expected),
        GuessError::NotDigit => say!(secret_not_digits),
        GuessError::Repeated(_) => say!(secret_repeats),
    })
}

/// The digits of a notepad command.
pub(crate) fn note_digits(text: &str) -> Option<Vec<u8>> {
    let digits = unspaced(text);
    let digit = |c: char| c.to_digit(10).map(|digit| digit as u8);
    digits.chars().map(digit).collect::<Option<Vec<_>>>().filter(|digits| !digits.is_empty())
}

pub(crate) fn unspaced(text: &str) -> String {
    // A hyphen before the digits is a minus sign.
    let separators: &[char] = if text.starts_with('-') { &[' ', ','] } else { &[' ', ',', '-'] };
    text.replace(separators, "")
}
