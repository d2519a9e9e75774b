//! The thing that a screen is played with, which is drawn as large as fits.

use matchpair_ui::Showing;
use matchpair_ui::blocks::{Board, Line, Month, Scoreboard};
use matchpair_ui::text::{Writer, grids, table};

use super::sizes::Size;
use super::{board, calendar, pitches};

#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Board(&'a Board),
    Pitches(&'a Scoreboard),
    Calendar(&'a Month),
}

#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    pub(super) subject: Subject<'a>,
    pub(super) writer: Writer,
    /// What is showing, for the cursor's sake, if the picture can be drawn in tiles.
    pub(super) in_tiles: Option<&'a Showing>,
}

impl Picture<'_> {
    /// The largest drawing that fits the `room`, if any does.
    pub(super) fn draw(&self, room: Size) -> Option<Vec<Line>> {
        match (self.subject, self.in_tiles) {
            (_, None) => self.as_text_within(room),
            (Subject::Board(board), Some(showing)) => board::draw(board, showing, room),
            (Subject::Pitches(scoreboard), _) => pitches::draw(scoreboard, room),
            (Subject::Calendar(month), Some(showing)) => calendar::draw(month, showing, room),
        }
    }

    /// A drawing for where it must scroll, which is no taller than its text. It is empty if it
    /// cannot be shown whole within this `width`.
    pub(super) fn draw_small(&self, width: usize) -> Vec<Line> {
        let room = Size::new(width, self.as_text(true).len());
        self.draw(room).or_else(|| self.as_text_within(room)).unwrap_or_default()
    }

    pub(super) fn as_text(&self, has_rule: bool) -> Vec<Line> {
        let width = self.writer.width();
        match self.subject {
            Subject::Board(board) => self.writer.board(board),
            Subject::Pitches(scoreboard) => self.writer.scoreboard(scoreboard, has_rule),
            Subject::Calendar(month) => table::lines(grids::calendar(month, width), width),
        }
    }

    /// The longest game fits 24 lines only without the rule under its headings.
    fn as_text_within(&self, room: Size) -> Option<Vec<Line>> {
        [true, false]
            .into_iter()
            .map(|has_rule| self.as_text(has_rule))
            .find(|it| Size::of(it).fits(room))
    }
}
