//! Where the player is within a screen: the line being typed, the cursor and the scroll.

use std::cell::Cell;

use crate::action::{Action, Gesture};
use crate::blocks::SKIPPED;
use crate::host::{Controls, Direction, Input, MAX_LINE_BYTES};
use crate::text::cursor;

/// Each open screen has its own, so that going back finds it as it was left.
#[derive(Default)]
pub struct Focus {
    pub(crate) typed: String,
    /// The blank that the next digit goes in, once the player has chosen one. `typed` then has a
    /// character for every blank.
    pub(crate) place: Option<usize>,
    /// What the cursor is on, or was last on.
    pub cursor: Option<Action>,
    /// Whether the cursor can be seen.
    pub cursor_shown: bool,
    /// How far a terminal has scrolled. That is settled when the screen is next drawn, so that it
    /// is laid out only once.
    pub scroll: Cell<usize>,
    /// Whether a terminal has brought the latest move into view.
    pub has_followed: Cell<bool>,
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

    /// Has the next digit go in the blank at `place`. `blanks` is what has been typed in each.
    pub(crate) fn choose_place(&mut self, place: usize, blanks: &[Option<char>]) {
        self.typed = blanks.iter().map(|digit| digit.unwrap_or(SKIPPED)).collect();
        (self.place, self.cursor_shown) = (Some(place), false);
    }

    /// The place that has been chosen, unless what was typed has since been taken or replaced.
    pub(crate) fn place(&self) -> Option<usize> {
        self.place.filter(|&place| place < self.typed.len())
    }

    /// Puts a `character` in the blank at `place`.
    fn put(&mut self, place: usize, character: char) {
        self.typed.replace_range(place..=place, character.encode_utf8(&mut [0; 4]));
    }

    pub(crate) fn edit(&mut self, input: &Input) {
        match (self.place(), input) {
            (Some(place), &Input::Char(digit @ '0'..='9')) => {
                self.put(place, digit);
                let next = self.typed[place..].find(SKIPPED).map(|ahead| place + ahead);
                self.place = next.or(self.typed.find(SKIPPED));
            }
            (Some(place), Input::Backspace) => {
                let is_empty = self.typed[place..].starts_with(SKIPPED);
                let place = if is_empty { place.saturating_sub(1) } else { place };
                self.put(place, SKIPPED);
                self.place = Some(place);
            }
            (place, Input::Char(_) | Input::Typed(_) | Input::Escape) => {
                // Anything but a digit begins a command, to which the blanks do not belong.
                if place.is_some() {
                    self.typed.clear();
                }
                self.place = None;
                self.edit_line(input);
            }
            _ => self.edit_line(input),
        }
    }

    fn edit_line(&mut self, input: &Input) {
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

    /// Moves the cursor through the body, or else the notepad and the keys, and returns the name of
    /// what it is on. Over a body with nothing to choose, Up and Down are left for the host to
    /// scroll by.
    pub(crate) fn arrow(&mut self, direction: Direction, controls: &Controls) -> Option<String> {
        let mut stops = cursor::stops(&controls.body);
        if stops.is_empty() {
            // A grid of notes, unlike a row of them under its caption, needs Up and Down for itself.
            if controls.notes.len() <= 2 && matches!(direction, Direction::Up | Direction::Down) {
                return None;
            }
            stops = cursor::stops(&[&controls.notes[..], &controls.keys].concat());
        }
        let stop = cursor::step(&stops, self.cursor.as_ref(), self.cursor_shown, direction)?;
        (self.cursor, self.cursor_shown) = (Some(stop.action.clone()), true);
        Some(stop.name.clone())
    }
}
