//! The one screen on which any game is played. It saves, hints, pauses and quits.

use std::time::Duration;

use matchpair_core::GameCode;

use super::elsewhere::catch_up;
use super::result;
use crate::games;
use crate::games::game::{Game, Played};
use crate::kit::offer::{
    Offer, {self},
};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::{Attempt, Mode, Origin, milliseconds};
use crate::saved::unfinished::Standing;
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::{Line, Part};
use crate::view::page::{Page, WIDEST};

struct Playing {
    game: Box<dyn Game>,
    /// The game as it was last saved.
    saved: Attempt,
    /// Whether the clock waits for a first move, while the player reads the lesson.
    is_waiting: bool,
    /// The time since the last move.
    idle: Duration,
}

#[derive(Clone, Copy)]
enum Command {
    Hint(Key),
    Run(fn(&mut Playing, &mut Session) -> Nav),
}

pub(super) fn open(saved: Attempt, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    let game = games::restore(&saved)?;
    let is_waiting = game.lesson(WIDEST).is_some() && needs_lesson(&saved, session);
    let mut playing = Playing { game, saved, is_waiting, idle: Duration::ZERO };
    // The computer may be to move, and may end the game.
    match playing.after_move(session) {
        Nav::Replace(Route::Result(saved)) => result::open(saved, session),
        _ => Ok(Box::new(playing)),
    }
}

/// A clock should not run on someone who has never had one, or who has just followed a link.
fn needs_lesson(saved: &Attempt, session: &mut Session) -> bool {
    let Session { host, library, .. } = session;
    host.repaints
        && library.is_kept()
        && (saved.origin != Origin::Menu || !library.has_had_a_clock(saved.game_kind()))
}

/// Saves `game` as it now stands, and brings `saved` up to date.
pub(super) fn save(game: &dyn Game, saved: &mut Attempt, session: &mut Session) -> Standing {
    game.save(saved);
    saved.end = game.end();
    session.save(saved, game.score())
}

impl Playing {
    fn offers(&self) -> Vec<Offer<Command>> {
        let offer = |key, label, run| Offer::new(key, label, Command::Run(run));
        let is_at_stake =
            self.saved.daily().is_some() && !self.saved.replay && !self.saved.assisted;
        let hint = |(key, label): (Key, String)| {
            let is_shown = !label.is_empty();
            let label = if is_at_stake { say!(key_at_stake, label) } else { label };
            Offer::new(key, label, Command::Hint(key)).shown_if(is_shown)
        };
        let mut offers: Vec<_> = self.game.hint_keys().into_iter().map(hint).collect();
        offers.extend([
            offer(Key::HELP, say!(key_help), Self::help),
            offer(Key::QUIT, say!(key_quit), |_, _| Nav::Open(Route::AskToQuit)),
            offer(Key::new("P", "pause"), say!(key_pause), Self::pause)
                .shown_if(self.time_left().is_some()),
        ]);
        offers.extend(
            self.is_waiting.then(|| offer(Key::enter("start"), say!(key_start), Self::start)),
        );
        offers
    }

    /// With `Some`, another window had got there first.
    fn save(&mut self, session: &mut Session) -> Option<Nav> {
        let standing = save(&*self.game, &mut self.saved, session);
        self.catch_up(standing, session)
    }

    fn catch_up(&mut self, standing: Standing, session: &mut Session) -> Option<Nav> {
        let nav = catch_up(&mut self.saved, standing, session)?;
        if let Ok(game) = games::restore(&self.saved) {
            self.is_waiting &= game.lesson(WIDEST).is_some();
            self.game = game;
        }
        Some(nav)
    }

    /// Saves, and has the computer make any moves that it need not be watched making.
    fn after_move(&mut self, session: &mut Session) -> Nav {
        self.idle = Duration::ZERO;
        loop {
            if !session.host.repaints {
                self.game.settle();
            }
            if let Some(nav) = self.save(session) {
                return nav;
            } else if self.saved.end.is_some() {
                return Nav::Replace(Route::Result(self.saved.clone()));
            }
            let is_due =
                self.game.pace().is_some_and(|pace| pace.is_zero() || !session.host.repaints);
            if !is_due || self.game.move_by_itself(&mut session.remarks).is_none() {
                return Nav::Redraw;
            }
        }
    }

    fn hint(&mut self, key: Key, session: &mut Session) -> Nav {
        self.game.hint(key, &mut session.remarks);
        (self.saved.assisted, self.is_waiting) = (true, false);
        self.save(session).unwrap_or(Nav::Stay)
    }

    fn help(&mut self, _: &mut Session) -> Nav {
        let route = if self.saved.kind == Mode::Solo { Route::Help } else { Route::MatchHelp };
        Nav::Open(route(self.saved.code.rules))
    }

    fn start(&mut self, _: &mut Session) -> Nav {
        self.is_waiting = false;
        Nav::Redraw
    }

    fn pause(&mut self, _: &mut Session) -> Nav {
        self.is_waiting = false;
        let pause = |left| Nav::Open(Route::Pause(left));
        self.time_left().map_or(Nav::refuse("No clock is running."), pause)
    }
}

impl Screen for Playing {
    fn page(&self, width: usize) -> Page {
        let mut page = self.game.page(games::title(&self.saved), width);
        if let Some(lesson) = self.game.lesson(width).filter(|_| self.is_waiting) {
            const PAUSED: &str = "Paused. Your first pitch starts the clock.";
            let words: Vec<String> =
                lesson.iter().filter(|line| line.part == Part::Banner).map(Line::to_text).collect();
            page.spoken = format!("{} {} {PAUSED}", page.spoken, words.join(" "));
            (page.tip, page.touch_tip) = (PAUSED.into(), PAUSED.into());
            (page.body, page.notepad, page.message_lines) = (lesson, Vec::new(), 2);
        }
        page.keys.extend(offer::buttons(&self.offers()));
        page
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match offer::chosen(&self.offers(), line) {
            Some(&Command::Hint(key)) => return self.hint(key, session),
            Some(Command::Run(run)) => return run(self, session),
            None if Key::HINT.matches(line) => return Nav::refuse("A match has no hints."),
            None => {}
        }
        match self.game.play(line, &mut session.remarks) {
            Ok(Played::Move) => {
                self.is_waiting = false;
                self.after_move(session)
            }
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

    fn game(&self) -> Option<GameCode> {
        Some(self.saved.code)
    }

    fn holds_clock(&self) -> bool {
        self.is_waiting
    }

    fn pass_time(&mut self, elapsed: Duration, session: &mut Session) -> Option<Nav> {
        if !self.is_waiting {
            self.game.pass_time(elapsed);
        }
        self.idle += elapsed;
        let is_due = self.next_move_in().is_some_and(|wait| wait.is_zero());
        let moved = is_due && self.game.move_by_itself(&mut session.remarks).is_some();
        (moved || self.game.end().is_some()).then(|| self.after_move(session))
    }

    fn next_move_in(&self) -> Option<Duration> {
        Some(self.game.pace()?.saturating_sub(self.idle))
    }

    fn time_left(&self) -> Option<Duration> {
        self.game.time_left().filter(|_| !self.is_waiting)
    }

    fn save_clock(&mut self, session: &mut Session) {
        // An idle window must not write, or the one in use would take it for a rival.
        if self.time_left().is_some_and(|left| Some(milliseconds(left)) != self.saved.time_left_ms)
        {
            self.save(session);
        }
    }
}
