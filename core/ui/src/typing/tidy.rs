//! Tidies a typed line: lower case, no space at either end, and ASCII in place of what a Korean or
//! Chinese input method sent for the same keys.

use crate::host::MAX_LINE_BYTES;

/// What the keys A to Z send under Korean input.
const KOREAN_KEYS: &str = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";

/// The ASCII character that a key was meant to send, where an input method got in the way.
fn meant(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        '×' => 'x',
        '、' => ',',
        '。' => '.',
        'ㅃ' => 'Q',
        _ if character.is_whitespace() => ' ',
        _ if character.is_ascii() => character,
        _ => (KOREAN_KEYS.chars().zip('a'..='z'))
            .find_map(|(jamo, letter)| (jamo == character).then_some(letter))
            .unwrap_or(character),
    }
}

/// Some systems store a Korean syllable as its two or three letters. Unicode numbers the syllables
/// so that they can be worked out from those.
fn with_syllables_joined(text: &str) -> impl Iterator<Item = char> {
    let mut joined: Vec<u32> = Vec::new();
    for letter in text.chars().map(u32::from) {
        match (joined.last_mut(), letter) {
            (Some(first @ 0x1100..=0x1112), 0x1161..=0x1175) => {
                *first = 0xac00 + ((*first - 0x1100) * 21 + letter - 0x1161) * 28
            }
            (Some(syllable @ 0xac00..=0xd7a3), 0x11a8..=0x11c2) => *syllable += letter - 0x11a7,
            _ => joined.push(letter),
        }
    }
    joined.into_iter().filter_map(char::from_u32)
}

/// Plain characters in lower case, with no space at either end.
pub(crate) fn tidy(text: &str) -> String {
    with_syllables_joined(text)
        .map(|c| meant(c).to_ascii_lowercase())
        .collect::<String>()
        .trim()
        .into()
}

/// Whether a character of tidy text is a figure or a letter of any script, and not punctuation, a
/// bullet or an emoji. `char::is_alphanumeric` would also take the bullet `①`.
pub(crate) fn is_wordlike(character: char) -> bool {
    let (alphabets, east_asian) = ('\u{c0}'..'\u{2000}', '\u{3040}'..='\u{d7ff}');
    character.is_ascii_alphanumeric()
        || alphabets.contains(&character)
        || east_asian.contains(&character)
}

/// A submitted line, unless it is too long or is not text.
pub(crate) fn as_text(bytes: &[u8]) -> Result<&str, String> {
    if bytes.len() > MAX_LINE_BYTES {
        return Err(say!(line_too_long));
    }
    str::from_utf8(bytes).map_err(|_| say!(line_not_text))
}

/// A whole number, where any that is negative or huge reads as 0 or 255.
pub(super) fn whole_number(text: &str) -> Option<u8> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(if digits.len() < text.len() { 0 } else { digits.parse().unwrap_or(u8::MAX) })
}

pub(super) fn fields<'a>(text: &'a str, separators: &str) -> Vec<&'a str> {
    text.split(|c| separators.contains(c)).filter(|field| !field.is_empty()).collect()
}
