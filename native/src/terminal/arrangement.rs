//! A screen that has been laid out: a column of text, one stretch of which can scroll, and perhaps
//! a picture to its left.

use std::ops::Range;

use matchpair_ui::blocks::{Line, Part, Role, split_at_width};
use matchpair_ui::say;

use super::sizes::{blank_lines, side_by_side};
use super::tiles::centred;

/// The fewest lines of the stretch that show at once.
const LEAST_SHOWN: usize = 2;

/// The places of two of a column's five parts, which are the head, the body, the notes, the prompt with
/// the message, and the keys.
pub(super) const BODY: usize = 1;
pub(super) const NOTES: usize = 2;

/// A column of text, of which the `middle` can scroll.
pub(super) struct Column {
    pub(super) top: Vec<Line>,
    pub(super) middle: Vec<Line>,
    pub(super) bottom: Vec<Line>,
    width: usize,
    height: usize,
}

impl Column {
    /// Puts the five parts one under another, with blank lines between them as far as there is room.
    pub(super) fn new(mut parts: [Vec<Line>; 5], width: usize, height: usize) -> Self {
        const GAPS_BY_NEED: [usize; 4] = [1, 0, 3, 2];
        let total: usize = parts.iter().map(Vec::len).sum();
        let is_a_gap = |&after: &usize| {
            !parts[after].is_empty() && parts[after + 1..].iter().any(|it| !it.is_empty())
        };
        let gaps = Vec::from_iter(
            GAPS_BY_NEED.into_iter().filter(is_a_gap).take(height.saturating_sub(total)),
        );
        let is_tiny = total > height && height <= total - parts[BODY].len() + LEAST_SHOWN;
        gaps.into_iter().for_each(|after| parts[after].push(Line::blank()));
        let [top, mut middle, mut notes, asking, keys] = parts;
        // A tiny terminal cannot keep the notes in view, so there they scroll with the body.
        if is_tiny {
            middle.append(&mut notes);
        }
        Self { top, middle, bottom: [notes, asking, keys].concat(), width, height }
    }

    /// How many lines of the middle show at once.
    pub(super) fn shown(&self) -> usize {
        let room = self.height.saturating_sub(self.top.len() + self.bottom.len());
        // If they do not all fit, one line goes to saying that there are more.
        let most =
            if room < self.middle.len() { room.saturating_sub(1).max(LEAST_SHOWN) } else { room };
        most.min(self.middle.len())
    }

    pub(super) fn greatest_scroll(&self) -> usize {
        self.middle.len() - self.shown()
    }

    /// The lines that it takes, with all of its middle or as much as fits.
    pub(super) fn len(&self) -> usize {
        (self.top.len() + self.middle.len() + self.bottom.len()).min(self.height)
    }

    /// The scroll nearest to `scroll` that shows the lines which are `wanted`, clear of any
    /// headings. If not all of them fit, the first ones matter most.
    pub(super) fn revealing(&self, wanted: impl Fn(&Line) -> bool, scroll: usize) -> usize {
        let lines = self.middle.iter().enumerate().rev().filter(|(_, line)| wanted(line));
        lines.fold(scroll.min(self.greatest_scroll()), |scroll, (index, _)| {
            scroll.min(index.saturating_sub(1)).max((index + 1).saturating_sub(self.shown()))
        })
    }

    /// These lines of the middle. The rows of a table or a picture are `rigid`. They are never shown
    /// without their headings, nor those without a row.
    fn with_headings(&self, shown: Range<usize>) -> Vec<Line> {
        let is_filled = |line: &&Line| !line.spans.is_empty();
        let above = self.middle[..=shown.start].iter().rev().filter(is_filled);
        let headings = above.take_while(|it| it.rigid).find(|it| it.part == Part::Headings);
        let mut lines = self.middle[shown].to_vec();
        lines.splice(..usize::from(headings.is_some()), headings.cloned());
        for index in 0..lines.len() {
            let has_a_row = lines[index + 1..].iter().find(is_filled).is_some_and(|it| it.rigid);
            if lines[index].part == Part::Headings && !has_a_row {
                lines[index] = Line::blank();
            }
        }
        lines
    }

    /// Its lines, with these of the middle.
    fn lines(&self, shown: Range<usize>) -> Vec<Line> {
        let total = self.middle.len();
        if shown.len() == total {
            return [&self.top[..], &self.middle, &self.bottom].concat();
        }
        let more = say!(console_more_lines, first = shown.start + 1, last = shown.end, total);
        let more = Line::new(Role::Quiet, centred(split_at_width(&more, self.width).0, self.width));
        [&self.top[..], &self.with_headings(shown), &[more], &self.bottom].concat()
    }
}

pub(super) struct Arrangement {
    /// It has its own margins.
    pub(super) picture: Vec<Line>,
    pub(super) column: Column,
    /// The line and the column of the window at which the `column` starts.
    pub(super) corner: (usize, usize),
    /// What comes under both the picture and the column.
    pub(super) foot: Vec<Line>,
}

impl Arrangement {
    /// The lines of the window at this `scroll`.
    pub(super) fn scrolled(&self, scroll: usize) -> Vec<Line> {
        let (first, room) = (scroll.min(self.column.greatest_scroll()), self.column.height);
        let mut text = self.column.lines(first..first + self.column.shown());
        // In a tiny window with a long message, the prompt and the message matter most.
        let prompt = text.iter().position(|line| line.part == Part::Prompt).unwrap_or(0);
        text.drain(..text.len().saturating_sub(room).min(prompt));
        text.truncate(room);
        self.around(text)
    }

    /// All of the lines, as if the window grew to hold them.
    pub(super) fn unrolled(&self) -> Vec<Line> {
        self.around(self.column.lines(0..self.column.middle.len()))
    }

    fn around(&self, mut text: Vec<Line>) -> Vec<Line> {
        let (top, left) = self.corner;
        text.splice(..0, blank_lines(top));
        let mut lines = side_by_side(self.picture.clone(), text, left);
        lines.extend_from_slice(&self.foot);
        lines
    }
}
