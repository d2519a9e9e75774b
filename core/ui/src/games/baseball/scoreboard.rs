//! The innings so far: lamps on a screen, and words in print.

use matchpair_core::baseball::{Clue, Digits, Guess, Score};

use crate::view::keypad::Mark;
use crate::view::line::{Line, Part, Shown, shown};
use crate::view::page::ROOMY;
use crate::view::span::{Role, Span};

/// A taller scoreboard takes two columns where there is room.
const MOST_ROWS: usize = 11;
pub(super) const WIDTH: usize = 30;
const HEADINGS: &str = "    Pitch Strikes  Balls";

pub(super) struct Scoreboard<'a> {
    pub(super) digits: Digits,
    pub(super) clues: &'a [Clue],
    /// How many rows to draw, if that is more than the clues.
    pub(super) innings: usize,
    /// Whether the next row waits for a pitch.
    pub(super) is_live: bool,
    /// The innings that a hint uses, counted from 0.
    pub(super) lit: &'a [usize],
    pub(super) notes: [Mark; 10],
}

impl<'a> Scoreboard<'a> {
    /// Just these clues, with no notes.
    pub(super) fn of(digits: Digits, clues: &'a [Clue]) -> Self {
        Self { digits, clues, innings: 0, is_live: false, lit: &[], notes: [Mark::None; 10] }
    }

    pub(super) fn lines(&self, width: usize) -> Vec<Line> {
        [shown(Shown::OnScreen, self.lamps(width)), shown(Shown::InPrint, self.in_words())].concat()
    }

    pub(super) fn in_words(&self) -> Vec<Line> {
        let row = |(inning, clue): (usize, &Clue)| {
            Line::text(format!("{inning:2}  {}  {}", clue.pitch, clue.score))
        };
        (1..).zip(self.clues).map(row).collect()
    }

    fn lamps(&self, width: usize) -> Vec<Line> {
        let count = self.innings.max(self.clues.len());
        if width < ROOMY || count <= MOST_ROWS {
            return self.column(0..count);
        }
        side_by_side(self.column(0..count.div_ceil(2)), self.column(count.div_ceil(2)..count))
    }

    /// The headings and these innings, counted from 0, each [`WIDTH`] wide.
    pub(super) fn column(&self, innings: std::ops::Range<usize>) -> Vec<Line> {
        let headings = Line::new(Role::Quiet, format!("{HEADINGS:WIDTH$}")).in_part(Part::Headings);
        let rule = Line::new(Role::Frame, "-".repeat(WIDTH)).in_part(Part::Rule);
        [headings, rule].into_iter().chain(innings.map(|index| self.row(index))).collect()
    }

    fn row(&self, index: usize) -> Line {
        let (clue, length) = (self.clues.get(index), self.digits.count());
        let is_next = self.is_live && index == self.clues.len();
        let mut line = match self.lit.contains(&index) {
            true => Line::new(Role::Lit, format!("{:2} > ", index + 1)),
            false => Line::new(
                if is_next { Role::Strong } else { Role::Quiet },
                format!("{:2}   ", index + 1),
            ),
        };
        match clue {
            Some(clue) => line.spans.extend(self.pitch(clue.pitch)),
            None if is_next => line.spans.push(Span::new(Role::Blanks, "_".repeat(length))),
            None => {}
        }
        if let Some(Clue { score, .. }) = clue {
            let Score { strikes, balls } = *score;
            line = line.padded_to("    Pitch ".len());
            let first_lamp = line.spans.len();
            line.spans.extend(lamps(Span::new(Role::Strike, "S"), strikes, length));
            line.spans[first_lamp].name = Some(score.to_string());
            line = line.padded_to("    Pitch Strikes  ".len());
            line.spans.extend(lamps(Span::new(Role::Ball, "B"), balls, length));
            if score.is_out() {
                line = line.padded_to(WIDTH - "OUT".len()).with(Role::Out, "OUT");
            }
        }
        let anchor = self.lit.last().map_or(is_next, |&lit| lit == index);
        Line { anchor, rigid: true, part: Part::Row, ..line.padded_to(WIDTH) }
    }

    fn pitch(&self, pitch: Guess) -> Vec<Span> {
        let digit = |&digit: &u8| {
            let role = match self.notes[usize::from(digit)] {
                Mark::None => Role::Strong,
                Mark::Crossed => Role::Crossed,
                Mark::Marked => Role::Marked,
            };
            Span::new(role, digit.to_string())
        };
        pitch.digits().iter().map(digit).collect()
    }
}

fn lamps(lit: Span, count: u8, length: usize) -> impl Iterator<Item = Span> {
    let lamp = move |index| {
        if index < usize::from(count) { lit.clone() } else { Span::new(Role::Unlit, ".") }
    };
    (0..length).flat_map(move |index| [Span::new(Role::Text, " "), lamp(index)]).skip(1)
}

/// Two columns of a scoreboard. The left one is no shorter.
pub(super) fn side_by_side(mut left: Vec<Line>, right: Vec<Line>) -> Vec<Line> {
    for (line, beside) in left.iter_mut().zip(right) {
        line.spans.push(Span::new(Role::Text, "      "));
        line.spans.extend(beside.spans);
        line.anchor |= beside.anchor;
    }
    left
}
