//! The one screen on which any game is played. It saves, hints, pauses and quits.

use std::time::Duration;

use super::elsewhere::catch_up;
use crate::games;
use crate::games::game::{Game, Played};
use crate::kit::offer::{self, Offer};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::{SavedGame, milliseconds};
use crate::saved::unfinished::Standing;
use crate::session::Session;
use crate::view::page::Page;
use crate::view::span::Role;

struct Playing {
    game: Box<dyn Game>,
    /// The game as it was last saved.
    saved: SavedGame,
}

type Command = fn(&mut Playing, &mut Session) -> Nav;

pub(super) fn open(saved: SavedGame, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    let mut playing = Playing { game: games::restore(&saved)?, saved };
    playing.save(session);
    Ok(Box::new(playing))
}

/// Saves `game` as it now stands, and brings `saved` up to date.
pub(super) fn save(game: &dyn Game, saved: &mut SavedGame, session: &mut Session) -> Standing {
    game.save(saved);
    saved.end = game.end();
    session.save(saved, game.score())
}

impl Playing {
    fn offers(&self) -> [Offer<Command>; 4] {
        let offer = |key, label, command: Command| Offer::new(key, label, command);
        [
            offer("H", "Hint", Self::hint),
            offer("?", "Help", |playing, _| Nav::Open(Route::Help(playing.saved.code.rules))),
            offer("Q", "Quit", |_, _| Nav::Open(Route::AskToQuit)),
            offer("P", "Pause", Self::pause).shown_if(self.time_left().is_some()),
        ]
    }

    /// With `Some`, another window had got there first.
    fn save(&mut self, session: &mut Session) -> Option<Nav> {
        let standing = save(&*self.game, &mut self.saved, session);
        self.catch_up(standing, session)
    }

    fn catch_up(&mut self, standing: Standing, session: &mut Session) -> Option<Nav> {
        let nav = catch_up(&mut self.saved, standing, session)?;
        if let Ok(game) = games::restore(&self.saved) {
            self.game = game;
        }
        Some(nav)
    }

    fn after_move(&mut self, session: &mut Session) -> Nav {
        if !session.host.repaints {
            self.game.settle();
        }
        self.save(session).unwrap_or_else(|| match self.saved.end {
            Some(_) => Nav::Replace(Route::Result(self.saved.clone())),
            None => Nav::Redraw,
        })
    }

    fn hint(&mut self, session: &mut Session) -> Nav {
        session.say(Role::Strong, &self.game.hint());
        self.saved.assisted = true;
        self.save(session).unwrap_or(Nav::Stay)
    }

    fn pause(&mut self, _: &mut Session) -> Nav {
        let pause = |left| Nav::Open(Route::Pause(left));
        self.time_left().map_or(Nav::refuse("No clock is running."), pause)
    }
}

impl Screen for Playing {
    fn page(&self, width: usize) -> Page {
        let mut page = self.game.page(games::title(&self.saved), width);
        page.keys.extend(offer::spans(&self.offers()));
        page
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if let Some(command) = offer::chosen(&self.offers(), line) {
            return command(self, session);
        }
        match self.game.play(line, &mut session.remarks) {
            Ok(Played::Move) => self.after_move(session),
            Ok(Played::Note) => self.save(session).unwrap_or(Nav::Stay),
            Ok(Played::Nothing) => Nav::Stay,
            Err(refusal) => Nav::Refuse(refusal),
        }
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        let standing = session.library.standing(&self.saved);
        self.catch_up(standing, session)
    }

    fn escape(&mut self, _: &mut Session) -> Nav {
        if self.game.cancel() { Nav::Stay } else { Nav::Open(Route::AskToQuit) }
    }

    fn agreed(&mut self, session: &mut Session) -> Nav {
        self.game.quit();
        self.after_move(session)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn pass_time(&mut self, elapsed: Duration, session: &mut Session) -> Option<Nav> {
        self.game.pass_time(elapsed);
        self.game.end().map(|_| self.after_move(session))
    }

    fn time_left(&self) -> Option<Duration> {
        self.game.time_left()
    }

    fn save_clock(&mut self, session: &mut Session) {
        // An idle window must not write, or the one in use would take it for a rival.
        if self.time_left().is_some_and(|left| Some(milliseconds(left)) != self.saved.time_left_ms)
        {
            self.save(session);
        }
    }
}
