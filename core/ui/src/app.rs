//! The state machine: it routes each input to a stack of screens, and runs their clock.

use std::time::Duration;

use crate::screens::{self, Change, Nav, Screen};
use crate::session::Session;
use crate::view::announcement::Announcement;
use crate::view::focus::Focus;
use crate::view::layout::Layout;
use crate::view::line::Line;
use crate::view::page::{NARROW, WIDEST};
use crate::{Action, Effect, Input, Role, Setup, Start, View, typing};

/// Long enough for a result to be painted before the coach starts on it.
const JUDGING_DELAY: Duration = Duration::from_millis(50);

/// The whole program, less its input and output. Times are from any steady clock.
pub struct App {
    session: Session,
    /// Empty once the player has left.
    screens: Vec<Box<dyn Screen>>,
    width: usize,
    height: Option<usize>,
    now: Duration,
    focus: Focus,
    message: Vec<Line>,
    /// Until the player does something, messages add up, so that none from start-up is missed.
    player_has_acted: bool,
    announcement: Announcement,
    /// Whether the last click turned a piece or changed the screen.
    click_was_final: bool,
}

impl App {
    /// Opens the first screen, in a view of 80 columns and any height.
    pub fn new(setup: Setup, now: Duration) -> Self {
        let Setup { front_end, seed, calendar, storage, start, flags } = setup;
        let mut app = Self {
            session: Session::new(front_end, seed, calendar, storage, flags),
            screens: Vec::new(),
            width: WIDEST,
            height: None,
            now,
            focus: Focus::default(),
            message: Vec::new(),
            player_has_acted: false,
            announcement: Announcement::default(),
            click_was_final: false,
        };
        let change = app.open(start);
        app.report(change);
        app
    }

    /// Runs the clock up to `now`, and then applies `input`.
    pub fn handle(&mut self, input: Input, now: Duration) {
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        let Some(screen) = self.screens.last_mut() else { return };
        let nav = screen.pass_time(elapsed, &mut self.session);
        let mid_pitch = match input {
            Input::Char(_) => true,
            Input::Enter => false,
            _ => !self.focus.typed.is_empty(),
        };
        let mut change = Change::Nothing;
        if let Some(nav) = nav {
            change = self.navigate(nav);
            self.focus.dropping_pitch = mid_pitch;
        }
        let applied = match self.host_event(&input) {
            Some(change) => change,
            // It was meant for a game that has just ended, or cannot be seen.
            None if change == Change::Screen || self.is_too_small() => Change::Nothing,
            None => self.player_input(input),
        };
        self.report(if applied > change { applied } else { change });
        if self.time_left().is_some() && self.is_too_small() {
            let change = self.cover();
            self.report(change);
        }
    }

    /// The current screen. It is empty once the player has left.
    pub fn view(&self) -> View {
        self.layout().map(|layout| self.focus.show(layout)).unwrap_or_default()
    }

    /// What has happened since this was last called: for the plain console, all that it should
    /// print, ending in a prompt; otherwise, sentences for a screen reader.
    pub fn take_announcement(&mut self) -> String {
        self.announcement.take()
    }

    /// What the last input asks of the host.
    pub fn take_effect(&mut self) -> Option<Effect> {
        self.session.effect.take()
    }

    /// When to send [`Input::Tick`] if nothing else happens. `None` means that the host can sleep.
    pub fn deadline(&self) -> Option<Duration> {
        let wait = match self.time_left().map(|left| left.subsec_nanos()) {
            Some(0) => Duration::from_secs(1),
            Some(to_next_second) => Duration::from_nanos(to_next_second.into()),
            None if self.session.has_unjudged() => JUDGING_DELAY,
            None => return None,
        };
        Some(self.now + wait)
    }

    /// The line being typed.
    pub fn typed(&self) -> &str {
        &self.focus.typed
    }

    /// Whether a game is under way, on the current screen or beneath it.
    pub fn is_playing(&self) -> bool {
        self.screens.iter().any(|screen| screen.play().is_some())
    }

    /// Whether the player has left. A browser shows a goodbye screen instead.
    pub fn has_exited(&self) -> bool {
        self.screens.is_empty()
    }

    /// Applies an input that holds whatever is on the screen; `None` for any other.
    fn host_event(&mut self, input: &Input) -> Option<Change> {
        Some(match *input {
            Input::Resize { width, height } => {
                (self.width, self.height) = (width, height);
                self.scroll_to_latest();
                Change::Nothing
            }
            Input::Tick => {
                // The coach never thinks on the player's time.
                if !self.save_running_clock() {
                    self.session.judge();
                }
                Change::Nothing
            }
            Input::Leave => {
                self.save_running_clock();
                self.session.judge();
                Change::Nothing
            }
            Input::Cover => self.cover(),
            Input::Open(start) => {
                self.save_running_clock();
                self.open(start)
            }
            Input::Import(file) => {
                screens::import(file, &mut self.session);
                Change::Page
            }
            Input::Notice(text) => {
                self.session.say(Role::Strong, text);
                Change::Message
            }
            _ => return None,
        })
    }

