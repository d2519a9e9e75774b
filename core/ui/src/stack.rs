//! The open screens, and how a [`Nav`] changes them.

use matchpair_core::GameRules;

use crate::blocks::Role;
use crate::bookmark::Bookmark;
use crate::focus::Focus;
use crate::host::{DailyKind, GameKind, Start};
use crate::model::{Deal, SOLO, Variant};
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::text::Change;
use crate::typing::tidy::tidy;
use crate::widgets::Screen;
use crate::{modes, screens};

struct Layer {
    screen: Box<dyn Screen>,
    /// Which of the two games the screen belongs to.
    game: GameKind,
    /// Where the player was in the screen beneath, to return to.
    focus_beneath: Focus,
    /// How the screen was opened. This serves as its bookmark if it has none of its own.
    opened_by: Option<Bookmark>,
}

impl Layer {
    fn bookmark(&self) -> Option<Bookmark> {
        match (self.screen.step(), &self.opened_by) {
            (Some(step), Some(Bookmark::Line(line) | Bookmark::Step(line, _))) => {
                Some(Bookmark::Step(line.clone(), step))
            }
            _ => self.screen.bookmark().or_else(|| self.opened_by.clone()),
        }
    }
}

pub(crate) struct Stack {
    /// Where the player is in the top screen.
    pub(crate) focus: Focus,
    /// Empty once the player has left.
    screens: Vec<Layer>,
    /// Whether the Main Menu lies under Number Baseball's menu. It does not for someone who went
    /// straight there from a shell, so that Quit returns them to the shell.
    has_main_menu: bool,
}

impl Stack {
    pub(crate) fn new(start: Start, session: &mut Session) -> Self {
        let has_main_menu = game_of(start) == GameKind::Pairs || !session.host.can_exit;
        let mut stack = Self { focus: Focus::default(), screens: Vec::new(), has_main_menu };
        stack.start(start, session);
        stack
    }

