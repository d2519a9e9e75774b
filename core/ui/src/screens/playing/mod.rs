//! The one screen on which any game is played. It passes each line to the game, and saves after it.

mod clock;
mod hint_offers;

use std::time::Duration;

use super::elsewhere::catch_up;
use super::{friend, result, titles};
use crate::blocks::{Block, Button, Line, Prominence, Remark, Role, Scene, Span};
use crate::bookmark::Bookmark;
use crate::contract::{Computer, Context, Game, Hint};
use crate::model::{Attempt, Deal, Move, Notes, Origin, Stake, milliseconds};
use crate::modes;
use crate::route::{Decision, Nav, Route};
use crate::saved::merge::attempt::Update;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Opened, Screen, TakesNotes, UnsavedWarning, offer};
use crate::words::{as_sentence, sentences};
use clock::PAUSE;

struct Playing {
    game: Box<dyn Game>,
    /// What is saved of the game.
    attempt: Attempt,
    /// The latest hint, until the next move.
    hint: Option<Hint>,
    /// What Undo goes back to, for each of two friends.
    earlier_notes: [Vec<Notes>; 2],
    /// Whether the clock waits for a first move, while the player reads the lesson.
    is_waiting: bool,
    /// The time since the last move.
    idle: Duration,
    repaints: bool,
    unsaved: UnsavedWarning,
}

/// The topic that is saved once a hint has been taken off the screen. No coach knows it, so the
/// hint does not come back at a reload.
const PUT_AWAY: &str = "put away";

pub(super) fn open(attempt: Attempt, session: &mut Session) -> Opened {
    let game = modes::restore(&attempt)?;
    session.stamp_after_what_is_stored();
    let mut playing = Playing {
        hint: current_hint(&*game, &attempt),
        is_waiting: clock::is_unstarted(&*game, &attempt) && clock::needs_lesson(&attempt, session),
        game,
        attempt,
        earlier_notes: Default::default(),
        idle: Duration::ZERO,
        repaints: session.host.repaints,
        unsaved: UnsavedWarning::default(),
    };
    // The computer may be to move, and may end the game.
    match playing.after_move(session) {
        Nav::Replace(Route::Result(attempt)) => result::open(attempt, session),
        _ => Ok(Box::new(playing)),
    }
}

fn current_hint(game: &dyn Game, attempt: &Attempt) -> Option<Hint> {
    game.coach()?.recall(attempt.current_hint()?)
}

/// Brings the clock and the end of `attempt` up to date with its `game`, and saves it.
pub(super) fn save(game: &dyn Game, attempt: &mut Attempt, session: &mut Session) -> Update {
    let (end, score) = game.outcome().unzip();
    attempt.end = end;
    attempt.time_left_ms = game.time_left().filter(|_| !attempt.assisted).map(milliseconds);
    session.save(attempt, score.unwrap_or(0))
}

impl Playing {
    fn offers(&self) -> Vec<Offer<Self>> {
        let offer = |key, label, run: fn(&mut Self, &mut Session) -> Nav| {
            Offer::new(key, label, Command::run(run))
        };
        let mut offers = self.hint_offers();
        if self.is_waiting {
            offers = offers.into_iter().map(|hint| hint.spare_unless(false)).collect();
            offers.push(offer(Key::enter("start"), say!(key_start), Self::start).into_main());
            // The clock of a code or a daily puzzle is part of its rules, and cannot be turned off.
            if self.attempt.origin == Origin::Menu {
                offers.push(offer(Key::NO_CLOCK, say!(key_no_clock), |playing, session| {
                    clock::turn_off(&playing.attempt, session)
                }));
            }
        }
        if let Some((label, _)) = self.game.asked_number() {
            let is_noting = self.notes().shows_grid && !self.is_waiting;
            let prominence = if is_noting { Prominence::OfNotes } else { Prominence::Hidden };
            offers.extend(self.note_keys(label, prominence));
            // Clear and the way back to the keypad leave room for few other keys, and Pause must be
            // one.
            if self.time_left().is_some() {
                offers.push(offer(PAUSE, say!(key_pause), Self::pause).with_prominence(prominence));
            }
        }
        offers.extend([
            Offer::new(Key::HELP, say!(key_help), Route::Help(self.attempt.deal.variant)),
            offer(Key::QUIT, say!(key_quit), Self::ask_to_quit),
            offer(PAUSE, say!(key_pause), Self::pause).shown_if(self.time_left().is_some()),
        ]);
        offers
    }

