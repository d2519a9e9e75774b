use std::time::Duration;

use super::{Nav, Screen};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, key};
use crate::words::clock_reading;

/// Covers a timed game, which stops its clock.
pub(crate) fn pause(time_left: Duration) -> Nav {
    Nav::push(Pause { time_left })
}

struct Pause {
    time_left: Duration,
}

impl Screen for Pause {
    fn page(&self, _: &Session, _: usize) -> Page {
        let time = clock_reading(self.time_left);
        Page {
            body: vec![Line::text(&*time), Line::blank()],
            prompt: "Resume: ".into(),
            keys: vec![key("P", "Resume")],
            spoken: format!("Paused. {time}. P or Enter resumes."),
            ..Page::titled("Paused")
        }
    }

    fn submit(&mut self, line: &str, _: &mut Session) -> Nav {
        match line {
            "" | "p" => Nav::Pop,
            // Whatever else was typed is meant for the game.
            _ => Nav::PopThenSubmit(line.into()),
        }
    }
}
