//! One file a screen. A screen describes its page, and answers a line with where to go next.

mod banner;
mod baseball_game;
mod baseball_review;
mod code_entry;
mod confirm;
mod credits;
mod daily;
mod difficulty;
mod features;
mod goodbye;
mod help;
mod main_menu;
mod menu;
mod notepad;
mod offers;
mod pairs_game;
mod pairs_review;
mod pause;
mod report;
mod result;
mod saved_data;
mod settings;
mod share;
mod start;
mod stats;
mod welcome;

use std::time::Duration;

pub(crate) use goodbye::goodbye;
pub(crate) use pause::pause;
pub(crate) use saved_data::import;
pub(crate) use start::opening;

use crate::play::Play;
use crate::session::Session;
use crate::view::page::Page;

pub(crate) trait Screen {
    fn page(&self, session: &Session, width: usize) -> Page;

    /// `line` has been tidied: lower case, with no space at either end.
    fn submit(&mut self, line: &str, session: &mut Session) -> Nav;

    fn escape(&mut self, _session: &mut Session) -> Nav {
        Nav::Pop
    }

    /// The line that a function key stands for.
    fn function_key(&self, number: u8) -> Option<&'static str> {
        (number == 1).then_some("?")
    }

    /// Only the top screen is given time, so whatever covers a game stops its clock.
    fn pass_time(&mut self, _elapsed: Duration, _session: &mut Session) -> Option<Nav> {
        None
    }

    fn time_left(&self) -> Option<Duration> {
        None
    }

    /// The game under way on this screen.
    fn play(&self) -> Option<Play> {
        None
    }

    /// The plain console prints a screen that asks nothing, and moves straight on.
    fn asks(&self) -> bool {
        true
    }
}

pub(crate) enum Nav {
    /// Ask again.
    Stay,
    /// Ask again, after saying why.
    Refuse(String),
    /// Ask again, on a page that has changed.
    Redraw,
    Push(Box<dyn Screen>),
    Pop,
    PopThen(Box<Nav>),
    /// Hand this line to the screen beneath.
    PopThenSubmit(String),
    /// Close everything above the Main Menu, and open these.
    OverMainMenu(Vec<Box<dyn Screen>>),
}

impl Nav {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    fn after_closing(self) -> Self {
        Self::PopThen(Box::new(self))
    }
}

/// How much an input changed, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Change {
    Nothing,
    Message,
    Page,
    Screen,
}
