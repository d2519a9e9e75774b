//! The state machine: one input, from the clock to the view.

mod blanks;

use std::time::Duration;

use matchpair_core::GameCode;

use crate::action::{Action, Gesture};
use crate::blocks::{Button, Role};
use crate::feedback::Feedback;
use crate::focus::Focus;
use crate::guard::Guard;
use crate::host::{
    Controls, Direction, Effect, GameKind, Input, MAX_LINE_BYTES, MAX_PASTE_BYTES, Setup,
};
use crate::model::Deal;
use crate::route::{Nav, Route};
use crate::screens::import;
use crate::session::Session;
use crate::showing::Showing;
use crate::stack::Stack;
use crate::text::view::{self, View};
use crate::text::{Change, WIDEST, Writer};
use crate::typing::tidy;
use crate::widgets::Screen;
use crate::words::Language;

/// Long enough for a result to be painted before the coach starts on it.
const JUDGING_DELAY: Duration = Duration::from_millis(50);

/// The whole program, apart from its input and output. A host passes in the time, from any steady
/// clock.
pub struct App {
    session: Session,
    stack: Stack,
    guard: Guard,
    /// The width of [`Self::view`].
    width: usize,
    is_touch: bool,
    now: Duration,
    feedback: Feedback,
    /// Whether the host has said that the screen cannot be seen.
    is_covered: bool,
}

impl App {
    /// Opens the first screen, in a view of 80 columns and any height.
    pub fn new(setup: Setup, now: Duration) -> Self {
        let start = setup.start;
        let mut session = Session::new(setup);
        let _language = session.language.activate();
        let mut app = Self {
            stack: Stack::new(start, &mut session),
            session,
            guard: Guard::default(),
            width: WIDEST,
            is_touch: false,
            now,
            feedback: Feedback::default(),
            is_covered: false,
        };
        app.report(Change::Screen);
        app.feedback.keep_until_read();
        app.session.saved.release();
        app
    }

    /// Runs the clock up to `now`, and then applies `input`.
    pub fn handle(&mut self, input: Input, now: Duration) {
        let _language = self.language().activate();
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        if self.has_exited() {
            return;
        }
        let input = match input {
            Input::Digit(_) if self.is_number_full() => Input::Tick,
            Input::Digit(digit) => Input::Char(digit),
            other => other,
        };
        let is_mid_answer = self.is_mid_answer(&input);
        let leaves_a_game =
            self.is_playing() && matches!(input, Input::Open(_) | Input::Back | Input::Reopen(_));
        let refreshed = self.catch_up(&input, elapsed);
        if leaves_a_game {
            // A message about the game that is being left would seem to be about the next screen.
            self.session.remarks.clear();
            self.feedback.mark_read();
        }
        let timed =
            if refreshed == Change::Nothing { self.run_clock(elapsed) } else { Change::Nothing };
        let change = self.apply(input, refreshed.max(timed), is_mid_answer);
        // A message from start-up stays until the player has done something. One about a move of
        // the computer does not, or they would pile up.
        if self.report(change) && timed == Change::Nothing {
            self.feedback.keep_until_read();
        }

        self.session.saved.release();
    }

    /// The current screen as blocks, for a host to draw. There is none once the player has left.
    /// Some of a block's words are found only as it is drawn, so [activate](Language::activate) the
    /// [language](Self::language) first.
    pub fn showing(&self) -> Option<Showing> {
        let (scene, focus) = (self.stack.top()?.scene().lit(), &self.stack.focus);
        let mut showing = Showing::new(scene, &focus.typed, focus.place());
        if let Some(action) = focus.cursor.clone().filter(|_| focus.cursor_shown) {
            showing.show_cursor(action);
        }
        (showing.message, showing.is_touch) = (self.feedback.message.clone(), self.is_touch);
        Some(showing)
    }

    /// All of the current screen as bare text. It is empty once the player has left.
    pub fn view(&self) -> View {
        let _language = self.language().activate();
        self.showing().map(|showing| View::of(&showing, self.width)).unwrap_or_default()
    }

