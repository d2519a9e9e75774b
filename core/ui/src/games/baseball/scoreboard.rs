//! The innings so far: lamps on a screen, and words in print.

use std::ops::Range;

use matchpair_core::baseball::{Clue, Digits, Guess};

use crate::view::keypad::Mark;
use crate::view::line::{Line, Part, Shown, shown};
use crate::view::page::ROOMY;
use crate::view::span::{Role, Span};
use crate::view::table::{Column, Table, side_by_side};
use crate::words::language::Words;

/// A taller scoreboard takes two columns where there is room.
const MOST_ROWS: usize = 11;
/// The inning, the pitch, the strikes, the balls and the word for an out.
const COLUMNS: [Column; 5] = [
    Column::left(0, 4),
    Column::left(0, 5),
    Column::left(1, 7),
    Column::left(2, 7),
    Column::left(1, 3),
];
/// Between two scoreboards, or the two halves of one.
pub(crate) const GAP: usize = 6;

pub(crate) struct Scoreboard<'a> {
    pub(crate) digits: Digits,
    pub(crate) clues: &'a [Clue],
    /// How many rows to draw, if that is more than the clues.
    pub(crate) innings: usize,
    /// Whether the next row waits for a pitch.
    pub(crate) is_live: bool,
    /// The innings that a hint uses, counted from 0.
    pub(crate) lit: &'a [usize],
    pub(crate) notes: [Mark; 10],
}

impl<'a> Scoreboard<'a> {
    /// Just these clues, with no notes.
    pub(crate) fn of(digits: Digits, clues: &'a [Clue]) -> Self {
        Self { digits, clues, innings: 0, is_live: false, lit: &[], notes: [Mark::None; 10] }
    }

    pub(crate) fn lines(&self, width: usize) -> Vec<Line> {
        [shown(Shown::OnScreen, self.lamps(width)), shown(Shown::InPrint, self.in_words())].concat()
    }

    pub(crate) fn in_words(&self) -> Vec<Line> {
        let row = |(inning, clue): (usize, &Clue)| {
            Line::text(format!("{inning:2}  {}  {}", clue.pitch, clue.score.words()))
        };
        (1..).zip(self.clues).map(row).collect()
    }

    fn lamps(&self, width: usize) -> Vec<Line> {
        let count = self.innings.max(self.clues.len());
        if width < ROOMY || count <= MOST_ROWS {
            return self.column(0..count, width);
        }
        let (middle, room) = (count.div_ceil(2), (width - GAP) / 2);
        side_by_side(self.column(0..middle, room), self.column(middle..count, room), GAP)
    }

    /// These innings, counted from 0, under the headings and a rule.
    pub(crate) fn column(&self, innings: Range<usize>, room: usize) -> Vec<Line> {
        let mut lines = self.table(Part::Headings, innings).lines(room);
        let rule = Line::new(Role::Frame, "-".repeat(lines[0].width())).in_part(Part::Rule);
        lines.insert(lines.partition_point(|line| line.part == Part::Headings), rule);
        lines
    }

    /// Every inning, under the `name` of whoever pitched them.
    pub(crate) fn named(&self, name: &str, room: usize) -> Vec<Line> {
        let rows = self.table(Part::Row, 0..self.innings).lines(room);
        let mut title = Table::new(&[COLUMNS[0], Column::left(0, room)]);
        title.row_as(Part::Headings, vec![Line::blank(), Line::new(Role::Strong, name)]);
        [title.lines(rows[0].width()), rows].concat()
    }

    fn table(&self, headings_part: Part, innings: Range<usize>) -> Table {
        let headings =
            [String::new(), say!(heading_pitch), say!(heading_strikes), say!(heading_balls)];
        let mut table = Table::new(&COLUMNS);
        table.row_as(headings_part, headings.map(|text| Line::new(Role::Quiet, text)).into());
        innings.for_each(|index| table.row_as(Part::Row, self.cells(index)));
        table
    }

    fn cells(&self, index: usize) -> Vec<Line> {
        let (inning, length) = (index + 1, self.digits.count());
        let is_next = self.is_live && index == self.clues.len();
        let number = if self.lit.contains(&index) {
            Line::new(Role::Lit, format!("{inning:2} >"))
        } else {
            Line::new(if is_next { Role::Strong } else { Role::Quiet }, format!("{inning:2}"))
        };
        let anchor = self.lit.last().map_or(is_next, |&lit| lit == index);
        let mut cells = vec![Line { anchor, ..number }];
        if let Some(&Clue { pitch, score }) = self.clues.get(index) {
            let mut strikes =
                lamps(Span::new(Role::Strike, say!(lamp_strike)), score.strikes, length);
            // A screen reader is told the whole score at the first lamp.
            strikes[0].name = Some(score.words());
            let balls = lamps(Span::new(Role::Ball, say!(lamp_ball)), score.balls, length);
            cells.extend([self.pitch(pitch), strikes, balls].map(Line::of));
            if score.is_out() {
                cells.push(Line::new(Role::Out, say!(lamp_out)));
            }
        } else if is_next {
            cells.push(Line::text(" ").with(Role::Blanks, "_".repeat(length)));
        }
        cells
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
        [Span::new(Role::Text, " ")].into_iter().chain(pitch.digits().iter().map(digit)).collect()
    }
}

fn lamps(lit: Span, count: u8, length: usize) -> Vec<Span> {
    let lamp = move |index| {
        if index < usize::from(count) { lit.clone() } else { Span::new(Role::Unlit, ".") }
    };
    (0..length).flat_map(move |index| [Span::new(Role::Text, " "), lamp(index)]).skip(1).collect()
}
