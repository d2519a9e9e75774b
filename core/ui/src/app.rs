//! The state machine: it routes each input to a stack of screens, and runs their clock.

use std::time::Duration;

use crate::action::Action;
use crate::games::REFEREE;
use crate::host::{Effect, Input, Setup};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::screens::saved_data;
use crate::session::Session;
use crate::stack::Stack;
use crate::typing::tidy;
use crate::view::announcement::{Announcement, Change};
use crate::view::focus::Focus;
use crate::view::layout::Layout;
use crate::view::line::{Line, Shown};
use crate::view::page::{NARROW, WIDEST};
use crate::view::screenful::View;
use crate::view::span::Role;

/// Long enough for a result to be painted before the coach starts on it.
const JUDGING_DELAY: Duration = Duration::from_millis(50);

/// The whole program, less its input and output. Times are from any steady clock.
pub struct App {
    session: Session,
    stack: Stack,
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
        let start = setup.start;
        let mut session = Session::new(setup, REFEREE);
        let mut app = Self {
            stack: Stack::new(start, &mut session),
            session,
            width: WIDEST,
            height: None,
            now,
            focus: Focus::default(),
            message: Vec::new(),
            player_has_acted: false,
            announcement: Announcement::default(),
            click_was_final: false,
        };
        app.report(Change::Screen);
        app
    }

    /// Runs the clock up to `now`, and then applies `input`.
    pub fn handle(&mut self, input: Input, now: Duration) {
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        if self.has_exited() {
            return;
        }
        let mid_pitch = match input {
            Input::Char(_) => true,
            Input::Enter => false,
            _ => !self.focus.typed.is_empty(),
        };
        let mut change = self.catch_up(&input, elapsed);
        if change == Change::Nothing {
            change = self.ask(&|screen, session| screen.pass_time(elapsed, session));
            self.focus.dropping_pitch |= mid_pitch && change == Change::Screen;
        }
        let applied = match self.host_event(&input) {
            Some(change) => change,
            // It was meant for a game that has just ended, or cannot be seen.
            None if change == Change::Screen || self.is_too_small() => Change::Nothing,
            None => self.player_input(input),
        };
        self.report(applied.max(change));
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
        self.stack.has_game()
    }

    /// Whether the player has left. A browser shows a goodbye screen instead.
    pub fn has_exited(&self) -> bool {
        self.stack.top().is_none()
    }

    /// Retries what storage refused, and takes in what other windows have done, before `input`
    /// can build on anything stale.
    fn catch_up(&mut self, input: &Input, elapsed: Duration) -> Change {
        let can_wait = match input {
            Input::Char(' ') => self.focus.chosen().is_none(),
            Input::Char(_) | Input::Typed(_) | Input::Backspace | Input::Arrow(_) => true,
            Input::Scroll(_) | Input::Resize { .. } | Input::Notice(_) => true,
            // News for a menu would go unseen.
            Input::Cover | Input::Leave => !self.is_playing(),
            _ => false,
        };
        if can_wait && self.time_left().is_none_or(|left| left > elapsed) {
            return Change::Nothing;
        }
        // The notices tell how it went.
        let _ = self.session.library.retry();
        let change = self.stack.refresh(&mut self.session);
        if change == Change::Screen {
            self.focus = Focus::default();
        }
        // Two clocks must not run on one game, so the window that is not in use gives way.
        let is_idle = matches!(input, Input::Tick | Input::Look);
        if change > Change::Nothing && is_idle { change.max(self.cover()) } else { change }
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
                self.stack.save_clock(&mut self.session);
                if self.time_left().is_none() {
                    self.session.judge();
                }
                Change::Nothing
            }
            Input::Look => Change::Nothing,
            Input::Leave => {
                self.stack.save_clock(&mut self.session);
                self.session.finish();
                Change::Nothing
            }
            Input::Cover => self.cover(),
            Input::Open(start) => {
                self.focus = Focus::default();
                self.stack.start(start, &mut self.session)
            }
            Input::Import(file) => {
                saved_data::import(file, &mut self.session);
                self.stack.refresh(&mut self.session);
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
                return self.ask(&|screen, session| Some(screen.escape(session)));
            }
            (Input::Function(key), _) => {
                let line = self.stack.top().and_then(|screen| screen.function_key(key));
                return line.map_or(Change::Nothing, |line| self.submit(line.as_bytes()));
            }
            (Input::Arrow(direction), _) if self.session.host.repaints => {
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
        match tidy::line(bytes) {
            Ok(line) => self.ask(&|screen, session| Some(screen.submit(&line, session))),
            Err(refusal) => self.stack.navigate(Nav::refuse(refusal), &mut self.session),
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
        self.ask(&|screen, session| Some(screen.submit(&action.line.to_ascii_lowercase(), session)))
    }

    fn ask(&mut self, question: &dyn Fn(&mut dyn Screen, &mut Session) -> Option<Nav>) -> Change {
        let change = self.stack.ask(&mut self.session, question);
        if change == Change::Screen {
            self.focus = Focus::default();
        }
        change
    }

    fn cover(&mut self) -> Change {
        self.ask(&|screen, _| screen.time_left().map(|left| Nav::Open(Route::Pause(left))))
    }

    fn time_left(&self) -> Option<Duration> {
        self.stack.top()?.time_left()
    }

    fn layout(&self) -> Option<Layout> {
        let page = self.stack.top()?.page(self.width.max(NARROW));
        Some(Layout::new(page, &self.message, self.width, self.height))
    }

    fn is_too_small(&self) -> bool {
        self.height.is_some() && self.layout().is_some_and(|layout| layout.shortfall().is_some())
    }

    /// Turns what the screens said during one input into the message and the announcement.
    fn report(&mut self, change: Change) {
        for notice in self.session.library.take_notices() {
            self.session.say(Role::Warning, &notice);
        }
        let mut remarks = std::mem::take(&mut self.session.remarks);
        if change == Change::Nothing && remarks.is_empty() {
            return;
        }
        if !self.session.host.repaints {
            return self.print(&remarks, change);
        }
        remarks.retain(|line| line.shown != Shown::InPrint);
        remarks.iter().for_each(|line| self.announcement.speak(&line.to_text()));
        if self.player_has_acted {
            self.message.clear();
        }
        self.message.extend(remarks);
        if let (Change::Screen, Some(screen)) = (change, self.stack.top()) {
            self.announcement.speak(&screen.page(WIDEST).spoken);
        }
        self.scroll_to_latest();
    }

    /// The remarks, the page if it changed, and a prompt. A page that asks nothing is closed.
    fn print(&mut self, remarks: &[Line], change: Change) {
        self.announcement.print_remarks(remarks);
        while let Some(page) = self.stack.top().map(|screen| screen.page(WIDEST)) {
            let asks = !page.asks_nothing;
            self.announcement.print_page(page, change);
            if asks {
                break;
            }
            self.stack.navigate(Nav::Back, &mut self.session);
        }
    }

    fn scroll_to_latest(&mut self) {
        if let Some(layout) = self.height.and_then(|_| self.layout())
            && let Some(line) = layout.body.iter().rposition(|line| line.anchor)
        {
            self.focus.scroll = layout.reveal(line, self.focus.scroll);
        }
    }
}