    /// Saves the game. If another window has changed it meanwhile, this takes on that change, and
    /// returns where to go.
    fn save(&mut self, session: &mut Session) -> Option<Nav> {
        let update = save(&*self.game, &mut self.attempt, session);
        self.catch_up(update, session)
    }

    fn catch_up(&mut self, update: Update, session: &mut Session) -> Option<Nav> {
        self.unsaved = UnsavedWarning::of(session);
        let nav = catch_up(&mut self.attempt, update, session)?;
        if let Ok(game) = modes::restore(&self.attempt) {
            self.is_waiting &= clock::is_unstarted(&*game, &self.attempt);
            self.hint = current_hint(&*game, &self.attempt);
            self.game = game;
        }
        Some(nav)
    }

    fn answer(&mut self, line: &str, session: &mut Session) -> Result<Nav, String> {
        if self.game.computer().is_some() {
            return Err(say!(computers_turn));
        } else if let Some((_, length)) = self.game.asked_number()
            && let Some(nav) = self.note(line, length, session)
        {
            return Ok(nav);
        }
        let Some(chosen) = self.game.read(line)? else { return Ok(Nav::Stay) };
        self.make(chosen, session)?;
        Ok(self.after_move(session))
    }

    /// The one way in which a move is made, by the player or by the computer.
    fn make(&mut self, chosen: Move, session: &mut Session) -> Result<(), String> {
        self.game.apply(chosen)?;
        self.attempt.moves.push(chosen);
        (self.hint, self.is_waiting) = (None, false);
        session.remarks.extend(self.game.describe());
        // A result shows the last moves in its picture.
        if self.game.outcome().is_some() {
            session.remarks = session.remarks.drain(..).map(Remark::narrated).collect();
        }
        Ok(())
    }

    /// Makes the computer's move if it is due, and says whether it did. The plain console does not
    /// wait, as what it prints stays there to be read.
    fn let_computer_move(&mut self, session: &mut Session) -> bool {
        let is_due = |computer: &&dyn Computer| !self.repaints || computer.pace() <= self.idle;
        let chosen = self.game.computer().filter(is_due).and_then(Computer::choose);
        chosen.is_some_and(|chosen| self.make(chosen, session).is_ok())
    }

    /// Saves the game, and makes any moves of the computer that need no pause before them.
    fn after_move(&mut self, session: &mut Session) -> Nav {
        self.idle = Duration::ZERO;
        loop {
            if let Some(nav) = self.save(session) {
                return nav;
            } else if self.attempt.end.is_some() {
                return Nav::Replace(Route::Result(self.attempt.clone()));
            } else if !self.let_computer_move(session) {
                return Nav::Redraw;
            }
        }
    }

    fn give_hint(&mut self, key: Key, session: &mut Session) -> Nav {
        let Some(hint) = self.game.coach().and_then(|coach| coach.hint(key, &self.attempt)) else {
            return Nav::Stay;
        };
        let keys_before = self.hint_keys();
        self.attempt.add_hint(&hint.topic);
        let before = self.notes();
        self.earlier_notes[0].extend(hint.notes.filter(|notes| *notes != before).and(Some(before)));
        self.attempt.notes = hint.notes.or(self.attempt.notes);
        session.narrate(hint.text.clone());
        // The plain console lists the hint keys again if their labels have changed.
        let keys = self.hint_keys();
        session.remarks.extend((keys != keys_before).then_some(Remark::Aside(keys)));
        (self.hint, self.is_waiting) = (Some(hint), false);
        self.save(session).unwrap_or(Nav::Stay)
    }

    fn hint_offers(&self) -> Vec<Offer<Self>> {
        let give = |key| Command::run(move |it: &mut Self, session| it.give_hint(key, session));
        hint_offers::of(self.game.coach(), &self.attempt, give)
    }

    fn hint_keys(&self) -> Line {
        let offers = self.hint_offers();
        let keys = offers.iter().map(|offer| &offer.button).filter(|key| key.is_listed());
        Line::spaced(keys.map(Button::span).collect())
    }

    fn ask_to_quit(&mut self, _: &mut Session) -> Nav {
        if self.game.can_be_called_off() {
            Nav::Open(Route::AskToCallOff)
        } else if self.attempt.stake() == Some(Stake::Streak) {
            Nav::Open(Route::AskToQuit(Some(say!(quit_at_stake))))
        } else {
            Nav::Open(Route::AskToQuit(self.game.forfeit()))
        }
    }

    fn start(&mut self, session: &mut Session) -> Nav {
        self.is_waiting = false;
        self.uncovered(session);
        Nav::Redraw
    }