    fn player_input(&mut self, input: Input) -> Change {
        self.player_has_acted = true;
        if self.focus.drops(&input) {
            return Change::Nothing;
        }
        match (input, self.focus.chosen()) {
            (Input::Enter | Input::Char(' '), Some(action)) => return self.act(&action),
            (Input::Enter, None) => {
                let typed = std::mem::take(&mut self.focus.typed);
                return self.submit(typed.as_bytes());
            }
            (Input::Line(bytes), _) => return self.submit(bytes),
            (Input::Click { action, double }, _) => return self.click(action, double),
            (Input::Escape, _) if self.focus.typed.is_empty() => {
                return self.ask(&|screen, session| screen.escape(session));
            }
            (Input::Function(key), _) => {
                let line = self.screens.last().and_then(|screen| screen.function_key(key));
                return line.map_or(Change::Nothing, |line| self.submit(line.as_bytes()));
            }
            (Input::Arrow(direction), _) if !self.session.is_plain() => {
                let name = self.layout().and_then(|layout| self.focus.arrow(direction, &layout));
                name.iter().for_each(|name| self.announcement.speak(name));
            }
            (Input::Scroll(lines), _) => {
                self.layout().iter().for_each(|layout| self.focus.scroll_by(lines, layout));
            }
            (input, _) => self.focus.edit(&input),
        }
        Change::Nothing
    }

    fn submit(&mut self, bytes: &[u8]) -> Change {
        self.focus.cursor_shown = false;
        match typing::tidy::line(bytes) {
            Ok(line) => self.ask(&|screen, session| screen.submit(&line, session)),
            Err(refusal) => self.navigate(Nav::Refuse(refusal.into())),
        }
    }

    fn click(&mut self, action: Action, double: bool) -> Change {
        if double && self.click_was_final {
            return Change::Nothing;
        }
        let is_pick = action.is_move;
        (self.focus.cursor, self.focus.cursor_shown) = (Some(action.clone()), false);
        if is_pick {
            self.focus.typed.clear();
        }
        let change = self.act(&action);
        self.click_was_final = is_pick || change == Change::Screen;
        change
    }

    fn act(&mut self, action: &Action) -> Change {
        self.ask(&|screen, session| screen.submit(&action.line.to_ascii_lowercase(), session))
    }

    fn ask(&mut self, question: &dyn Fn(&mut dyn Screen, &mut Session) -> Nav) -> Change {
        let Some(screen) = self.screens.last_mut() else { return Change::Nothing };
        let nav = question(screen.as_mut(), &mut self.session);
        self.navigate(nav)
    }

    fn navigate(&mut self, nav: Nav) -> Change {
        match nav {
            Nav::Stay => return Change::Message,
            Nav::Redraw => return Change::Page,
            Nav::Refuse(refusal) => {
                self.session.say(Role::Bad, &refusal);
                return Change::Message;
            }
            Nav::Push(screen) => {
                self.save_running_clock();
                self.screens.push(screen);
            }
            Nav::Pop => drop(self.screens.pop()),
            Nav::PopThen(next) => {
                self.screens.pop();
                self.navigate(*next);
            }
            Nav::OverMainMenu(screens) => drop(self.screens.splice(1.., screens)),
            Nav::PopThenSubmit(line) => {
                self.screens.pop();
                self.submit(line.as_bytes());
            }
        }
        self.focus = Focus::default();
        Change::Screen
    }

    fn open(&mut self, start: Start) -> Change {
        self.screens = screens::opening(start, &mut self.session);
        self.focus = Focus::default();
        Change::Screen
    }

    fn cover(&mut self) -> Change {
        match self.time_left() {
            Some(left) => self.navigate(screens::pause(left)),
            None => Change::Nothing,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        self.screens.last()?.time_left()
    }

    /// Returns whether a clock is running.
    fn save_running_clock(&mut self) -> bool {
        let timed = self.screens.last().filter(|screen| screen.time_left().is_some());
        timed.and_then(|screen| screen.play()).map(|play| self.session.save(play)).is_some()
    }

    fn layout(&self) -> Option<Layout> {
        let page = self.screens.last()?.page(&self.session, self.width.max(NARROW));
        Some(Layout::new(page, &self.message, self.width, self.height))
    }

    fn is_too_small(&self) -> bool {
        self.height.is_some() && self.layout().is_some_and(|layout| layout.shortfall().is_some())
    }

    /// Turns what the screens said during one input into the message and the announcement.
    fn report(&mut self, change: Change) {
        if self.screens.is_empty() {
            self.session.judge();
            self.screens.extend(screens::goodbye(&mut self.session));
        }
        for notice in self.session.library.take_notices() {
            self.session.say(Role::Warning, &notice);
        }
        let remarks = std::mem::take(&mut self.session.remarks);
        if change == Change::Nothing && remarks.is_empty() {
            return;
        }
        if self.session.is_plain() {
            return self.announcement.print(&remarks, change, &mut self.screens, &self.session);
        }
        remarks.iter().for_each(|line| self.announcement.speak(&line.to_text()));
        if self.player_has_acted {
            self.message.clear();
        }
        self.message.extend(remarks);
        if let (Change::Screen, Some(screen)) = (change, self.screens.last()) {
            self.announcement.speak(&screen.page(&self.session, WIDEST).spoken);
        }
        self.scroll_to_latest();
    }

    fn scroll_to_latest(&mut self) {
        if let Some(layout) = self.height.and_then(|_| self.layout())
            && let Some(line) = layout.body.iter().rposition(|line| line.anchor)
        {
            self.focus.scroll = layout.reveal(line, self.focus.scroll);
        }
    }
}
