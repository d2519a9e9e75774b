//! What a link can carry after its game code. The layout is in `docs/formats.md`, and must never
//! change.

use std::fmt;
use std::str::FromStr;

use crate::code::{CodeError, GameCode, LENGTH};
use crate::outcome::Outcome;
use crate::random::Seeds;

const OUTCOMES: [(char, Outcome); 4] =
    [('W', Outcome::Won), ('L', Outcome::Lost), ('T', Outcome::OutOfTime), ('Q', Outcome::Quit)];

/// A game code, and what its sender added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game.
    pub code: GameCode,
    /// It gives nothing of the answer away.
    pub extra: Extra,
}

/// The part of a link after its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// There is none.
    None,
    /// An invitation to play.
    Dare(Dare),
    /// How the sender did, at this dare.
    Reply(Finish, Dare),
    /// There is something, but it fails its check.
    Damaged,
}

/// What a friend invites one to take on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dare {
    /// They chose the secret.
    Chosen,
    /// They played the game, with this result to beat.
    Played(Finish),
}

/// How one player's game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// How it ended.
    pub outcome: Outcome,
    /// Innings, misses or answers.
    pub score: u16,
    /// Whether they took a hint.
    pub assisted: bool,
    /// Whether they had played it before.
    pub replay: bool,
}

impl Finish {
    /// Greater is better: a win, then one with no help, then a low score. All losses are level.
    pub fn rank(self) -> Option<(bool, i32)> {
        let is_unaided = !self.assisted && !self.replay;
        (self.outcome == Outcome::Won).then_some((is_unaided, -i32::from(self.score)))
    }

    fn read(text: &str) -> Option<Self> {
        let mut ends = OUTCOMES.iter();
        let (outcome, rest) =
            ends.find_map(|&(letter, end)| Some((end, text.strip_prefix(letter)?)))?;
        let score = rest.trim_end_matches(['H', 'R']).parse().ok()?;
        Some(Self { outcome, score, assisted: rest.contains('H'), replay: rest.contains('R') })
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, _) =
            OUTCOMES.iter().find(|entry| entry.1 == self.outcome).ok_or(fmt::Error)?;
        let hinted = if self.assisted { "H" } else { "" };
        write!(f, "{letter}{}{hinted}{}", self.score, if self.replay { "R" } else { "" })
    }
}

impl Dare {
    /// Reads what `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        if text == "C" { Some(Self::Chosen) } else { Finish::read(text).map(Self::Played) }
    }
}

impl fmt::Display for Dare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chosen => f.write_str("C"),
            Self::Played(finish) => finish.fmt(f),
        }
    }
}

impl From<GameCode> for Link {
    fn from(code: GameCode) -> Self {
        Self { code, extra: Extra::None }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.extra {
            Extra::None | Extra::Damaged => return self.code.fmt(f),
            Extra::Dare(dare) => format!("{}-{dare}", self.code),
            Extra::Reply(finish, dare) => format!("{}-{finish}-{dare}", self.code),
        };
        write!(f, "{text}-{:04X}", check(&text))
    }
}

impl FromStr for Link {
    type Err = CodeError;

    /// Whatever has become of the extra part, a sound code is read. Messengers often join what
    /// follows a link to it, so anything after the last check is ignored.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut symbols = text.match_indices(|c: char| c.is_ascii_alphanumeric());
        let end = symbols.nth(LENGTH - 1).map_or(text.len(), |(index, _)| index + 1);
        let (code, rest) = text.split_at(end);
        if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return text.parse::<GameCode>().map(Self::from);
        }
        let (code, rest): (GameCode, _) = (code.parse()?, rest.to_ascii_uppercase());
        let Some(fields) = rest.strip_prefix('-') else { return Ok(code.into()) };
        let mut fields = fields.split('-');
        let [first, second] = [fields.next(), fields.next()].map(Option::unwrap_or_default);
        let reply = Finish::read(first).zip(Dare::read(second));
        let readings =
            [Dare::read(first).map(Extra::Dare), reply.map(|(own, dare)| Extra::Reply(own, dare))];
        let given = format!("{code}{rest}");
        let is_sound = |&extra: &Extra| given.starts_with(&Self { code, extra }.to_string());
        let extra = readings.into_iter().flatten().find(is_sound).unwrap_or(Extra::Damaged);
        Ok(Self { code, extra })
    }
}

/// It catches damage and casual edits. With no server there is no secret, so it cannot stop forgery.
fn check(text: &str) -> u16 {
    text.bytes().fold(0, |sum, byte| Seeds::new(sum << 8 | u64::from(byte)).draw().value()) as u16
}