    fn pause(&mut self, _: &mut Session) -> Nav {
        self.is_waiting = false;
        clock::pause(self.time_left())
    }

    fn is_clock_running(&self) -> bool {
        !self.is_waiting && !self.attempt.assisted
    }
}

/// The notes are those of the player whose turn it is.
impl TakesNotes for Playing {
    fn notes(&self) -> Notes {
        let both = [self.attempt.notes, self.attempt.opponent_notes];
        both[usize::from(self.game.is_opponent_noting())].unwrap_or_default()
    }

    fn earlier_notes(&self) -> &[Notes] {
        &self.earlier_notes[usize::from(self.game.is_opponent_noting())]
    }

    fn keep_notes(&mut self, notes: Notes, earlier: Vec<Notes>, session: &mut Session) -> Nav {
        let has_changed = !self.notes().has_marks_of(notes);
        if self.hint.take_if(|hint| hint.is_fleeting && has_changed).is_some() {
            self.attempt.add_hint(PUT_AWAY);
        }
        let player = usize::from(self.game.is_opponent_noting());
        *[&mut self.attempt.notes, &mut self.attempt.opponent_notes][player] = Some(notes);
        self.earlier_notes[player] = earlier;
        self.save(session).unwrap_or(Nav::Stay)
    }
}

impl Screen for Playing {
    fn scene(&self) -> Scene {
        let context = Context {
            title: Span::new(Role::Title, titles::title(&self.attempt))
                .around(&titles::variant_name(&self.attempt)),
            notes: self.notes(),
            hint: self.hint.as_ref(),
            is_assisted: self.attempt.assisted,
            is_waiting: self.is_waiting,
            repaints: self.repaints,
        };
        let mut scene = self.game.scene(context);
        scene.keys.extend(offer::buttons(&self.offers()));
        if let Some(dare) = self.attempt.dare {
            let stakes = friend::stakes(self.attempt.deal.variant, dare);
            scene.spoken = sentences([&as_sentence(&stakes), &scene.spoken]);
            scene.head.push(Block::new(Role::Strong, stakes));
        }
        self.unsaved.shown_on(scene)
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::of_game(&self.attempt))
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        offer::obey(&self.offers(), line, self, session)
            .or_else(|| self.unsaved.answer(line, session))
            .unwrap_or_else(|| self.answer(line, session).unwrap_or_else(Nav::Refuse))
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        let update = session.saved.update_of(&self.attempt);
        self.catch_up(update, session)
    }

    fn escape(&mut self, session: &mut Session) -> Nav {
        if self.game.cancel() { Nav::Stay } else { self.ask_to_quit(session) }
    }

    fn decided(&mut self, decision: Decision, session: &mut Session) -> Nav {
        match decision {
            Decision::TakeHint => self.give_hint(Key::HINT, session),
            Decision::KeepForLater => {
                if session.saved.has_unsaved() {
                    session.say(Role::Warning, say!(game_kept_unsaved));
                } else if modes::is_under_way(&self.attempt) {
                    session.say(Role::Text, say!(game_kept));
                }
                Nav::Back
            }
            Decision::Quit if self.game.can_be_called_off() => {
                session.saved.discard(self.attempt.clone());
                session.say(Role::Text, say!(called_off));
                Nav::Back
            }
            Decision::Quit => {
                self.game.quit();
                self.after_move(session)
            }
        }
    }

    fn game(&self) -> Option<Deal> {
        Some(self.attempt.deal)
    }

    fn pass_time(&mut self, elapsed: Duration, session: &mut Session) -> Option<Nav> {
        if self.is_clock_running() {
            self.game.pass_time(elapsed);
        }
        self.idle += elapsed;
        (self.let_computer_move(session) || self.game.outcome().is_some())
            .then(|| self.after_move(session))
    }

    fn next_move_in(&self) -> Option<Duration> {
        Some(self.game.computer()?.pace().saturating_sub(self.idle))
    }

    fn time_left(&self) -> Option<Duration> {
        self.game.time_left().filter(|_| self.is_clock_running())
    }

    fn uncovered(&mut self, session: &mut Session) {
        // Saving changes the stored game, which makes any other window that is running its clock
        // pause.
        if self.time_left().is_some() {
            self.save(session);
        }
    }

    fn save_clock(&mut self, session: &mut Session) {
        // Only a clock that has run is saved. If an idle window wrote too, the window in use would
        // think that the game was being played elsewhere.
        if self
            .time_left()
            .is_some_and(|left| Some(milliseconds(left)) != self.attempt.time_left_ms)
        {
            self.save(session);
        }
    }
}
