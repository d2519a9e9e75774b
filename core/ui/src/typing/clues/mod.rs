//! Pitches and scores, in the notations that people write. A misread is worse than a refusal, so
//! every token must be accounted for.

mod printed;
mod sentence;
mod signs;
mod tokens;
pub(crate) mod written;

use matchpair_core::baseball::{Clue, Digits, Guess};
pub(crate) use printed::lone_pitch;
pub(crate) use sentence::every_score;
use tokens::{Figure, Token, Unit};
use written::{Written, interpret};

use super::refusal::{Echo, Refusal};
use super::tidy::{is_wordlike, tidy};
use crate::words::language::Words;

/// A longer text of clues is refused.
pub const MAX_CLUE_BYTES: usize = 64 * 1024;

/// The length of the first pitch in some clues, if it is that of a game.
pub fn clue_length(text: &str) -> Option<Digits> {
    let first = first_pitch(&tidy_lines(&text[..text.floor_char_boundary(MAX_CLUE_BYTES)]))?;
    Digits::ALL.iter().copied().find(|digits| digits.count() == first.len())
}

/// The digits of the first pitch in a tidy text.
pub(crate) fn first_pitch(text: &str) -> Option<String> {
    printed::split_at_pitch(text).map(|(_, digits, _)| digits)
}

/// Clues such as `012=0S1B`, `012 0A1B`, `012: 0 strikes, 1 ball`, `012 1볼` or
/// `0 1 2 - one digit is right but in the wrong place`, one after another.
pub fn clues(text: &str, digits: Digits) -> Result<Vec<Clue>, String> {
    if text.len() > MAX_CLUE_BYTES {
        return Err(say!(clues_too_long));
    }
    read(&tidy_lines(text), digits)
        .and_then(|list| interpret(&list))
        .map_err(|refusal| refusal.words())
}

fn tidy_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(tidy)).join("\n")
}

/// The clues of a tidy text.
pub(crate) fn read(text: &str, digits: Digits) -> Result<Vec<Written>, Refusal> {
    let list = in_short_notation(text, digits).or_else(|refusal| {
        if printed::is_meant(text) { printed::read(text, digits) } else { Err(refusal) }
    })?;
    match text.lines().find_map(signs::first_unknown) {
        Some(sign) => Err(Refusal::UnknownSign(Echo::of(&sign.to_string()))),
        None => Ok(list),
    }
}

/// Whether a tidy `line` has any words of a score, or carries on a sentence that may have.
pub(crate) fn speaks_of_a_score(line: &str) -> bool {
    let is_score = |tokens: Vec<Token>| {
        tokens.contains(&Token::Unit(Unit::Out)) || tokens.iter().any(|it| it.count().is_some())
    };
    !printed::is_label(line)
        && (sentence::speaks_of_a_score(line)
            || tokens::tokens(line.trim_matches(|it| !is_wordlike(it))).is_some_and(is_score))
}

/// Reads clues such as `012=0S1B`. Their lines may be numbered, starting from any inning.
fn in_short_notation(text: &str, digits: Digits) -> Result<Vec<Written>, Refusal> {
    let not_a_clue = || Refusal::NotAClue(Echo::of(text));
    let tokens = tokens::tokens(text).ok_or_else(not_a_clue)?;
    let (mut line_number, tokens) = match &tokens[..] {
        [Token::Figure(first), rest @ ..] if first.value > 0 && !rest.is_empty() => {
            (Some(*first), trimmed(rest))
        }
        all => (None, all),
    };
    let mut list = Vec::new();
    let mut clues = tokens.chunk_by(|_, next| !matches!(next, Token::Pitch(_))).peekable();
    while let Some(clue) = clues.next() {
        let [Token::Pitch(thrown), score @ ..] = clue else { return Err(not_a_clue()) };
        let pitch = Guess::parse(thrown, digits)
            .map_err(|error| Refusal::CluePitch(Echo::of(thrown), error))?;
        line_number =
            line_number.map(|last| Figure { value: last.value.saturating_add(1), ..last });
        let score = match line_number.filter(|_| clues.peek().is_some()) {
            Some(next) => without_line_number(trimmed(score), next),
            None => score,
        };
        // A line's end within a score is refused: what follows may be a clue that has lost its pitch.
        list.push(Written::new(pitch, trimmed(score))?);
    }
    Ok(list)
}

/// The tokens without a line's end before or after them.
fn trimmed(tokens: &[Token]) -> &[Token] {
    let tokens = tokens.strip_prefix(&[Token::Break]).unwrap_or(tokens);
    tokens.strip_suffix(&[Token::Break]).unwrap_or(tokens)
}

/// The tokens between two pitches, without the number of the `next` line if they end with that.
fn without_line_number(tokens: &[Token], next: Figure) -> &[Token] {
    match tokens {
        // Right after a bare figure it could be half of a score, unless it is marked like the first.
        [.., Token::Figure(_), Token::Figure(last)] if last.marker != next.marker => tokens,
        [score @ .., Token::Figure(last)] if last.value == next.value && !last.is_attached => score,
        _ => tokens,
    }
}
