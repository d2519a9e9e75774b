//! Paints a view, sending only the cells that differ from the last one.

use std::io;

use crossterm::cursor;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{Clear, ClearType};
use matchpair_ui::View;
use matchpair_ui::blocks::width;
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;

use super::output::Output;
use super::palette::Palette;
use super::style::runs;

#[derive(Default)]
pub(super) struct Painter {
    palette: Palette,
    shown: Buffer,
    /// Whether the terminal may show something else, and must be cleared first.
    is_stale: bool,
    caret: Option<(usize, usize)>,
    captures_mouse: bool,
}

impl Painter {
    pub(super) fn new(palette: Palette) -> Self {
        Self { palette, is_stale: true, ..Self::default() }
    }

    /// Has the next paint start from a cleared screen of this size.
    pub(super) fn resize(&mut self, columns: u16, rows: u16) {
        (self.shown, self.is_stale) = (Buffer::empty(Rect::new(0, 0, columns, rows)), true);
    }

    pub(super) fn paint(&mut self, view: &View) -> io::Result<()> {
        let wanted = self.cells(view);
        let changes = self.shown.diff(&wanted);
        if changes.is_empty() && self.caret == view.caret() && !self.is_stale {
            return Ok(());
        }
        let mut out = Output::default();
        out.command(cursor::Hide)?;
        if self.is_stale {
            out.command(Clear(ClearType::All))?;
        }
        match (self.captures_mouse, view.selectable) {
            (false, false) => out.command(EnableMouseCapture)?,
            (true, true) => out.command(DisableMouseCapture)?,
            _ => {}
        }
        let touch = |(x, y, cell): &(u16, u16, &Cell), next: &(u16, u16, &Cell)| {
            (x + width(cell.symbol()) as u16, *y, cell.style()) == (next.0, next.1, next.2.style())
        };
        for run in changes.chunk_by(touch) {
            let (x, y, first) = run[0];
            out.command(cursor::MoveTo(x, y))?;
            out.text(&String::from_iter(run.iter().map(|(.., cell)| cell.symbol())), first)?;
        }
        if let Some((row, column)) = view.caret() {
            out.command(cursor::MoveTo(column as u16, row as u16))?;
            out.command(cursor::Show)?;
        }
        (self.shown, self.is_stale) = (wanted, false);
        (self.caret, self.captures_mouse) = (view.caret(), !view.selectable);
        out.flush()
    }

    fn cells(&self, view: &View) -> Buffer {
        let mut buffer = Buffer::empty(self.shown.area);
        for (y, line) in (0..buffer.area.height).zip(&view.lines) {
            let runs = line.spans.iter().flat_map(|span| runs(span, self.palette));
            runs.fold(0, |x, (text, style)| buffer.set_stringn(x, y, text, usize::MAX, style).0);
        }
        buffer
    }
}
