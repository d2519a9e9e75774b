//! A key, its label and what it does. One table of them is both shown and obeyed, so an offered
//! key cannot go unhandled.

use crate::host::{GameKind, RuleFlags};
use crate::route::{Nav, Route};
use crate::saved::game::SavedGame;
use crate::session::Session;
use crate::view::page::key;
use crate::view::span::Span;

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
    /// `Enter` stands for the empty line.
    pub(crate) key: String,
    pub(crate) label: String,
    pub(crate) command: C,
    /// One that is not shown is still obeyed.
    pub(crate) shown: bool,
}

impl<C> Offer<C> {
    pub(crate) fn new(key: &str, label: &str, command: impl Into<C>) -> Self {
        Self { key: key.into(), label: label.into(), command: command.into(), shown: true }
    }

    pub(crate) fn shown_if(self, shown: bool) -> Self {
        Self { shown, ..self }
    }

    pub(crate) fn span(&self) -> Span {
        key(&self.key, &self.label)
    }
}

pub(crate) fn spans<C>(offers: &[Offer<C>]) -> Vec<Span> {
    offers.iter().filter(|offer| offer.shown).map(Offer::span).collect()
}

/// The command that `line` asks for, by its key or, like `hint`, by its label.
pub(crate) fn chosen<'a, C>(offers: &'a [Offer<C>], line: &str) -> Option<&'a C> {
    let line = if line.is_empty() { "Enter" } else { line };
    offers
        .iter()
        .find(|offer| {
            offer.key.eq_ignore_ascii_case(line)
                || offer
                    .label
                    .split(" (")
                    .next()
                    .is_some_and(|label| label.eq_ignore_ascii_case(line))
        })
        .map(|offer| &offer.command)
}

/// Goes to the route for a `finished` game, if there is one.
pub(crate) fn once_finished(finished: Option<SavedGame>, route: fn(SavedGame) -> Route) -> Nav {
    finished.map_or(Nav::refuse("Finish a game first."), |game| Nav::Open(route(game)))
}

/// What a result screen offers, and a game's menu too, as the plain console has no result screen.
pub(crate) fn about(finished: Option<SavedGame>, kind: GameKind) -> [Offer; 3] {
    let any = finished.is_some();
    [
        Offer::new("R", "Review", once_finished(finished.clone(), Route::Review)).shown_if(any),
        Offer::new("S", "Share", once_finished(finished, Route::Share)).shown_if(any),
        Offer::new("T", "Statistics", Route::Statistics(vec![kind])),
    ]
}
