//! The open screens, and how a [`Nav`] changes them.

use crate::host::{GameKind, Start};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::screens;
use crate::session::Session;
use crate::view::announcement::Change;
use crate::view::span::Role;

pub(crate) struct Stack {
    /// Empty once the player has left.
    screens: Vec<Box<dyn Screen>>,
    /// Someone who went straight to Number Baseball from a shell returns to the shell.
    has_main_menu: bool,
}

impl Stack {
    pub(crate) fn new(start: Start, session: &mut Session) -> Self {
        let has_main_menu = start.kind() == GameKind::Pairs || !session.host.can_exit;
        let mut stack = Self { screens: Vec::new(), has_main_menu };
        stack.start(start, session);
        stack
    }

    pub(crate) fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(|screen| &**screen)
    }

    pub(crate) fn has_game(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_game())
    }

    pub(crate) fn start(&mut self, start: Start, session: &mut Session) -> Change {
        let route = match start {
            Start::Menu(kind) => return self.open_menus(kind, session),
            Start::Daily(kind) => Route::Daily(kind),
            Start::Code(code) => Route::Code(code),
        };
        self.navigate(Nav::Jump(start.kind(), route), session)
    }

    /// Puts `question` to the top screen, and goes where it says.
    pub(crate) fn ask(
        &mut self,
        session: &mut Session,
        question: &dyn Fn(&mut dyn Screen, &mut Session) -> Option<Nav>,
    ) -> Change {
        let nav = self.screens.last_mut().and_then(|screen| question(&mut **screen, session));
        nav.map_or(Change::Nothing, |nav| self.navigate(nav, session))
    }

    pub(crate) fn save_clock(&mut self, session: &mut Session) {
        if let Some(screen) = self.screens.last_mut() {
            screen.save_clock(session);
        }
    }

    /// Has the game, or else the top screen, look again at what it shows.
    pub(crate) fn refresh(&mut self, session: &mut Session) -> Change {
        let game = self.screens.iter().position(|screen| screen.is_game());
        let Some(index) = game.or(self.screens.len().checked_sub(1)) else {
            return Change::Nothing;
        };
        if game.is_none() {
            session.reload_settings();
        }
        let Some(nav) = self.screens[index].refresh(session) else { return Change::Nothing };
        if matches!(nav, Nav::Stay) {
            return Change::Message;
        }
        self.screens.truncate(index + 1);
        self.navigate(nav, session);
        Change::Screen
    }

    pub(crate) fn navigate(&mut self, nav: Nav, session: &mut Session) -> Change {
        match nav {
            Nav::Stay => return Change::Message,
            Nav::Redraw => {
                if !self.has_game() {
                    self.refresh(session);
                }
                return Change::Page;
            }
            Nav::Refuse(refusal) => {
                session.say(Role::Bad, &refusal);
                return Change::Message;
            }
            Nav::Open(route) => {
                self.save_clock(session);
                return self.open(route, self.screens.len(), session);
            }
            Nav::Replace(route) => return self.open(route, self.screens.len() - 1, session),
            Nav::Jump(kind, route) => {
                self.open_menus(kind, session);
                self.open(route, self.screens.len(), session);
            }
            Nav::Back => self.close(self.screens.len() - 1, session),
            Nav::Pass(line) => {
                self.screens.pop();
                self.ask(session, &|screen, session| Some(screen.submit(&line, session)));
            }
            Nav::Agree => {
                self.screens.pop();
                self.ask(session, &|screen, session| Some(screen.agreed(session)));
            }
            Nav::Exit => self.close(0, session),
        }
        Change::Screen
    }

    /// Opens `route` over the first `kept` screens.
    fn open(&mut self, route: Route, kept: usize, session: &mut Session) -> Change {
        match screens::open(route, session) {
            Ok(screen) => {
                self.screens.truncate(kept);
                self.screens.push(screen);
                Change::Screen
            }
            Err(refusal) => self.navigate(Nav::Refuse(refusal), session),
        }
    }

    fn open_menus(&mut self, kind: GameKind, session: &mut Session) -> Change {
        self.save_clock(session);
        self.screens.clear();
        if self.has_main_menu && kind != GameKind::Pairs {
            self.open(Route::Menu(GameKind::Pairs), 0, session);
        }
        self.open(Route::Menu(kind), self.screens.len(), session)
    }

    /// Closes all but the first `kept` screens.
    fn close(&mut self, kept: usize, session: &mut Session) {
        self.screens.truncate(kept);
        if kept > 0 {
            self.refresh(session);
        } else if session.host.can_exit {
            session.finish();
            session.say(Role::Text, screens::FAREWELL);
        } else {
            self.open(Route::Goodbye, 0, session);
        }
    }
}
