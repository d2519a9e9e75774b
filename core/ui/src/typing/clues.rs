//! Pitches and scores, in the notations that people write.

use matchpair_core::baseball::{Clue, Digits, Guess, Score};

use super::refusal::{Echo, Refusal};
use super::tidy::tidy;

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Strike,
    Ball,
    /// Balls, unless there are cows too: then it is bulls, which are strikes.
    B,
    Cow,
    Out,
    HomeRun,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// Three digits or more.
    Pitch(&'a str),
    /// Fewer.
    Number(&'a str),
    Unit(Unit),
}

/// A word that begins another comes after it.
#[rustfmt::skip]
const WORDS: &[(&str, Option<Token>)] = {
    use Token::Number;
    const fn unit(unit: Unit) -> Option<Token<'static>> {
        Some(Token::Unit(unit))
    }
    const STRIKE: Option<Token> = unit(Unit::Strike);
    const BALL: Option<Token> = unit(Unit::Ball);
    const OUT: Option<Token> = unit(Unit::Out);
    &[
        ("strikes", STRIKE), ("strike", STRIKE), ("bulls", STRIKE), ("bull", STRIKE),
        ("스트라이크", STRIKE), ("스트", STRIKE), ("스", STRIKE),
        ("balls", BALL), ("ball", BALL), ("볼", BALL),
        ("cows", unit(Unit::Cow)), ("cow", unit(Unit::Cow)),
        ("outs", OUT), ("out", OUT), ("nothing", OUT), ("none", OUT), ("아웃", OUT), ("낫싱", OUT),
        ("home run", unit(Unit::HomeRun)), ("homerun", unit(Unit::HomeRun)), ("홈런", unit(Unit::HomeRun)),
        ("zero", Some(Number("0"))), ("no", Some(Number("0"))), ("노", Some(Number("0"))),
        ("one", Some(Number("1"))), ("원", Some(Number("1"))),
        ("two", Some(Number("2"))), ("투", Some(Number("2"))),
        ("three", Some(Number("3"))), ("쓰리", Some(Number("3"))),
        ("four", Some(Number("4"))), ("포", Some(Number("4"))),
        ("and", None),
        ("s", STRIKE), ("a", STRIKE), ("b", unit(Unit::B)), ("c", unit(Unit::Cow)), ("o", OUT),
    ]
};

/// Anything but a letter or a digit only parts one token from the next.
fn tokens(text: &str) -> Result<Vec<Token<'_>>, Refusal> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && (c.is_ascii() || "→⇒·•".contains(c));
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let digits = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let (length, token) = match digits {
            3.. => (digits, Some(Token::Pitch(&rest[..digits]))),
            1.. => (digits, Some(Token::Number(&rest[..digits]))),
            0 => match WORDS.iter().find(|(word, _)| rest.starts_with(word)) {
                Some(&(word, token)) => (word.len(), token),
                None => return Err(Refusal::NotAClue(Echo::of(text))),
            },
        };
        tokens.extend(token);
        rest = rest[length..].trim_start_matches(is_separator);
    }
    Ok(tokens)
}

/// The length of the first pitch in some clues, if it is that of a game.
pub fn clue_length(text: &str) -> Option<Digits> {
    let text = tidy(text);
    let first = text.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() >= 3)?;
    Digits::ALL.iter().copied().find(|digits| digits.count() == first.len())
}

/// Clues such as `012=0S1B`, `012 0A1B`, `012: 0 strikes, 1 ball` or `012 1볼`, one after another.
pub fn clues(text: &str, digits: Digits) -> Result<Vec<Clue>, String> {
    let text = tidy(text);
    let tokens = tokens(&text)?;
    let mut clues = Vec::new();
    for clue in tokens.chunk_by(|_, next| !matches!(next, Token::Pitch(_))) {
        match *clue {
            [Token::Pitch(thrown), ref score @ ..] => {
                let pitch = Guess::parse(thrown, digits)
                    .map_err(|error| Refusal::CluePitch(Echo::of(thrown), error))?;
                // A copied scoreboard has each inning's number before its pitch.
                let next_inning = (clues.len() + 2).to_string();
                let numbered = score
                    .strip_suffix(&[Token::Number(&next_inning)])
                    .filter(|_| tokens[0] == Token::Number("1"));
                clues.push(Clue {
                    pitch,
                    score: read_score(numbered.unwrap_or(score), digits, thrown)?,
                });
            }
            [Token::Number("1")] if tokens.len() > 1 => {}
            _ => return Err(Refusal::NotAClue(Echo::of(&text)).into()),
        }
    }
    Ok(clues)
}

/// `about` is what a refusal quotes.
fn read_score(tokens: &[Token], digits: Digits, about: &str) -> Result<Score, Refusal> {
    let (mut counts, mut rest) = (Vec::new(), tokens);
    let labels_first = matches!(tokens, [Token::Unit(_), Token::Number(_), ..]);
    while !rest.is_empty() {
        rest = match *rest {
            [Token::Number("0" | "00")] | [Token::Number("0"), Token::Number("0")]
                if counts.is_empty() =>
            {
                return Ok(Score { strikes: 0, balls: 0 });
            }
            [Token::Unit(unit), Token::Number(count), ref rest @ ..] if labels_first => {
                counts.push((unit, count.parse().ok()));
                rest
            }
            [Token::Number(count), Token::Unit(unit), ref rest @ ..] => {
                counts.push((unit, count.parse().ok()));
                rest
            }
            [Token::Unit(unit @ (Unit::Out | Unit::HomeRun)), ref rest @ ..] => {
                counts.push((unit, None));
                rest
            }
            [Token::Number(_), ..] => return Err(Refusal::BareScore(Echo::of(about))),
            _ => return Err(Refusal::NoScore(Echo::of(about))),
        };
    }
    add_up(&counts, digits.count() as u8).ok_or_else(|| match counts.is_empty() {
        true => Refusal::NoScore(Echo::of(about)),
        false => Refusal::MixedScore(Echo::of(about)),
    })
}

/// `None` if there are no counts, or they disagree.
fn add_up(counts: &[(Unit, Option<u8>)], length: u8) -> Option<Score> {
    let has_cows = counts.iter().any(|&(unit, _)| unit == Unit::Cow);
    let [mut strikes, mut balls, mut misses] = [None; 3];
    for &(unit, count) in counts {
        let (slot, count) = match unit {
            Unit::Strike => (&mut strikes, count?),
            Unit::B if has_cows => (&mut strikes, count?),
            Unit::Ball | Unit::B | Unit::Cow => (&mut balls, count?),
            Unit::HomeRun => (&mut strikes, length),
            // Some count each digit that is in neither as an out. On its own, any out is a whole one.
            Unit::Out => (&mut misses, count.filter(|_| counts.len() > 1).unwrap_or(length)),
        };
        if slot.replace(count).is_some() {
            return None;
        }
    }
    let score = Score { strikes: strikes.unwrap_or(0), balls: balls.unwrap_or(0) };
    let adds_up = misses.is_none_or(|misses| {
        score.strikes.saturating_add(score.balls).saturating_add(misses) == length
    });
    (adds_up && !counts.is_empty()).then_some(score)
}
