//! The one place that reads what people type, at a prompt, in a flag or in an address.
//!
//! Every function forgives full-width characters, case and stray spaces. A refusal is a sentence
//! that names the cause and is safe to print.

use std::num::NonZeroUsize;

use matchpair_core::GameCode;
use matchpair_core::baseball::{Clock, Clue, Digits, Guess, GuessError, Level, Score};
use matchpair_core::pairs::{Letter, Letters, Pos, RulesError, Size, Trials};

use crate::words::clock_keyword;

/// Longer lines are refused.
pub const MAX_LINE_BYTES: usize = 4096;

/// What the keys A to Z send under Korean input.
const KOREAN_KEYS: &str = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
const LONGEST_ECHO: usize = 24;

/// The ASCII character that a key was meant to send, where an input method got in the way.
fn meant(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        '×' => 'x',
        '、' => ',',
        'ㅃ' => 'Q',
        _ if character.is_whitespace() => ' ',
        _ if character.is_ascii() => character,
        _ => (KOREAN_KEYS.chars().zip('a'..='z'))
            .find_map(|(jamo, letter)| (jamo == character).then_some(letter))
            .unwrap_or(character),
    }
}

/// Plain characters in lower case, with no space at either end.
fn tidy(text: &str) -> String {
    text.chars().map(|c| meant(c).to_ascii_lowercase()).collect::<String>().trim_ascii().into()
}

/// Printable ASCII, with one character for each of the text's.
pub(crate) fn harmless(text: &str) -> String {
    let printable = |c: char| if c == ' ' || c.is_ascii_graphic() { c } else { '?' };
    text.chars().map(meant).map(printable).collect()
}

/// `reason`, after a short and harmless echo of what was typed.
pub(crate) fn refusal(typed: &str, reason: &str) -> String {
    let mut echo = harmless(typed);
    if echo.len() > LONGEST_ECHO {
        echo.truncate(LONGEST_ECHO - 3);
        echo += "...";
    }
    let advice = if typed.is_ascii() { "" } else { " Is an input method on?" };
    format!("\"{echo}\" {reason}{advice}")
}

/// A submitted line, tidied for the functions below.
pub(crate) fn line(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_LINE_BYTES {
        return Err("That line is too long: the limit is 4 KB.".into());
    }
    str::from_utf8(bytes).map(tidy).map_err(|_| "That line is not UTF-8 text.".into())
}

/// A whole number, where any that is negative or huge reads as 0 or 255.
fn whole_number(text: &str) -> Option<u8> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(if digits.len() < text.len() { 0 } else { digits.parse().unwrap_or(u8::MAX) })
}

pub(crate) fn fields<'a>(text: &'a str, separators: &'a str) -> Vec<&'a str> {
    text.split(|c| separators.chars().any(|separator| separator == c))
        .filter(|field| !field.is_empty())
        .collect()
}

fn unspaced(text: &str) -> String {
    text.chars().filter(|c| !matches!(c, ' ' | ',')).collect()
}

/// A menu entry of 1 to `entries`.
pub(crate) fn option(text: &str, entries: usize) -> Result<usize, String> {
    let advice = format!("Type a number from 1 to {entries}.");
    match whole_number(text).map(usize::from) {
        Some(number) if (1..=entries).contains(&number) => Ok(number),
        _ if text.is_empty() => Err(advice),
        _ => Err(refusal(text, &format!("is not on the menu. {advice}"))),
    }
}

/// An answer to the row prompt: a row, and perhaps a column.
pub(crate) fn row(text: &str, size: Size) -> Result<(u8, Option<u8>), String> {
    const EXAMPLE: &str = "Type a row, or a row and a column with a space between, like 1 2.";
    match fields(text, " ,;()[]")[..] {
        [row] => index(row, "row", size.rows()).map(|row| (row, None)).map_err(|refusal| match row
            .as_bytes()
        {
            [row @ b'1'..=b'9', column @ b'1'..=b'9'] => format!(
                "{refusal} For a row and a column, put a space between: {} {}.",
                char::from(*row),
                char::from(*column),
            ),
            _ => refusal,
        }),
        [row, column] => Ok((index(row, "row", size.rows())?, Some(self::column(column, size)?))),
        _ => Err(EXAMPLE.into()),
    }
}

