//! Finds a sign that could change a score, such as the `<` of `714 <2S`. The readers pass over all
//! punctuation, so a text is accepted only if each sign in it is known to mean nothing.

use super::printed::{is_label, split_at_pitch};
use crate::typing::tidy::is_wordlike;

/// Stops, joints, brackets and quotes; and the two marks that turn a digit into a keycap emoji.
const MEANINGLESS: &str = " .,:;…=-_|/&*#·•→⇒()[]{}「」【】'\"`‘’“”\u{fe0f}\u{20e3}";
/// Numbers in circles, shapes and emoji all come after this.
const FIRST_PICTURE: char = '①';

/// The first unknown sign in a tidy `line`.
pub(super) fn first_unknown(line: &str) -> Option<char> {
    let (bullet, mut rest) = match split_at_pitch(line) {
        Some((before, _, rest)) if is_label(before) => (before, rest),
        None if is_label(line) => return None,
        _ => ("", line.trim_start_matches(|sign| sign >= FIRST_PICTURE && !is_wordlike(sign))),
    };
    let is_bullet = |sign: char| sign >= FIRST_PICTURE || ">+»›".contains(sign);
    let mut unknown = unknown_in(&bullet.replace(is_bullet, ""));
    // Where several clues share a line, each may have the bullet that the first has.
    let is_next_bullet =
        |sign: char| !is_wordlike(sign) && (bullet.contains(sign) || ('①'..='⑳').contains(&sign));
    while let Some((score, _, after)) = split_at_pitch(rest) {
        unknown = unknown.or(unknown_in(score.trim_end_matches(is_next_bullet)));
        rest = after;
    }
    unknown.or(unknown_in(rest))
}

fn unknown_in(text: &str) -> Option<char> {
    let is_unknown = |&(index, sign): &(usize, char)| {
        let (before, after) = (&text[..index], &text[index + sign.len_utf8()..]);
        match sign {
            '!' => after.starts_with('=') || !before.trim_end_matches('!').ends_with(is_wordlike),
            '/' => after.starts_with('='),
            // The head of an arrow.
            '>' => !before.ends_with(['-', '=']),
            _ => !is_wordlike(sign) && !MEANINGLESS.contains(sign),
        }
    };
    text.char_indices().find(is_unknown).map(|(_, sign)| sign)
}
