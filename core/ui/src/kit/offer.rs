//! A key, its label and what it does. One table of them is both shown and obeyed, so an offered
//! key cannot go unhandled.

use crate::host::{GameKind, RuleFlags};
use crate::route::{Nav, Route};
use crate::saved::game::Attempt;
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::page::Button;

#[derive(Clone)]
pub(crate) enum Command {
    Go(Nav),
    Run(fn(&mut Session) -> Nav),
    /// Changes the settings, and then goes on as `Run` does.
    Set(RuleFlags, fn(&mut Session) -> Nav),
}

impl Command {
    pub(crate) fn obey(&self, session: &mut Session) -> Nav {
        match self {
            Self::Go(nav) => nav.clone(),
            Self::Run(run) => run(session),
            Self::Set(change, then) => {
                session.change_settings(*change);
                then(session)
            }
        }
    }
}

impl From<Nav> for Command {
    fn from(nav: Nav) -> Self {
        Self::Go(nav)
    }
}

impl From<Route> for Command {
    fn from(route: Route) -> Self {
        Self::Go(Nav::Open(route))
    }
}

pub(crate) struct Offer<C = Command> {
    pub(crate) key: Key,
    pub(crate) label: String,
    pub(crate) command: C,
    /// One that is not shown is still obeyed.
    pub(crate) shown: bool,
}

impl<C> Offer<C> {
    pub(crate) fn new(key: Key, label: String, command: impl Into<C>) -> Self {
        Self { key, label, command: command.into(), shown: true }
    }

    /// An offer that is obeyed but never shown.
    pub(crate) fn hidden(key: Key, command: impl Into<C>) -> Self {
        Self::new(key, String::new(), command).shown_if(false)
    }

    pub(crate) fn shown_if(self, shown: bool) -> Self {
        Self { shown, ..self }
    }

    pub(crate) fn button(&self) -> Button {
        Button { letter: self.key.letter, label: self.label.clone() }
    }
}

pub(crate) fn buttons<C>(offers: &[Offer<C>]) -> Vec<Button> {
    offers.iter().filter(|offer| offer.shown).map(Offer::button).collect()
}

/// The command that a tidy `line` asks for.
pub(crate) fn chosen<'a, C>(offers: &'a [Offer<C>], line: &str) -> Option<&'a C> {
    offers.iter().find(|offer| offer.key.matches(line)).map(|offer| &offer.command)
}

/// Goes to the route for a `finished` game, if there is one.
pub(crate) fn once_finished(finished: Option<Attempt>, route: fn(Attempt) -> Route) -> Nav {
    finished.map_or(Nav::refuse(say!(nothing_finished)), |game| Nav::Open(route(game)))
}

/// What a result screen offers, and a game's menu too, as the plain console has no result screen.
pub(crate) fn about(finished: Option<Attempt>, kind: GameKind) -> [Offer; 3] {
    let any = finished.is_some();
    [
        Offer::new(
            Key::new("R", "review"),
            say!(key_review),
            once_finished(finished.clone(), Route::Review),
        )
        .shown_if(any),
        Offer::new(Key::new("S", "share"), say!(key_share), once_finished(finished, Route::Share))
            .shown_if(any),
        Offer::new(
            Key::new("T", "statistics"),
            say!(key_statistics),
            Route::Statistics(vec![kind]),
        ),
    ]
}
