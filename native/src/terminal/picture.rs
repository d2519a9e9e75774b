//! The thing that a screen is played with, which is drawn as large as fits.

use matchpair_ui::blocks::{Block, Line};
use matchpair_ui::text::Writer;

use super::sizes::Size;
use super::{board, calendar, pitches};

#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    /// A board, a scoreboard or a calendar.
    pub(super) block: &'a Block,
    pub(super) writer: Writer,
    pub(super) has_tiles: bool,
}

impl Picture<'_> {
    /// The largest drawing that fits the `room`, if any does.
    pub(super) fn draw(&self, room: Size) -> Option<Vec<Line>> {
        match self.block {
            Block::Board(board) if self.has_tiles => board::draw(board, room),
            Block::Scoreboard(scoreboard) if self.has_tiles => pitches::draw(scoreboard, room),
            Block::Calendar(month) if self.has_tiles => calendar::draw(month, room),
            _ => self.as_text_within(room),
        }
    }

    /// A drawing for where it must scroll, which is no taller than its text. It is empty if it
    /// cannot be shown whole within this `width`.
    pub(super) fn draw_small(&self, width: usize) -> Vec<Line> {
        let room = Size::new(width, self.as_text(true).len());
        self.draw(room).or_else(|| self.as_text_within(room)).unwrap_or_default()
    }

    fn as_text(&self, has_rule: bool) -> Vec<Line> {
        match self.block {
            Block::Scoreboard(scoreboard) => self.writer.scoreboard(scoreboard, has_rule),
            other => self.writer.block(other),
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
