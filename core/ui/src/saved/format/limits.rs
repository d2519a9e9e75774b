//! Checks a text before it is parsed, so that no file can take too much memory.

use super::flaw::Flaw;
use crate::host::MAX_FILE_BYTES;

/// More than a real file of the largest size holds.
const MOST_VALUES: usize = 2_000_000;

/// The text without the marks that editors and Windows' `copy` leave at its ends.
pub(crate) fn json_within(text: &str) -> Result<&str, Flaw> {
    match text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{feff}' || c == '\u{1a}') {
        _ if text.len() > MAX_FILE_BYTES => Err(Flaw::TooLarge),
        "" => Err(Flaw::Empty),
        // The host puts a replacement character for bytes that are not text.
        json if json.contains('\0') || json.contains(char::REPLACEMENT_CHARACTER) => {
            Err(Flaw::NotText)
        }
        json if json.matches(',').count() > MOST_VALUES => Err(Flaw::TooManyValues),
        json => Ok(json),
    }
}
