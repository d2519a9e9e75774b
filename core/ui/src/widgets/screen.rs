//! The trait that every screen implements.

use std::time::Duration;

use crate::blocks::Scene;
use crate::bookmark::Bookmark;
use crate::host::Direction;
use crate::model::Deal;
use crate::route::{Decision, Nav};
use crate::session::Session;
use crate::typing::Key;

/// A screen, or a sentence on why it cannot be opened.
pub(crate) type Opened = Result<Box<dyn Screen>, String>;

pub(crate) trait Screen {
    fn scene(&self) -> Scene;

    /// Answers a typed line, which has been tidied to lower case with no space at either end.
    fn submit(&mut self, line: &str, session: &mut Session) -> Nav;

    /// Whether a line keeps its case and its characters, as a file's path must.
    fn takes_lines_as_typed(&self) -> bool {
        false
    }

    /// Takes a pasted `text` whole, if this screen asks for several lines. With `None`, the text
    /// joins the line being typed.
    fn paste(&mut self, _text: &str, _session: &mut Session) -> Option<Nav> {
        None
    }

    /// Brings the screen up to date, as another screen, another window or a new day may have
    /// changed what it shows. If this returns any [`Nav`] but `Stay`, the input that was meant for
    /// the old scene is dropped.
    fn refresh(&mut self, _session: &mut Session) -> Option<Nav> {
        None
    }

    fn escape(&mut self, _session: &mut Session) -> Nav {
        Nav::Back
    }

    /// The line that a function key stands for.
    fn function_key(&self, number: u8) -> Option<String> {
        (number == 1).then(|| "?".into())
    }

    /// The key that an arrow stands for, if it does not move the cursor.
    fn arrow_key(&self, _direction: Direction) -> Option<Key> {
        None
    }

    /// Called when the player has answered a question that this screen opened.
    fn decided(&mut self, _decision: Decision, _session: &mut Session) -> Nav {
        Nav::Stay
    }

    /// The game that is under way here.
    fn game(&self) -> Option<Deal> {
        None
    }

    /// How to open this screen again after a reload. `None` means by typing the line that first
    /// opened it.
    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// The number of the step that it shows, if it has steps. Typing that number goes to the step.
    fn step(&self) -> Option<usize> {
        None
    }

    /// Whether this is the pause screen. The browser's history leaves that out, as it is only a
    /// game with its clues covered.
    fn is_pause(&self) -> bool {
        false
    }

    /// Only the top screen is given time, so whatever covers a game stops its clock.
    fn pass_time(&mut self, _elapsed: Duration, _session: &mut Session) -> Option<Nav> {
        None
    }

    /// How long it is until the computer's next move on this screen, if one is due.
    fn next_move_in(&self) -> Option<Duration> {
        None
    }

    /// The time left, if a clock is running on this screen.
    fn time_left(&self) -> Option<Duration> {
        None
    }

    /// Called when the screen that was over this one has closed.
    fn uncovered(&mut self, _session: &mut Session) {}

    /// Saves a running clock, which changes between moves.
    fn save_clock(&mut self, _session: &mut Session) {}
}
