//! A terminal's window: what it shows, and the inputs that depend on where things lie in it.

use std::time::Duration;

use matchpair_ui::blocks::{Block, Line, Purpose};
use matchpair_ui::text::{NARROW, Writer, cursor, wrap};
use matchpair_ui::{Action, App, Direction, Focus, Input, Showing, View, say};

use super::arrangement::Arrangement;
use super::contents::Contents;
use super::drawing::Drawing;
use super::sizes::Size;
use super::{beside, stacked};

const SMALLEST: Size = Size::new(NARROW, 12);

/// Text keeps this far from the sides of the window, in all, unless that is narrow.
const MARGINS: usize = 4;
const LEAST_WIDTH_WITH_MARGINS: usize = 44;

/// Shows an [`App`] in a terminal. A host gives every input to [`Window::handle`], in place of
/// [`App::handle`], and paints [`Window::view`].
pub struct Window {
    size: Size,
    has_tiles: bool,
    is_too_small: bool,
    /// To find whether the window is too small, a screen must be described. So that is done again only
    /// after a resize, or when [`App::serial`] is no longer this number, and another screen is showing.
    checked: Option<u32>,
}

impl Window {
    /// A window of 80 by 24. Without `has_tiles` it draws in text alone, as it must where there is
    /// no colour.
    pub fn new(has_tiles: bool) -> Self {
        Self { size: Size::new(80, 24), has_tiles, is_too_small: false, checked: None }
    }

    /// Gives the window its size, in columns and lines.
    pub fn resize(&mut self, app: &mut App, width: usize, height: usize, now: Duration) {
        (self.size, self.checked) = (Size::new(width, height), None);
        app.focus().has_followed.set(false);
        self.handle(app, Input::Tick, now);
    }

    /// As [`App::handle`]. Keys and clicks are dropped while the window is too small to play in.
    pub fn handle(&mut self, app: &mut App, input: Input, now: Duration) {
        let _language = app.language().activate();
        let input = match input {
            Input::Tick | Input::Cover | Input::Leave | Input::Notice(_) => input,
            _ if self.is_too_small => Input::Tick,
            // A screen's own use for an arrow holds until the cursor is shown.
            Input::Arrow(direction) if app.focus().cursor_shown || !app.takes_arrow(direction) => {
                self.arrow(app, direction).map_or(Input::Tick, Input::Point)
            }
            Input::Scroll(lines) => {
                self.scroll(app, lines);
                Input::Tick
            }
            other => other,
        };
        let moves_cursor = matches!(input, Input::Point(_));
        app.handle(input, now);
        if moves_cursor && let Some(Arrangement { column, .. }) = self.arrangement(app) {
            let has_cursor = |line: &Line| {
                line.spans
                    .iter()
                    .any(|span| span.action.is_some() && span.action == app.focus().cursor)
            };
            app.focus().scroll.update(|scroll| column.revealing(has_cursor, scroll));
        }
        if self.checked != Some(app.serial()) {
            self.check_size(app, now);
        }
    }

    /// The current screen, as it fills the window. It is scrolled to whatever has just happened.
    pub fn view(&self, app: &App) -> View {
        let _language = app.language().activate();
        let Some(showing) = app.showing() else { return View::default() };
        let contents = self.contents(&showing);
        if let Some(needed) = self.shortfall(&contents) {
            return too_small(needed, self.size);
        }
        let arrangement = self.arrange(&contents, app.focus());
        View::of_lines(arrangement.scrolled(app.focus().scroll.get()), &showing)
    }

