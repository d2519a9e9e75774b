//! An offer is a key, its label and what it does. A screen uses one list of offers both to show its
//! keys and to obey them, so a key that is shown cannot go unhandled.

use std::rc::Rc;

use crate::action::{Action, Gesture};
use crate::blocks::{Button, Prominence};
use crate::contract::{Detail, Mode, ResultAction};
use crate::model::Attempt;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;

/// What a key does. `S` is the screen that it changes, if it changes any.
#[derive(Clone)]
pub(crate) enum Command<S = ()> {
    Go(Box<Nav>),
    Run(Rc<Task<S>>),
}

type Task<S> = dyn Fn(&mut S, &mut Session) -> Nav;

impl<S> Command<S> {
    pub(crate) fn run(task: impl Fn(&mut S, &mut Session) -> Nav + 'static) -> Self {
        Self::Run(Rc::new(task))
    }

    pub(crate) fn obey(&self, screen: &mut S, session: &mut Session) -> Nav {
        match self {
            Self::Go(nav) => Nav::clone(nav),
            Self::Run(task) => task(screen, session),
        }
    }
}

impl Command {
    pub(crate) fn in_session(task: impl Fn(&mut Session) -> Nav + 'static) -> Self {
        Self::run(move |(), session| task(session))
    }
}

impl<S> From<Nav> for Command<S> {
    fn from(nav: Nav) -> Self {
        Self::Go(Box::new(nav))
    }
}

impl<S> From<Route> for Command<S> {
    fn from(route: Route) -> Self {
        Nav::Open(route).into()
    }
}

pub(crate) struct Offer<S = ()> {
    pub(crate) key: Key,
    command: Command<S>,
    pub(crate) button: Button,
}

impl<S> Offer<S> {
    pub(crate) fn new(key: Key, label: String, command: impl Into<Command<S>>) -> Self {
        Self { key, command: command.into(), button: Button::new(key.letter, label) }
    }

    /// An offer that is obeyed but never shown.
    pub(crate) fn hidden(key: Key, command: impl Into<Command<S>>) -> Self {
        Self::new(key, String::new(), command).shown_if(false)
    }

    pub(crate) fn labelled(mut self, label: String) -> Self {
        self.button.label = label;
        self
    }

    pub(crate) fn shown_if(self, shown: bool) -> Self {
        if shown { self } else { self.with_prominence(Prominence::Hidden) }
    }

    /// Takes this offer off a screen unless it is `needed` just now. A full list of keys still has it.
    pub(crate) fn spare_unless(self, needed: bool) -> Self {
        let is_spare = !needed && self.button.prominence == Prominence::Usual;
        if is_spare { self.with_prominence(Prominence::Spare) } else { self }
    }

    pub(crate) fn with_prominence(mut self, prominence: Prominence) -> Self {
        self.button.prominence = prominence;
        self
    }

    /// Makes a click send this `line` in place of the key's letter.
    pub(crate) fn clicked_as(mut self, line: &str, gesture: Gesture) -> Self {
        self.button.click = Some(Action { line: line.into(), gesture });
        self
    }

    /// Makes this the main action of its screen, which stands out from the other keys.
    pub(crate) fn into_main(mut self) -> Self {
        self.button.is_main = true;
        self
    }
}

/// Makes the first of the `offers` the main action of its screen.
pub(crate) fn led_by_first(mut offers: Vec<Offer>) -> Vec<Offer> {
    if let Some(first) = offers.first_mut() {
        first.button.is_main = true;
    }
    offers
}

/// The key that goes back, and Quit, which does the same.
pub(crate) fn back<S>() -> [Offer<S>; 2] {
    [Offer::new(Key::BACK, say!(key_back), Nav::Back), Offer::hidden(Key::QUIT, Nav::Back)]
}

pub(crate) fn buttons<S>(offers: &[Offer<S>]) -> Vec<Button> {
    offers.iter().map(|offer| offer.button.clone()).collect()
}

/// The command that a tidy `line` asks for.
pub(crate) fn chosen<'a, S>(offers: &'a [Offer<S>], line: &str) -> Option<&'a Command<S>> {
    offers.iter().find(|offer| offer.key.matches(line)).map(|offer| &offer.command)
}

/// Does what a tidy `line` asks for, if it is the key of one of the `offers`.
pub(crate) fn obey<S>(
    offers: &[Offer<S>],
    line: &str,
    screen: &mut S,
    session: &mut Session,
) -> Option<Nav> {
    Some(chosen(offers, line)?.obey(screen, session))
}

/// Reads a line such as `r 3`, which opens the review's details of move 3 straight from a menu or a
/// result. The plain console needs this, as it prints a review and moves on.
pub(crate) fn review_detail(offers: &[Offer], line: &str) -> Option<Nav> {
    let (key, number) = line.split_once(' ')?;
    let Command::Go(nav) = chosen(offers, key)? else { return None };
    let Nav::Open(Route::Review(attempt)) = &**nav else { return None };
    Some(Nav::Open(Route::ReviewDetail(attempt.clone(), Detail::read(number)?)))
}

/// The key for another game like one of this `mode`, which is a rematch only if it had an opponent.
pub(crate) fn rematch(mode: &Mode, command: impl Into<Command>) -> Offer {
    let label = if mode.is_match() { say!(key_rematch) } else { say!(key_another_game) };
    Offer::new(Key::REMATCH, label, command)
}

/// Opens the `route` for a `finished` game, or says that no game has been finished yet.
pub(crate) fn once_finished(finished: Option<Attempt>, route: fn(Attempt) -> Route) -> Nav {
    finished.map_or(Nav::Refuse(say!(nothing_finished)), |game| Nav::Open(route(game)))
}

/// The keys, such as Review and Share, for a mode's last `finished` game. A menu offers them as
/// well as the result does, since the plain console does not stop at a result.
pub(crate) fn result_actions(mode: &Mode, finished: &Attempt) -> Vec<Offer> {
    mode.results.actions.iter().map(|&wanted| result_action(wanted, Some(finished))).collect()
}

pub(crate) fn result_action(wanted: ResultAction, finished: Option<&Attempt>) -> Offer {
    let about_it = |key, label, route| {
        Offer::new(key, label, once_finished(finished.cloned(), route)).shown_if(finished.is_some())
    };
    match wanted {
        ResultAction::Review => about_it(Key::new("R", "review"), say!(key_review), Route::Review),
        ResultAction::Explanation => {
            about_it(Key::new("E", "explain"), say!(key_explain), Route::Review)
        }
        ResultAction::Share => about_it(Key::new("S", "share"), say!(key_share), Route::Share),
        ResultAction::Statistics => {
            Offer::new(Key::new("T", "statistics"), say!(key_statistics), Route::Statistics)
        }
    }
}
