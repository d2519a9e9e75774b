//! Where the player is within a screen: the line being typed, the cursor and the scroll.

use super::cursor;
use super::fitting::FittedPage;
use super::screenful::View;
use crate::action::{Action, Gesture};
use crate::host::{Direction, Input, MAX_LINE_BYTES};

#[derive(Default)]
pub(crate) struct Focus {
    pub(crate) typed: String,
    pub(crate) cursor: Option<Action>,
    pub(crate) cursor_shown: bool,
    pub(crate) scroll: usize,
}

impl Focus {
    /// A click leaves the cursor where it was made, and a move abandons any half-typed one.
    pub(crate) fn click(&mut self, action: &Action) {
        (self.cursor, self.cursor_shown) = (Some(action.clone()), false);
        if action.gesture == Gesture::Pick {
            self.typed.clear();
        }
    }

    /// What Enter or Space would choose.
    pub(crate) fn chosen(&self) -> Option<Action> {
        self.cursor.clone().filter(|_| self.cursor_shown && self.typed.is_empty())
    }

    pub(crate) fn edit(&mut self, input: &Input) {
        match *input {
            Input::Char(' ') if self.typed.is_empty() => {}
            Input::Char(character) => self.type_in(character),
            Input::Typed(text) => {
                self.typed.clear();
                text.chars().for_each(|character| self.type_in(character));
            }
            Input::Point(ref action) => {
                (self.cursor, self.cursor_shown) = (Some(action.clone()), true)
            }
            Input::Backspace => drop(self.typed.pop()),
            Input::Escape => self.typed.clear(),
            _ => {}
        }
    }

    fn type_in(&mut self, character: char) {
        // One character past the limit is enough to have the line refused.
        if self.typed.len() <= MAX_LINE_BYTES {
            self.typed.push(character);
        }
    }

    /// Moves the cursor through the body, or else the notepad and the keys, and returns the name of what it is on.
    /// A body with nothing to choose is scrolled instead.
    pub(crate) fn arrow(&mut self, direction: Direction, fitted: &FittedPage) -> Option<String> {
        let in_body = cursor::stops(&fitted.body);
        let can_scroll = fitted.room.height.is_none() || fitted.greatest_scroll() > 0;
        // A grid of notes, unlike a row of them under its caption, needs Up and Down for itself.
        let scrolls = in_body.is_empty() && can_scroll && fitted.notepad.len() <= 2;
        if scrolls && matches!(direction, Direction::Up | Direction::Down) {
            self.scroll_by(if direction == Direction::Up { -1 } else { 1 }, fitted);
            return None;
        }
        let (from, direction) = (self.cursor.as_ref(), self.cursor_shown.then_some(direction));
        let below = [fitted.notepad.as_slice(), &fitted.keys].concat();
        let span = match cursor::step(&in_body, from, direction) {
            Some(stop) => {
                self.scroll = fitted.reveal(stop.line, self.scroll);
                stop.span
            }
            None => cursor::step(&cursor::stops(&below), from, direction)?.span,
        };
        (self.cursor, self.cursor_shown) = (span.action.clone(), true);
        Some(span.name.as_ref().unwrap_or(&span.text).clone())
    }

    pub(crate) fn scroll_by(&mut self, lines: isize, fitted: &FittedPage) {
        let (greatest, page) = (fitted.greatest_scroll(), fitted.window() as isize);
        let lines = lines.min(page).max(-page);
        self.scroll = self.scroll.min(greatest).saturating_add_signed(lines).min(greatest);
    }

    pub(crate) fn show(&self, fitted: FittedPage) -> View {
        self.with_cursor(fitted).into_view(&self.typed)
    }

    pub(crate) fn show_in_terminal(&self, fitted: FittedPage, height: usize) -> View {
        self.with_cursor(fitted).into_terminal_view(height, self.scroll, &self.typed)
    }

    fn with_cursor(&self, mut fitted: FittedPage) -> FittedPage {
        if self.cursor_shown {
            for line in fitted.body.iter_mut().chain(&mut fitted.notepad).chain(&mut fitted.keys) {
                for span in &mut line.spans {
                    span.selected = span.action.is_some()
                        && span.action == self.cursor
                        && !span.is_for_pointing();
                }
            }
        }
        fitted
    }
}