    fn contents<'a>(&self, showing: &'a Showing) -> Contents<'a> {
        let has_margins = self.size.width >= LEAST_WIDTH_WITH_MARGINS;
        let writer = Writer::new(self.size.width - if has_margins { MARGINS } else { 0 }, false);
        Contents::new(Drawing { showing, writer, has_tiles: self.has_tiles })
    }

    /// The size that the screen needs, if the window is smaller. A board that is only there to be
    /// looked at is left out instead.
    fn shortfall(&self, contents: &Contents) -> Option<Size> {
        let width = match contents.picture.map(|picture| picture.block) {
            Some(Block::Board(board)) if matches!(board.purpose, Purpose::Play(_)) => board.width(),
            _ => 0,
        };
        let needed = Size { width: width.max(SMALLEST.width), ..SMALLEST };
        (!needed.fits(self.size)).then_some(needed)
    }

    /// Lays out the `contents`, and scrolls to the latest move if that has not yet been done.
    fn arrange(&self, contents: &Contents, focus: &Focus) -> Arrangement {
        let arrangement = beside::arrange(contents, self.size).unwrap_or_else(|| {
            stacked::arrange(contents, self.size, contents.drawing.writer.width())
        });
        if !focus.has_followed.replace(true) {
            focus.scroll.update(|scroll| arrangement.column.revealing(|line| line.anchor, scroll));
        }
        arrangement
    }

    fn arrangement(&self, app: &App) -> Option<Arrangement> {
        let showing = app.showing().filter(|_| !self.is_too_small)?;
        Some(self.arrange(&self.contents(&showing), app.focus()))
    }

    /// No clock runs, and the computer makes no move, in a game that the player cannot see.
    fn check_size(&mut self, app: &mut App, now: Duration) {
        let was_too_small = self.is_too_small;
        self.is_too_small =
            app.showing().is_some_and(|it| self.shortfall(&self.contents(&it)).is_some());
        if self.is_too_small {
            app.handle(Input::Cover, now);
        } else if was_too_small {
            app.handle(Input::Look, now);
        }
        self.checked = Some(app.serial());
    }

    fn scroll(&self, app: &App, lines: isize) {
        if let Some(Arrangement { column, .. }) = self.arrangement(app) {
            // Pages overlap by a line, as headings may cover the first.
            let (greatest, page) = (column.greatest_scroll(), column.shown().max(2) as isize - 1);
            app.focus().scroll.update(|scroll| {
                scroll.min(greatest).saturating_add_signed(lines.clamp(-page, page)).min(greatest)
            });
        }
    }

    /// Returns what the cursor should go to, unless the arrow scrolls or has nowhere to go.
    fn arrow(&self, app: &App, direction: Direction) -> Option<Action> {
        let arrangement = self.arrangement(app)?;
        let focus = app.focus();
        let (scroll, greatest) = (focus.scroll.get(), arrangement.column.greatest_scroll());
        let scrolled = match direction {
            Direction::Up => scroll.min(greatest).checked_sub(1),
            Direction::Down => (scroll < greatest).then_some(scroll + 1),
            Direction::Left | Direction::Right => None,
        };
        let in_middle = cursor::stops(&arrangement.column.middle);
        let scrolls = |stop: &cursor::Stop| in_middle.iter().any(|it| it.action == stop.action);
        let stops = cursor::stops(&arrangement.unrolled());
        let here = stops.iter().find(|stop| focus.cursor.as_ref() == Some(&stop.action));
        let target = cursor::step(&stops, focus.cursor.as_ref(), focus.cursor_shown, direction);
        // What scrolls is seen to its end before the cursor leaves it.
        let is_outside = focus.cursor_shown && here.is_some_and(|here| !scrolls(here));
        match (scrolled, target) {
            (Some(scroll), _) if target.is_none_or(|target| !scrolls(target) && !is_outside) => {
                focus.scroll.set(scroll);
                None
            }
            (_, target) => target.map(|stop| stop.action.clone()),
        }
    }
}

/// Says what size of window is `needed`, within the `window` that there is.
fn too_small(needed: Size, window: Size) -> View {
    let told = say!(console_window_too_small, width = needed.width, height = needed.height);
    let mut lines = wrap(Line::text(told), window.width.max(1));
    // A double-width character cannot be shown in a window of one column.
    lines.retain(|line| line.width() <= window.width.max(1));
    lines.truncate(window.height);
    View { lines, ..View::default() }
}
