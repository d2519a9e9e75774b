//! The open screens, and how a [`Nav`] changes them.

use matchpair_core::GameCode;

use crate::host::{GameKind, Start};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::screens;
use crate::session::Session;
use crate::view::announcement::Change;
use crate::view::focus::Focus;
use crate::view::span::Role;

struct Layer {
    screen: Box<dyn Screen>,
    /// The game whose menu it is, or is reached from.
    kind: GameKind,
    /// Where the player was in the screen beneath, to return to.
    focus_beneath: Focus,
}

pub(crate) struct Stack {
    /// Where the player is in the top screen.
    pub(crate) focus: Focus,
    /// Empty once the player has left.
    screens: Vec<Layer>,
    /// Someone who went straight to Number Baseball from a shell returns to the shell.
    has_main_menu: bool,
}

impl Stack {
    pub(crate) fn new(start: Start, session: &mut Session) -> Self {
        let has_main_menu = start.kind() == GameKind::Pairs || !session.host.can_exit;
        let mut stack = Self { focus: Focus::default(), screens: Vec::new(), has_main_menu };
        stack.start(start, session);
        stack
    }

    pub(crate) fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(|layer| &*layer.screen)
    }

    /// The game under way, on the top screen or beneath it.
    pub(crate) fn game(&self) -> Option<GameCode> {
        self.screens.iter().find_map(|layer| layer.screen.game())
    }

    /// What leads back here, or as near as it can, and any line to send after it.
    pub(crate) fn way_back(&self) -> (Start, String) {
        let start = self.game().map_or(Start::Menu(self.game_kind()), Start::Resume);
        let unsaved = self.screens.iter().find_map(|layer| layer.screen.way_back());
        unsaved.unwrap_or((start, String::new()))
    }

    pub(crate) fn game_kind(&self) -> GameKind {
        self.screens.last().map_or(GameKind::Pairs, |layer| layer.kind)
    }

    /// How many screens are over the first.
    pub(crate) fn depth(&self) -> usize {
        self.screens.iter().skip(1).filter(|layer| !layer.screen.is_pause()).count()
    }

    /// Whether a pause came in the middle of typing.
    pub(crate) fn covers_typing(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|layer| layer.screen.is_pause() && !layer.focus_beneath.typed.is_empty())
    }

    pub(crate) fn go_up(&mut self, session: &mut Session) -> Change {
        if self.depth() == 0 {
            return Change::Nothing;
        }
        self.save_clock(session);
        self.close(self.depth(), session);
        Change::Screen
    }

    pub(crate) fn start(&mut self, start: Start, session: &mut Session) -> Change {
        let route = match start {
            Start::Menu(kind) => return self.open_menus(kind, session),
            Start::Daily(kind) => Route::Daily(kind),
            Start::Code(code) => Route::Code(code),
            Start::Helper { no_zero } => Route::Helper { no_zero },
            Start::Versus(kind, opponent) => {
                self.navigate(Nav::Jump(kind, Route::Versus(kind)), session);
                return self.navigate(Nav::Open(Route::StartGame(kind, opponent.into())), session);
            }
            Start::Resume(code) => {
                match session.saved.unfinished().into_iter().find(|game| game.code == code) {
                    Some(game) => Route::Resume(game),
                    None => return self.open_menus(start.kind(), session),
                }
            }
        };
        self.navigate(Nav::Jump(start.kind(), route), session)
    }

    /// Puts `question` to the top screen, and goes where it says.
    pub(crate) fn ask(
        &mut self,
        session: &mut Session,
        question: &dyn Fn(&mut dyn Screen, &mut Session) -> Option<Nav>,
    ) -> Change {
        let nav = self.screens.last_mut().and_then(|layer| question(&mut *layer.screen, session));
        nav.map_or(Change::Nothing, |nav| self.navigate(nav, session))
    }

    pub(crate) fn save_clock(&mut self, session: &mut Session) {
        if let Some(layer) = self.screens.last_mut() {
            layer.screen.save_clock(session);
        }
    }

    /// Has the game, or else the top screen, look again at what it shows.
    pub(crate) fn refresh(&mut self, session: &mut Session) -> Change {
        let game = self.screens.iter().position(|layer| layer.screen.game().is_some());
        let Some(index) = game.or(self.screens.len().checked_sub(1)) else {
            return Change::Nothing;
        };
        if game.is_none() {
            session.reload_settings();
        }
        let Some(nav) = self.screens[index].screen.refresh(session) else { return Change::Nothing };
        if matches!(nav, Nav::Stay) {
            return Change::Message;
        }
        self.keep(index + 1);
        self.focus.typed.clear();
        self.navigate(nav, session);
        Change::Screen
    }

    pub(crate) fn navigate(&mut self, nav: Nav, session: &mut Session) -> Change {
        match nav {
            Nav::Stay => return Change::Message,
            Nav::Redraw => {
                if self.game().is_none() {
                    self.refresh(session);
                }
                return Change::Page;
            }
            Nav::Refuse(refusal) => {
                session.say(Role::Bad, refusal);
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
                self.keep(self.screens.len() - 1);
                self.ask(session, &|screen, session| Some(screen.submit(&line, session)));
            }
            Nav::Agree => {
                self.keep(self.screens.len() - 1);
                self.ask(session, &|screen, session| Some(screen.agreed(session)));
            }
            Nav::Exit => self.close(0, session),
        }
        Change::Screen
    }

    /// Opens `route` over the first `kept` screens.
    fn open(&mut self, route: Route, kept: usize, session: &mut Session) -> Change {
        let kind = if let Route::Menu(kind) = route { kind } else { self.game_kind() };
        match screens::open(route, session) {
            Ok(screen) => {
                self.keep(kept);
                self.screens.push(Layer {
                    screen,
                    kind,
                    focus_beneath: std::mem::take(&mut self.focus),
                });
                Change::Screen
            }
            Err(refusal) => self.navigate(Nav::Refuse(refusal), session),
        }
    }

    fn open_menus(&mut self, kind: GameKind, session: &mut Session) -> Change {
        self.save_clock(session);
        self.keep(0);
        if self.has_main_menu && kind != GameKind::Pairs {
            self.open(Route::Menu(GameKind::Pairs), 0, session);
        }
        self.open(Route::Menu(kind), self.screens.len(), session)
    }

    fn keep(&mut self, kept: usize) {
        if let Some(lowest) = self.screens.drain(kept..).next() {
            self.focus = lowest.focus_beneath;
        }
    }

    /// Closes all but the first `kept` screens, and shows what is then on top.
    fn close(&mut self, kept: usize, session: &mut Session) {
        self.keep(kept);
        if kept > 0 {
            self.refresh(session);
        } else if session.host.can_exit {
            session.finish();
            session.say(Role::Text, say!(farewell));
        } else {
            self.open(Route::Goodbye, 0, session);
        }
    }
}
