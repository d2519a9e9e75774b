//! Pitches of Number Baseball, with their scores.

use matchpair_core::baseball::{Clue, Score};

use super::span::{Role, Span};
use crate::words::Words;

#[derive(Clone)]
pub struct Scoreboard {
    /// The names of the two sides of a duel, or else none.
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Default)]
pub struct Row {
    /// The inning's number, or a sign in its place. A row that is only there to be typed in has none.
    pub label: Option<Span>,
    /// One for each side.
    pub pitches: Vec<Pitch>,
    /// Whether the coach is speaking of it.
    pub is_lit: bool,
    /// Whether it should be kept in view.
    pub anchor: bool,
    /// Whether it is only there so that the scoreboard keeps its size from one screen to the next.
    pub is_spare: bool,
}

#[derive(Clone, Default)]
pub struct Pitch {
    /// Its digits, or blanks.
    pub digits: Vec<Span>,
    pub clue: Option<Clue>,
    /// A word or two in place of a score.
    pub remark: Option<Span>,
}

/// A few tiles, perhaps with a score, and what they mean.
#[derive(Clone)]
pub struct Example {
    pub tiles: Vec<Span>,
    pub score: Option<Score>,
    pub meaning: String,
}

impl Scoreboard {
    /// One row of blanks, which fill with the digits that are typed.
    pub(crate) fn of_blanks(count: usize) -> Self {
        let pitch = Pitch { digits: vec![Span::new(Role::Blanks, "_"); count], ..Pitch::default() };
        Self { names: Vec::new(), rows: vec![Row { pitches: vec![pitch], ..Row::default() }] }
    }

    /// Lets the rows of the innings to come be left out.
    pub(crate) fn with_empty_rows_spare(mut self) -> Self {
        for row in &mut self.rows {
            row.is_spare = row.pitches.iter().all(|pitch| pitch.digits[0].role == Role::Vacant);
        }
        self
    }
}

/// The lamps that a `score` lights: its strikes, and its balls. A screen reader is told the whole
/// score at the first.
pub(crate) fn lamps_by_kind(score: Score) -> [Vec<Span>; 2] {
    let mut lamps = [
        vec![Span::new(Role::Strike, say!(lamp_strike)); score.strikes.into()],
        vec![Span::new(Role::Ball, say!(lamp_ball)); score.balls.into()],
    ];
    if let Some(first) = lamps.iter_mut().flatten().next() {
        first.name = Some(score.words());
    }
    lamps
}

/// A score in little room: its strikes and then its balls, or the word for an out.
pub fn lamps(score: Score) -> Vec<Span> {
    if score.is_out() {
        vec![Span::new(Role::Out, say!(lamp_out)).named(score.words())]
    } else {
        lamps_by_kind(score).concat()
    }
}