    /// What has happened since this was last called: for the plain console, all that it should
    /// print, ending in a prompt; otherwise, sentences for a screen reader.
    pub fn take_announcement(&mut self) -> String {
        self.feedback.announcement.take()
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
            None if self.computer_waits() => return None,
            None if self.is_playing() || self.has_exited() => self.stack.top()?.next_move_in()?,
            // Menus and results say how today's puzzles stand.
            None => self.session.calendar.until_tomorrow()?,
        };
        Some(self.now + wait)
    }

    /// The line being typed.
    pub fn typed(&self) -> &str {
        &self.stack.focus.typed
    }

    /// The code of the game that is under way, on the current screen or beneath it.
    pub fn game_under_way(&self) -> Option<GameCode> {
        self.stack.game().map(Deal::code)
    }

    /// Whether there is a [game under way](Self::game_under_way).
    pub fn is_playing(&self) -> bool {
        self.stack.game().is_some()
    }

    /// Whether storage has refused a change, which will be lost if the host closes now.
    pub fn has_unsaved(&self) -> bool {
        self.session.saved.has_unsaved()
    }

    /// Whether the player has left. A browser shows a goodbye screen instead.
    pub fn has_exited(&self) -> bool {
        self.stack.top().is_none()
    }

    /// The language that the screens are in.
    pub fn language(&self) -> Language {
        self.session.language
    }

    /// The game that the current screen belongs to.
    pub fn game(&self) -> GameKind {
        self.stack.game_kind()
    }

    /// How many times [`Input::Back`] can go up.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// A number that changes whenever another screen is shown.
    pub fn serial(&self) -> u32 {
        self.feedback.screens_shown
    }

    /// The bookmarks of the open screens, from the first. Each is a line of text, and
    /// [`Input::Reopen`] opens the same screens from them.
    pub fn bookmarks(&self) -> Vec<String> {
        self.stack.bookmarks()
    }

    /// Where the player is in the current screen.
    pub fn focus(&self) -> &Focus {
        &self.stack.focus
    }

    /// Whether the current screen has a use of its own for an arrow, such as turning a dial.
    pub fn takes_arrow(&self, direction: Direction) -> bool {
        self.stack.top().is_some_and(|top| top.arrow_key(direction).is_some())
            || self.place_beside(direction).is_some()
    }

    fn place_beside(&self, direction: Direction) -> Option<usize> {
        blanks::beside(&self.showing()?, self.focus(), direction)
    }

    fn choose_place(&mut self, place: usize) -> Change {
        let showing = self.showing().filter(|_| self.session.host.repaints);
        if let Some(showing) = showing.filter(|it| it.is_in_blanks() && place < it.blanks.len()) {
            self.stack.focus.choose_place(place, &showing.blanks);
            self.feedback.announcement.speak(&say!(place_short, number = place + 1));
        }
        Change::Nothing
    }

    fn is_number_full(&self) -> bool {
        self.focus().place().is_none()
            && self.showing().is_some_and(|it| self.typed().len() >= it.places())
    }

    /// Enter submits the line being typed. With none it does what is lit or, where the key for an empty
    /// line is shown as Esc, nothing.
    fn enter(&mut self) -> Change {
        let is_idle = self.typed().is_empty() && self.session.host.repaints;
        if let Some(scene) = self.stack.top().filter(|_| is_idle).map(|top| top.scene().lit()) {
            if let Some(action) = scene.main_action() {
                return self.act(action);
            } else if scene.keys.iter().any(Button::shows_the_empty_line) {
                return Change::Nothing;
            }
        }
        let typed = std::mem::take(&mut self.stack.focus.typed);
        let change = self.submit(typed.as_bytes());
        self.answered(None, change)
    }

    /// Whether the player will be in the middle of typing a line once `input` has been taken.
    fn is_mid_answer(&self, input: &Input) -> bool {
        match input {
            Input::Char(_) | Input::Paste(_) => true,
            Input::Enter | Input::Line(_) => false,
            _ => !self.typed().is_empty(),
        }
    }

    /// Retries what storage refused, and takes in what other windows have done, before `input`
    /// can build on anything stale.
    fn catch_up(&mut self, input: &Input, elapsed: Duration) -> Change {
        let can_wait = match input {
            Input::Enter | Input::Line(_) | Input::Click { .. } | Input::Function(_) => false,
            Input::Escape | Input::Tick | Input::Look | Input::Import(_) => false,
            Input::Char(' ') => self.stack.focus.chosen().is_none(),
            // These leave the screen, so only a game has to be brought up to date first.
            Input::Cover | Input::Leave | Input::Open(_) | Input::Back | Input::Reopen(_) => {
                !self.is_playing()
            }
            _ => true,
        };
        if can_wait && self.time_left().is_none_or(|left| left > elapsed) {
            return Change::Nothing;
        }
        // If this fails again, the player is told by a notice.
        let _ = self.session.saved.retry();
        let change = self.stack.refresh(&mut self.session);
        // Two clocks must not run on one game, so the window that is not in use gives way.
        let is_idle = matches!(input, Input::Tick | Input::Look);
        if change > Change::Nothing && is_idle { change.max(self.cover()) } else { change }
    }

    /// Gives the top screen the time that has passed: its clock runs, or the computer moves.
    fn run_clock(&mut self, elapsed: Duration) -> Change {
        if self.computer_waits() {
            return Change::Nothing;
        }
        self.ask(|screen, session| screen.pass_time(elapsed, session))
    }

    /// Applies `input`, and returns how much has changed. `before` is how much the clock or another
    /// window changed just ahead of it.
    fn apply(&mut self, input: Input, before: Change, is_mid_answer: bool) -> Change {
        if before == Change::Screen {
            self.guard.surprise(is_mid_answer, self.now);
        }
        before.max(match self.host_event(&input) {
            Some(change) => change,
            // The player meant this input for a screen that has just gone.
            None if before == Change::Screen => Change::Nothing,
            None => self.player_input(input),
        })
    }

    /// Applies an input that comes from the host and means the same on every screen, such as a
    /// resize or a tick. Returns `None` for the player's own keys and clicks.
    fn host_event(&mut self, input: &Input) -> Option<Change> {
        let is_timed = self.time_left().is_some();
        let (stack, session) = (&mut self.stack, &mut self.session);
        match *input {
            Input::Resize(width) => self.width = width,
            Input::Touch(touch) => self.is_touch = touch,
            Input::Language(language) => {
                session.speak(language);
                return Some(stack.refresh(session).max(Change::Content));
            }
            Input::Look => self.is_covered = false,
            // The coach never thinks on the player's time.
            Input::Tick if is_timed => stack.save_clock(session),
            Input::Tick if session.has_unjudged() => {
                session.judge();
                return Some(stack.refresh(session));
            }
            Input::Tick => {}
            Input::Leave => {
                stack.save_clock(session);
                session.finish();
            }
            Input::Cover => {
                self.is_covered = true;
                return Some(self.cover());
            }
            Input::Back => return Some(stack.go_up(session)),
            Input::Open(start) => return Some(stack.start(start, session)),
            Input::Reopen(bookmarks) => return Some(stack.reopen(bookmarks, session)),
            Input::Import(file) => {
                import::merge(file, session);
                return Some(stack.refresh(session).max(Change::Content));
            }
            Input::Notice(text) => session.say(Role::Strong, text),
            _ => return None,
        }
        Some(Change::Nothing)
    }

    fn player_input(&mut self, input: Input) -> Change {
        self.feedback.mark_read();
        self.is_covered = false;
        if self.guard.drops(&input, self.now) {
            // The plain console must answer every line with a prompt, so it says why this one was dropped.
            let Input::Line(_) = input else { return Change::Nothing };
            return self.navigate(Nav::Refuse(say!(pitch_too_late)));
        }
        if matches!(input, Input::Char('0'..='9')) && self.stack.covers_typing() {
            self.navigate(Nav::Back);
            self.stack.focus.edit(&input);
            return Change::Screen;
        }
        match input {
            Input::Enter | Input::Char(' ') if let Some(action) = self.focus().chosen() => {
                self.act(action)
            }
            Input::Enter => self.enter(),
            Input::Line(bytes) => self.submit(bytes),
            Input::Paste(text) => self.paste(text),
            // A phone's keyboard can put its clipboard in the text field with no word of a paste.
            Input::Typed(text) if text.len() > MAX_LINE_BYTES => {
                self.stack.focus.typed.clear();
                self.paste(text)
            }
            Input::Click { action: Action { gesture: Gesture::Place(place), .. }, .. } => {
                self.choose_place(place)
            }
            Input::Click { action, .. } => {
                self.stack.focus.click(&action);
                self.act(action)
            }
            Input::Escape if self.typed().is_empty() => {
                self.ask(|screen, session| Some(screen.escape(session)))
            }
            Input::Function(key) => {
                let line = self.stack.top().and_then(|screen| screen.function_key(key));
                line.map_or(Change::Nothing, |line| self.submit(line.as_bytes()))
            }
            Input::Arrow(direction) => self.arrow(direction, None),
            Input::ArrowAmong(direction, controls) => self.arrow(direction, Some(controls)),
            _ => {
                self.stack.focus.edit(&input);
                Change::Nothing
            }
        }
    }

    /// An arrow goes to the next blank, or stands for a key of the screen's. Otherwise it moves the
    /// cursor among the host's `controls`, or else among those of the view.
    fn arrow(&mut self, direction: Direction, controls: Option<&Controls>) -> Change {
        if let Some(place) = self.place_beside(direction) {
            return self.choose_place(place);
        } else if let Some(key) = self.stack.top().and_then(|top| top.arrow_key(direction)) {
            return self.submit(key.letter.as_bytes());
        }
        let needs_the_view = controls.is_none() && self.session.host.repaints;
        let showing = if needs_the_view { self.showing() } else { None };
        let in_view = showing.map(|it| view::controls(&it, Writer::new(self.width, self.is_touch)));
        let name =
            controls.or(in_view.as_ref()).and_then(|it| self.stack.focus.arrow(direction, it));
        name.iter().for_each(|name| self.feedback.announcement.speak(name));
        Change::Nothing
    }

    fn submit(&mut self, bytes: &[u8]) -> Change {
        (self.stack.focus.cursor_shown, self.stack.focus.place) = (false, None);
        match tidy::as_text(bytes) {
            Ok(line) if self.stack.top().is_some_and(Screen::takes_lines_as_typed) => {
                self.stack.submit(line.trim(), &mut self.session)
            }
            Ok(line) => {
                let mut line = tidy::tidy(line);
                if let Some(top) = self.stack.top().filter(|_| self.session.host.repaints) {
                    line = blanks::as_shown(line, top);
                }
                self.stack.submit(&line, &mut self.session)
            }
            Err(refusal) => self.navigate(Nav::Refuse(refusal)),
        }
    }

    fn paste(&mut self, text: &str) -> Change {
        let whole = [self.typed(), text].concat().replace("\r\n", "\n").replace('\r', "\n");
        let taken = self.ask(|screen, session| screen.paste(&whole, session));
        let line = whole.trim().replace(['\n', '\t'], " ");
        if taken > Change::Nothing {
            self.stack.focus.typed.clear();
        } else if text.len() > MAX_PASTE_BYTES {
            return self.navigate(Nav::Refuse(say!(paste_too_long)));
        } else if line.len() > MAX_LINE_BYTES {
            return self.navigate(Nav::Refuse(say!(line_too_long)));
        } else {
            (self.stack.focus.typed, self.stack.focus.place) = (line, None);
        }
        taken
    }

    fn act(&mut self, action: Action) -> Change {
        let line = action.line.to_ascii_lowercase();
        let change = self.stack.submit(&line, &mut self.session);
        self.answered(Some(action), change)
    }

    fn answered(&mut self, action: Option<Action>, change: Change) -> Change {
        self.guard.answered(action, change == Change::Screen, &self.stack.focus.typed, self.now);
        change
    }

    fn ask(
        &mut self,
        question: impl FnOnce(&mut dyn Screen, &mut Session) -> Option<Nav>,
    ) -> Change {
        self.stack.ask(&mut self.session, question)
    }

    fn navigate(&mut self, nav: Nav) -> Change {
        self.stack.navigate(nav, &mut self.session)
    }

    /// Hides a timed game behind the pause screen, which stops its clock.
    fn cover(&mut self) -> Change {
        self.ask(|screen, _| screen.time_left().map(|left| Nav::Open(Route::Pause(left))))
    }

    /// The computer makes no move that the player cannot watch.
    fn computer_waits(&self) -> bool {
        let is_to_move = self.stack.top().is_some_and(|top| top.next_move_in().is_some());
        is_to_move && self.is_covered
    }

    fn time_left(&self) -> Option<Duration> {
        self.stack.top()?.time_left()
    }

    /// Tells the player what has happened. Returns whether there was anything new.
    fn report(&mut self, change: Change) -> bool {
        let is_new = self.feedback.gather(change, &mut self.stack, &mut self.session);
        *self.stack.focus.has_followed.get_mut() &= !is_new;
        is_new
    }
}