pub(crate) fn column(text: &str, size: Size) -> Result<u8, String> {
    index(text, "column", size.columns())
}

/// A row and a column together.
pub(crate) fn position(text: &str, size: Size) -> Option<Pos> {
    let (row, column) = row(text, size).ok()?;
    Some(Pos { row, column: column? })
}

fn index(text: &str, axis: &str, count: u8) -> Result<u8, String> {
    let advice = format!("Type a {axis} from 1 to {count}.");
    match whole_number(text) {
        Some(number) if (1..=count).contains(&number) => Ok(number),
        Some(_) => Err(refusal(text, &format!("is off the board. {advice}"))),
        None if text.is_empty() => Err(advice),
        None => Err(refusal(text, &format!("is not a number on the board. {advice}"))),
    }
}

pub(crate) fn pitch(text: &str, digits: Digits) -> Result<Guess, String> {
    Guess::parse(&unspaced(text), digits).map_err(|error| match error {
        GuessError::NotDigit => refusal(text, &format!("is not a number. {error}")),
        _ => error.to_string(),
    })
}

/// The digits of a notepad command.
pub(crate) fn note_digits(text: &str) -> Option<Vec<usize>> {
    let digits = unspaced(text);
    let digit = |c: char| c.to_digit(10).map(|digit| digit as usize);
    digits.chars().map(digit).collect::<Option<Vec<_>>>().filter(|digits| !digits.is_empty())
}

/// A board size: `6`, `4x6` or `4 6`.
pub fn size(text: &str) -> Result<Size, String> {
    let sides: Vec<_> = fields(&tidy(text), " ,x*").into_iter().map(whole_number).collect();
    let size = match sides[..] {
        [Some(side)] => Size::new(side, side),
        [Some(rows), Some(columns)] => Size::new(rows, columns),
        _ => Err(RulesError::Side),
    };
    size.map_err(|error| error.to_string())
}

/// A number of trials.
pub fn trials(text: &str) -> Result<Trials, String> {
    Trials::new(whole_number(&tidy(text)).unwrap_or(0)).map_err(|error| error.to_string())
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
    letters.map_err(|error| error.to_string())
}

/// `easy`, `normal` or `hard`.
pub fn level(text: &str) -> Result<Level, String> {
    let found = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(&tidy(text)));
    found.copied().ok_or_else(|| "The level is easy, normal or hard.".into())
}

/// `3` or `4`.
pub fn digits(text: &str) -> Result<Digits, String> {
    let found = Digits::ALL.iter().find(|digits| digits.count().to_string() == tidy(text));
    found.copied().ok_or_else(|| "The number has 3 or 4 digits.".into())
}

/// `game`, `pitch` or `off`.
pub fn clock(text: &str) -> Result<Clock, String> {
    let found = Clock::ALL.iter().find(|&&clock| clock_keyword(clock) == tidy(text));
    found.copied().ok_or_else(|| "The clock is game, pitch or off.".into())
}

/// The innings left in a game on paper.
pub fn innings(text: &str) -> Result<NonZeroUsize, String> {
    tidy(text).parse().map_err(|_| "The innings left are a whole number, 1 or more.".into())
}

/// The seed of a repeatable run.
pub fn seed(text: &str) -> Result<u64, String> {
    tidy(text).parse().map_err(|_| format!("A seed is a whole number from 0 to {}.", u64::MAX))
}

/// A game code, alone, after `Game code:` or at the end of a link.
pub fn code(text: &str) -> Result<GameCode, String> {
    let last = fields(&tidy(text), "#:").pop().unwrap_or_default().parse::<GameCode>();
    last.map_err(|error| error.to_string())
}

/// Clues such as `012=0S1B`, with spaces or commas between them.
pub fn clues(text: &str, digits: Digits) -> Result<Vec<Clue>, String> {
    let clue = |field: &str| {
        let shapeless =
            || refusal(field, "is not a clue. Write the pitch and its score, like 012=0S1B.");
        let (thrown, answer) = field.split_once('=').ok_or_else(shapeless)?;
        let pitch = Guess::parse(thrown, digits)
            .map_err(|error| refusal(field, &format!("is not a clue. {error}")))?;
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
