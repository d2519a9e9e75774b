//! The pause screen. It hides a timed game, so that the clock can fairly stop.

use std::time::Duration;

use crate::blocks::{Block, Layout, Role, Scene};
use crate::route::Nav;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Offer, Screen, offer};
use crate::words::clock_reading;

/// A screen that covers a timed game, and so stops its clock.
pub(super) struct Pause {
    pub(super) time_left: Duration,
}

fn offers() -> [Offer; 2] {
    [
        Offer::new(Key::new("P", "resume"), say!(key_resume), Nav::Back).into_main(),
        Offer::hidden(Key::enter("resume"), Nav::Back),
    ]
}

impl Screen for Pause {
    fn scene(&self) -> Scene {
        let time = clock_reading(self.time_left);
        Scene {
            layout: Layout::Centred,
            body: vec![Block::centred(Role::Strong, &*time), Block::Gap],
            prompt: say!(pause_prompt),
            keys: offer::buttons(&offers()),
            spoken: say!(pause_spoken, time),
            ..Scene::titled(say!(pause_title))
        }
    }

    fn is_pause(&self) -> bool {
        true
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        // Whatever else was typed is meant for the game.
        offer::obey(&offers(), line, &mut (), session).unwrap_or_else(|| Nav::Pass(line.into()))
    }
}