    pub(crate) fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(|layer| &*layer.screen)
    }

    /// The game under way, on the top screen or beneath it.
    pub(crate) fn game(&self) -> Option<Deal> {
        self.screens.iter().find_map(|layer| layer.screen.game())
    }

    /// A bookmark for each screen, from the first. It is empty for one that cannot be opened again.
    pub(crate) fn bookmarks(&self) -> Vec<String> {
        let screens = self.screens.iter().filter(|layer| !layer.screen.is_pause());
        screens.map(|layer| layer.bookmark().map_or(String::new(), |it| it.to_string())).collect()
    }

    /// Closes every screen, and opens those of the `bookmarks`, which are one to a line, as far as
    /// they can be.
    pub(crate) fn reopen(&mut self, bookmarks: &str, session: &mut Session) -> Change {
        self.save_clock(session);
        self.keep(0);
        let is_whole = bookmarks.split('\n').all(|text| self.follow(text, session).is_some());
        if self.screens.is_empty() {
            self.open_menus(GameKind::Pairs, session);
        } else if !is_whole {
            session.say(Role::Warning, say!(screen_is_gone));
        }
        // A Share screen shares as it opens, but this time the player has not asked for that.
        session.effect = None;
        Change::Screen
    }

    /// Opens the screen of one bookmark over those that are open. `None` if it cannot be opened.
    fn follow(&mut self, bookmark: &str, session: &mut Session) -> Option<()> {
        let bookmark = Bookmark::read(bookmark)?;
        let mut route_of = |line| match self.screens.last_mut()?.screen.submit(line, session) {
            Nav::Open(route) => Some(route),
            _ => None,
        };
        let (route, line) = match &bookmark {
            Bookmark::Line(line) => (route_of(line)?, String::new()),
            Bookmark::Step(line, number) => (route_of(line)?, number.to_string()),
            Bookmark::Route(route, line) => (route.clone(), line.clone()),
        };
        self.try_to_open(route, self.screens.len(), session).ok()?;
        let opened = self.screens.last_mut()?;
        if !line.is_empty() {
            opened.screen.submit(&tidy(&line), session);
        }
        opened.opened_by = Some(bookmark);
        Some(())
    }

    pub(crate) fn game_kind(&self) -> GameKind {
        self.screens.last().map_or(GameKind::Pairs, |layer| layer.game)
    }

    /// How many screens are over the first.
    pub(crate) fn depth(&self) -> usize {
        self.screens.iter().skip(1).filter(|layer| !layer.screen.is_pause()).count()
    }

    /// Whether the top screen is a pause that came while the player was typing a pitch.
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
        let game = game_of(start);
        let (lobby, route) = match start {
            Start::Menu(_) => return self.open_menus(game, session),
            Start::LastPlayed => {
                let last = session.saved.last_played();
                return self.open_menus(last.unwrap_or(game), session);
            }
            Start::Daily(DailyKind::Lock, date) => {
                (None, Route::Daily(modes::practice_of(game), date))
            }
            Start::Daily(_, date) => (None, Route::Daily(modes::main_of(game), date)),
            Start::Code(link) => (None, Route::Link(link)),
            Start::Helper { no_zero } => (None, Route::Helper { no_zero }),
            Start::Versus(_, opponent) => {
                from_its_lobby(Variant::new(opponent.keyword(), session.settings.rules(game)))
            }
            Start::Ladder(rung) => from_its_lobby(modes::rung(rung, &session.saved.records())),
            Start::Lock(grade) => from_its_lobby(Variant::new(SOLO, GameRules::Lock(grade))),
        };
        self.open_menus(game, session);
        for route in lobby.into_iter().chain([route]) {
            self.navigate(Nav::Open(route), session);
        }
        Change::Screen
    }

    /// Gives a tidy `line` to the top screen, and goes where it says.
    pub(crate) fn submit(&mut self, line: &str, session: &mut Session) -> Change {
        let open_before = self.screens.len();
        let change = self.ask(session, |screen, session| Some(screen.submit(line, session)));
        if let Some(opened) = self.screens.get_mut(open_before) {
            opened.opened_by.get_or_insert_with(|| Bookmark::Line(line.into()));
        }
        change
    }

    /// Calls `question` with the top screen, and follows any [`Nav`] that it returns.
    pub(crate) fn ask(
        &mut self,
        session: &mut Session,
        question: impl FnOnce(&mut dyn Screen, &mut Session) -> Option<Nav>,
    ) -> Change {
        let nav = self.screens.last_mut().and_then(|layer| question(&mut *layer.screen, session));
        nav.map_or(Change::Nothing, |nav| self.navigate(nav, session))
    }

    pub(crate) fn save_clock(&mut self, session: &mut Session) {
        if let Some(layer) = self.screens.last_mut() {
            layer.screen.save_clock(session);
        }
    }

    /// Brings the game under way, or else the top screen, up to date with the saved data.
    pub(crate) fn refresh(&mut self, session: &mut Session) -> Change {
        let playing = self.screens.iter().position(|layer| layer.screen.game().is_some());
        let Some(index) = playing.or(self.screens.len().checked_sub(1)) else {
            return Change::Nothing;
        };
        if playing.is_none() {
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
                return Change::Content;
            }
            Nav::Refuse(refusal) => {
                session.say(Role::Bad, refusal);
                return Change::Message;
            }
            Nav::Open(route) => {
                self.save_clock(session);
                return self.open(route, self.screens.len(), session);
            }
            Nav::Replace(route) => {
                // A screen that is open further down is returned to, so that they do not pile up.
                let is_it = |layer: &Layer| layer.bookmark().is_some_and(|it| it.is_of(&route));
                let kept = self.screens.iter().position(is_it).unwrap_or(self.screens.len() - 1);
                return self.open(route, kept, session);
            }
            Nav::Jump(game, route) => {
                self.open_menus(game, session);
                self.open(route, self.screens.len(), session);
            }
            Nav::Back => self.close(self.screens.len() - 1, session),
            Nav::Pass(line) => {
                self.keep(self.screens.len() - 1);
                self.uncover(session);
                self.submit(&line, session);
            }
            Nav::Decide(decision) => {
                self.keep(self.screens.len() - 1);
                self.ask(session, |screen, session| Some(screen.decided(decision, session)));
            }
            Nav::Exit => self.close(0, session),
        }
        Change::Screen
    }

    /// Opens `route` over the first `kept` screens.
    fn open(&mut self, route: Route, kept: usize, session: &mut Session) -> Change {
        match self.try_to_open(route, kept, session) {
            Ok(()) => Change::Screen,
            Err(why) => self.navigate(Nav::Refuse(why), session),
        }
    }

    fn try_to_open(
        &mut self,
        route: Route,
        kept: usize,
        session: &mut Session,
    ) -> Result<(), String> {
        let game = if let Route::Menu(game) = route { game } else { self.game_kind() };
        // A screen with no bookmark of its own takes that of the screen that it replaces, which
        // leads nearest to it.
        let opened_by =
            Bookmark::of_route(&route).or_else(|| self.screens.get(kept)?.opened_by.clone());
        let screen = screens::open(route, kept == 0, session)?;
        self.keep(kept);
        let focus_beneath = std::mem::take(&mut self.focus);
        self.screens.push(Layer { screen, game, focus_beneath, opened_by });
        Ok(())
    }

    fn open_menus(&mut self, game: GameKind, session: &mut Session) -> Change {
        self.save_clock(session);
        self.keep(0);
        if self.has_main_menu && game != GameKind::Pairs {
            self.open(Route::Menu(GameKind::Pairs), 0, session);
        }
        self.open(Route::Menu(game), self.screens.len(), session)
    }

    fn uncover(&mut self, session: &mut Session) {
        if let Some(layer) = self.screens.last_mut() {
            layer.screen.uncovered(session);
        }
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
            self.uncover(session);
        } else if session.host.can_exit {
            session.finish();
            session.say(Role::Text, say!(farewell));
        } else {
            self.open(Route::Goodbye, 0, session);
        }
    }
}

/// The game whose menu is opened beneath the screen that a run starts at.
fn game_of(start: Start) -> GameKind {
    match start {
        Start::Menu(game) | Start::Versus(game, _) => game,
        Start::LastPlayed | Start::Ladder(_) | Start::Daily(DailyKind::Pairs, _) => GameKind::Pairs,
        Start::Helper { .. } | Start::Lock(_) | Start::Daily(..) => GameKind::Baseball,
        Start::Code(link) => modes::game_of(link.code),
    }
}

/// The routes to the menu of a variant's mode, and from there into a game.
fn from_its_lobby(variant: Variant) -> (Option<Route>, Route) {
    (Some(Route::Lobby(modes::of(variant))), Route::StartGame(variant.into()))
}
