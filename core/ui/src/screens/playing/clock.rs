//! The clock of a timed game: when it waits for a first move, and how it is paused or turned off.

use std::time::Duration;

use crate::contract::Game;
use crate::model::{Attempt, Origin};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;

pub(super) const PAUSE: Key = Key::new("P", "pause");

/// Whether the game has a clock that has not run at all.
pub(super) fn is_unstarted(game: &dyn Game, attempt: &Attempt) -> bool {
    attempt.moves.is_empty()
        && !attempt.assisted
        && game.time_left().is_some_and(|left| Some(left) == modes::deal(attempt).time_left())
}

/// Whether to show the lesson and hold the clock. A player who has never had a timed game, or who
/// has just followed a link, should not find a clock already running.
pub(super) fn needs_lesson(attempt: &Attempt, session: &mut Session) -> bool {
    let saved = &mut session.saved;
    saved.is_kept()
        && (attempt.origin != Origin::Menu
            || !saved.has_had_a_clock(modes::of(attempt.deal.variant)))
}

pub(super) fn pause(time_left: Option<Duration>) -> Nav {
    match time_left {
        Some(left) => Nav::Open(Route::Pause(left)),
        None => Nav::Refuse(say!(no_clock_running)),
    }
}

/// Deals an untimed game in place of an `attempt` that has not begun, and turns the clock off for
/// later games too.
pub(super) fn turn_off(attempt: &Attempt, session: &mut Session) -> Nav {
    let Some(untimed) = modes::rulebook(attempt.deal.variant).without_clock() else {
        return Nav::Stay;
    };
    session.saved.discard(attempt.clone());
    Nav::Replace(Route::DealUntimed(untimed))
}
