//! From the bytes of a file, as any editor may have saved it, to text.

use std::borrow::Cow;

use super::flaw::Flaw;
use crate::host::MAX_FILE_BYTES;

/// More than a real file of the largest size holds. It bounds the memory that a file can take.
const MOST_VALUES: usize = 2_000_000;
const DEEPEST_NESTING: usize = 128;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Flaw::TooLarge);
    }
    // JSON begins with an ASCII character, so a zero byte beside it gives UTF-16 away.
    Ok(match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => Cow::Owned(utf16(bytes, u16::from_le_bytes)?),
        [0xfe, 0xff, ..] | [0, _, ..] => Cow::Owned(utf16(bytes, u16::from_be_bytes)?),
        _ => Cow::Borrowed(str::from_utf8(bytes).map_err(|_| Flaw::NotText)?),
    })
}

/// The text without byte-order marks, or the end-of-file mark that `copy` can leave.
pub(crate) fn json_within(text: &str) -> Result<&str, Flaw> {
    let (mut values, mut depth) = (0, 0usize);
    for byte in text.bytes() {
        match byte {
            b',' => values += 1,
            b'[' | b'{' if depth == DEEPEST_NESTING => return Err(Flaw::TooDeep),
            b'[' | b'{' => (values, depth) = (values + 1, depth + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    match text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{feff}' || c == '\u{1a}') {
        "" => Err(Flaw::Empty),
        _ if values > MOST_VALUES => Err(Flaw::TooManyValues),
        json => Ok(json),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Flaw> {
    let (pairs, []) = bytes.as_chunks() else { return Err(Flaw::NotText) };
    let characters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    characters.collect::<Result<_, _>>().map_err(|_| Flaw::NotText)
}
