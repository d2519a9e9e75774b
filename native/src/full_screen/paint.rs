//! Paints a view, sending only the characters that differ from the last one.

use std::io::{self, Write};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, Color, ContentStyle, PrintStyledContent, Stylize};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use matchpair_ui::{Role, Span, View};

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

    pub(super) fn paint(&mut self, view: &View) -> io::Result<()> {
        let wanted: Vec<Vec<Cell>> = view.lines.iter().map(|line| self.cells(line)).collect();
        if self.shown.as_ref() == Some(&wanted) && self.caret == view.caret {
            return Ok(());
        }
        // One write, with the cursor hidden, so that nothing flickers.
        let mut out = Vec::new();
        queue!(out, cursor::Hide)?;
        if self.shown.is_none() {
            queue!(out, Clear(ClearType::All))?;
        }
        match (self.captures_mouse, view.selectable) {
            (false, false) => queue!(out, EnableMouseCapture)?,
            (true, true) => queue!(out, DisableMouseCapture)?,
            _ if self.shown.is_none() => queue!(out, EnableMouseCapture, DisableMouseCapture)?,
            _ => {}
        }
        let shown = self.shown.take().unwrap_or_default();
        for row in 0..shown.len().max(wanted.len()) {
            let [old, new] =
                [&shown, &wanted].map(|lines| lines.get(row).map_or(&[][..], |line| line));
            paint_line(&mut out, row as u16, old, new)?;
        }
        if let Some((row, column)) = view.caret {
            queue!(out, cursor::MoveTo(column as u16, row as u16), cursor::Show)?;
        }
        (self.shown, self.caret, self.captures_mouse) =
            (Some(wanted), view.caret, !view.selectable);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()
    }

    fn cells(&self, line: &[Span]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for span in line {
            let mut style = style(span.role);
            if !self.colour {
                (style.foreground_color, style.background_color) = (None, None);
            }
            if span.selected {
                style.attributes.set(Attribute::Reverse);
            }
            cells.extend(span.text.chars().map(|character| Cell { character, style }));
        }
        cells
    }
}

fn paint_line(out: &mut Vec<u8>, row: u16, old: &[Cell], new: &[Cell]) -> io::Result<()> {
    let differs = |column: &usize| old.get(*column) != new.get(*column);
    let mut columns = (0..new.len()).filter(differs);
    if let Some(first) = columns.next() {
        let last = columns.next_back().unwrap_or(first);
        queue!(out, cursor::MoveTo(first as u16, row))?;
        for run in new[first..=last].chunk_by(|left, right| left.style == right.style) {
            let text: String = run.iter().map(|cell| cell.character).collect();
            queue!(out, PrintStyledContent(run[0].style.apply(text)))?;
        }
    }
    if new.len() < old.len() {
        queue!(out, cursor::MoveTo(new.len() as u16, row), Clear(ClearType::UntilNewLine))?;
    }
    Ok(())
}

/// Only colours that read on both dark and light backgrounds; yellow is never a foreground.
fn style(role: Role) -> ContentStyle {
    let plain = ContentStyle::new();
    match role {
        Role::Strong => plain.bold(),
        Role::Quiet => plain.dim(),
        Role::Frame | Role::Art | Role::Choice => plain.with(Color::DarkCyan),
        Role::Emblem | Role::FaceUp | Role::Bad => plain.with(Color::DarkRed).bold(),
        Role::Good => plain.with(Color::DarkGreen).bold(),
        Role::Warning => plain.with(Color::DarkMagenta).bold(),
        Role::LastTrial => plain.with(Color::Black).on(Color::DarkYellow).underlined(),
        _ => plain,
    }
}
