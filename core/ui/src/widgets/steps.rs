//! The keys by which a review or an explanation is stepped through.

use super::offer::{Command, Offer};
use crate::action::Gesture;
use crate::host::Direction;
use crate::route::Nav;
use crate::typing::Key;

const PREVIOUS: Key = Key::new("P", "previous");

/// Close, a key of the screen's `own`, Previous and Next. Each keeps its place at the first step and
/// the `last`, so that none moves under a finger.
pub(crate) fn offers<S>(
    shown: usize,
    last: usize,
    show: fn(usize) -> Command<S>,
    own: Offer<S>,
) -> Vec<Offer<S>> {
    let turn = |key: Key, label, step| {
        Offer::new(key, label, show(step)).clicked_as(key.letter, Gesture::Cycle)
    };
    let previous = turn(PREVIOUS, say!(key_previous), shown.saturating_sub(1));
    let next = turn(Key::NEXT, say!(key_next), last.min(shown + 1));
    let close = Offer::new(Key::BACK, say!(key_close), Nav::Back);
    if shown == last {
        vec![close.into_main(), own, previous, next]
    } else {
        vec![close, own, previous, next.into_main()]
    }
}

pub(crate) fn arrow_key(direction: Direction) -> Option<Key> {
    match direction {
        Direction::Left => Some(PREVIOUS),
        Direction::Right => Some(Key::NEXT),
        Direction::Up | Direction::Down => None,
    }
}
