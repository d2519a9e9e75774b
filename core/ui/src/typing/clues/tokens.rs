//! Splits the text of some clues into pitches, counts and words such as `strike`.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Strike,
    Ball,
    Bull,
    Cow,
    /// The letter alone, which is balls to some and bulls to others.
    B,
    Out,
    /// The letter alone, which is outs beside `S` and `B`, but is also how many draw a peg.
    O,
    HomeRun,
}

#[derive(Clone, PartialEq)]
pub(super) enum Token {
    /// Three digits or more.
    Pitch(String),
    /// Fewer: a count, or the number of a line.
    Figure(Figure),
    /// A count that is spelt out.
    Spelt(u8),
    /// A count of none that cannot stand for a whole score, as `0` can.
    No,
    Unit(Unit),
    /// The end of a line.
    Break,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Figure {
    pub(super) value: u8,
    /// What comes right after it, such as the `.` of a numbered line.
    pub(super) marker: Option<char>,
    /// Whether it comes right after a word, as in `B2`.
    pub(super) is_attached: bool,
}

impl Token {
    pub(super) fn count(&self) -> Option<u8> {
        match *self {
            Self::Figure(Figure { value, .. }) | Self::Spelt(value) => Some(value),
            Self::No => Some(0),
            Self::Pitch(_) | Self::Unit(_) | Self::Break => None,
        }
    }
}

/// Where several fit, the longest is taken.
const WORDS: &[(Token, &[&str])] = &[
    (
        Token::Unit(Unit::Strike),
        &["s", "strike", "strikes", "a", "h", "hit", "hits", "eat", "eats"],
    ),
    (Token::Unit(Unit::Strike), &["스", "스트", "스트라이크"]),
    (Token::Unit(Unit::Ball), &["ball", "balls", "blow", "blows", "bite", "bites", "볼"]),
    (Token::Unit(Unit::Bull), &["bull", "bulls"]),
    (Token::Unit(Unit::Cow), &["c", "cow", "cows"]),
    (Token::Unit(Unit::B), &["b"]),
    (Token::Unit(Unit::O), &["o"]),
    (Token::Unit(Unit::Out), &["out", "outs", "an out", "nothing", "none", "아웃", "낫싱", "낫씽"]),
    (Token::Unit(Unit::HomeRun), &["home run", "homerun", "a home run", "홈런"]),
    (Token::No, &["no", "노"]),
    (Token::Spelt(0), &["zero"]),
    (Token::Spelt(1), &["one", "원"]),
    (Token::Spelt(2), &["two", "투"]),
    (Token::Spelt(3), &["three", "쓰리"]),
    (Token::Spelt(4), &["four", "포"]),
];
/// Before these, `a` means one, and is not the `A` of `1A2B`.
const COUNTABLE: [&str; 7] = ["strike", "ball", "bull", "cow", "hit", "blow", "bite"];

fn is_separator(character: char) -> bool {
    !character.is_ascii_alphanumeric() && (character.is_ascii() || "→⇒·•".contains(character))
}

/// `None` if any of `text` is neither a token nor what parts two of them.
pub(super) fn tokens(text: &str) -> Option<Vec<Token>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let after = if let Some((pitch, rest)) = pitch(rest) {
            let (score, rest) = lamps(rest, pitch.len()).unwrap_or((Vec::new(), rest));
            tokens.push(Token::Pitch(pitch));
            tokens.extend(score);
            rest
        } else if let (digits @ [_, ..], rest) = leading_digits(rest) {
            let before = &text[..text.len() - rest.len() - digits.len()];
            tokens.push(Token::Figure(Figure {
                value: digits.iter().fold(0, |tens, digit| tens * 10 + (digit - b'0')),
                marker: rest.chars().next().filter(|&next| !next.is_whitespace()),
                is_attached: before.ends_with(|last| !is_separator(last)),
            }));
            rest
        } else if let Some(rest) = rest.strip_prefix("and") {
            rest
        } else {
            let (token, rest) = word(rest, tokens.last())?;
            tokens.push(token);
            rest
        };
        rest = after.trim_start_matches(is_separator);
        if after[..after.len() - rest.len()].contains('\n') {
            tokens.push(Token::Break);
        }
    }
    Some(tokens)
}

fn leading_digits(text: &str) -> (&[u8], &str) {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    (&text.as_bytes()[..text.len() - rest.len()], rest)
}

/// The digits of the `123` or `1-2-3` that `text` begins with, and the rest.
pub(super) fn pitch(text: &str) -> Option<(String, &str)> {
    let (digits, mut rest) = leading_digits(text);
    let mut digits = digits.to_vec();
    if digits.len() == 1 {
        while let Some((&[digit], after)) = rest.strip_prefix('-').map(leading_digits) {
            digits.push(digit);
            rest = after;
        }
    }
    (digits.len() >= 3).then(|| (digits.into_iter().map(char::from).collect(), rest))
}

/// The score of a whole row of the scoreboard's lamps, such as `s . .  b b .`, and the rest.
fn lamps(mut text: &str, length: usize) -> Option<(Vec<Token>, &str)> {
    let mut score = Vec::new();
    for (lit, unit) in [("s", Unit::Strike), ("b", Unit::Ball)] {
        let mut count = 0u8;
        for _ in 0..length {
            let row = text.trim_start();
            let lamp = row.split_whitespace().next().filter(|&lamp| lamp == lit || lamp == ".")?;
            (count, text) = (count.saturating_add((lamp == lit).into()), &row[lamp.len()..]);
        }
        score.extend([Token::Spelt(count), Token::Unit(unit)]);
    }
    Some((score, text))
}

fn word<'a>(text: &'a str, previous: Option<&Token>) -> Option<(Token, &'a str)> {
    if let Some(rest) = text.strip_prefix("a ")
        && COUNTABLE.iter().any(|noun| rest.starts_with(noun))
        && previous.and_then(Token::count).is_none()
    {
        return Some((Token::Spelt(1), rest));
    }
    let readings = WORDS.iter().flat_map(|(token, words)| {
        words.iter().filter_map(move |word| Some((token, text.strip_prefix(word)?)))
    });
    readings.min_by_key(|(_, rest)| rest.len()).map(|(token, rest)| (token.clone(), rest))
}
