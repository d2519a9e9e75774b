//! Every game that can be continued, of any mode and under any rules.

use super::titles;
use crate::host::GameKind;
use crate::model::Attempt;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Item, Menu, Offer};

/// The unfinished games that have something to come back to, in the order given.
pub(super) fn worth_offering(unfinished: &[Attempt]) -> Vec<&Attempt> {
    unfinished.iter().filter(|attempt| modes::is_under_way(attempt)).collect()
}

pub(super) fn offer() -> Offer {
    Offer::new(Key::new("U", "unfinished"), say!(unfinished_games), Route::Unfinished)
}

pub(super) fn menu(session: &mut Session) -> Menu {
    let entry = |attempt: &Attempt| {
        let resume =
            Nav::Jump(modes::of(attempt.deal.variant).game, Route::Resume(attempt.clone()));
        Item::new(titles::title(attempt), resume).detailed(modes::progress(attempt))
    };
    let mut entries =
        Vec::from_iter(worth_offering(&session.saved.unfinished()).into_iter().map(entry));
    entries.push(Item::new(say!(entry_return), Nav::Back));
    Menu::new(say!(unfinished_games), entries, GameKind::Pairs, session).optional()
}
