//! What both games' own menus offer beside their numbered entries.

use super::daily::Daily;
use super::game::Rulebook;
use crate::host::GameKind;
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::{
    Offer, {self},
};
use crate::route::{Nav, Route};
use crate::saved::game::{Attempt, Deal, End};
use crate::session::Session;
use crate::typing::key::Key;
use crate::words::phrases::count;

pub(super) fn menu(
    title: String,
    entries: Vec<Entry>,
    kind: GameKind,
    rulebook: &dyn Rulebook,
    session: &mut Session,
) -> Menu {
    let mut menu = Menu { is_home: true, ..Menu::new(title, entries, kind, session) };
    let unfinished = session.saved.unfinished();
    match unfinished.iter().find(|game| game.game_kind() == kind) {
        Some(game) => menu.waiting.push((
            Offer::new(Key::new("C", "continue"), say!(key_continue), Route::Resume(game.clone())),
            progress(game),
        )),
        None => menu
            .keys
            .push(Offer::hidden(Key::new("C", "continue"), Nav::refuse("No game is unfinished."))),
    }
    let daily = Daily::of(kind, &unfinished, session).describe();
    menu.waiting
        .push((Offer::new(Key::new("D", "daily"), say!(key_daily), Route::Daily(kind)), daily));
    menu.waiting.push((
        Offer::new(Key::new("V", "versus"), say!(key_versus), Route::Versus(kind)),
        "play together".into(),
    ));
    let last = session.saved.last_finished(kind);
    let timed_out = last.as_ref().is_some_and(|game| game.end == Some(End::Time));
    menu.keys.extend(offer::about(last, kind));
    // The plain console has no result screen to offer this on.
    menu.keys.extend(rulebook.without_clock().map(|rules| {
        Offer::new(Key::new("N", "no clock"), say!(key_no_clock), Route::Deal(Deal::solo(rules)))
            .shown_if(timed_out)
    }));
    menu
}

fn progress(game: &Attempt) -> String {
    let daily = game.daily().map_or(String::new(), |day| format!("daily {}, ", day.0));
    let versus = if game.kind.opponent().is_some() { "versus, " } else { "" };
    format!("{daily}{versus}{} in", count(game.moves.len(), "move"))
}
