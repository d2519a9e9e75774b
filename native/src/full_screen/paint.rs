//! Paints a view, sending only the characters that differ from the last one.

use std::io;

use crossterm::cursor;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, ContentStyle};
use crossterm::terminal::{Clear, ClearType};
use matchpair_ui::{Span, View};

use super::colours::style;
use super::output::Output;

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    character: char,
    style: ContentStyle,
}

pub(super) struct Painter {
    colour: bool,
    /// `None` until the screen has been cleared.
    shown: Option<Vec<Vec<Cell>>>,
    caret: Option<(usize, usize)>,
    captures_mouse: bool,
}

impl Painter {
    pub(super) fn new() -> Self {
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self { colour, shown: None, caret: None, captures_mouse: false }
    }

    /// Has the next paint start from a cleared screen.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    pub(super) fn paint(&mut self, view: &View) -> io::Result<()> {
        let wanted: Vec<Vec<Cell>> = view.lines.iter().map(|line| self.cells(line)).collect();
        if self.shown.as_ref() == Some(&wanted) && self.caret == view.caret {
            return Ok(());
        }
        let mut out = Output::default();
        out.command(cursor::Hide)?;
        if self.shown.is_none() {
            out.command(Clear(ClearType::All))?;
        }
        match (self.captures_mouse, view.selectable) {
            (false, false) => out.command(EnableMouseCapture)?,
            (true, true) => out.command(DisableMouseCapture)?,
            _ => {}
        }
        let shown = self.shown.take().unwrap_or_default();
        for row in 0..shown.len().max(wanted.len()) {
            let [old, new] =
                [&shown, &wanted].map(|lines| lines.get(row).map_or(&[][..], |line| line));
            paint_line(&mut out, row as u16, old, new)?;
        }
        if let Some((row, column)) = view.caret {
            out.command(cursor::MoveTo(column as u16, row as u16))?;
            out.command(cursor::Show)?;
        }
        (self.shown, self.caret, self.captures_mouse) =
            (Some(wanted), view.caret, !view.selectable);
        out.flush()
    }

    fn cells(&self, line: &[Span]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for span in line {
            for character in span.text.chars() {
                let mut style = style(span, character);
                if !self.colour {
                    (style.foreground_color, style.background_color) = (None, None);
                }
                if span.selected {
                    style.attributes.set(Attribute::Reverse);
                }
                cells.push(Cell { character, style });
            }
        }
        cells
    }
}

fn paint_line(out: &mut Output, row: u16, old: &[Cell], new: &[Cell]) -> io::Result<()> {
    // Outside ASCII a character need not be one column, so such a line is painted whole.
    if old != new && !old.iter().chain(new).all(|cell| cell.character.is_ascii()) {
        out.command(cursor::MoveTo(0, row))?;
        out.command(Clear(ClearType::UntilNewLine))?;
        return paint_cells(out, new);
    }
    let differs = |column: &usize| old.get(*column) != new.get(*column);
    let mut columns = (0..new.len()).filter(differs);
    if let Some(first) = columns.next() {
        let last = columns.next_back().unwrap_or(first);
        out.command(cursor::MoveTo(first as u16, row))?;
        paint_cells(out, &new[first..=last])?;
    }
    if new.len() < old.len() {
        out.command(cursor::MoveTo(new.len() as u16, row))?;
        out.command(Clear(ClearType::UntilNewLine))?;
    }
    Ok(())
}

fn paint_cells(out: &mut Output, cells: &[Cell]) -> io::Result<()> {
    let mut runs = cells.chunk_by(|left, right| left.style == right.style);
    runs.try_for_each(|run| out.text(run.iter().map(|cell| cell.character).collect(), run[0].style))
}
