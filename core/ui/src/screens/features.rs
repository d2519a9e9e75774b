use crate::host::GameKind;
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::{
    Command, Offer, {self},
};
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::key::Key;

pub(super) fn menu(session: &mut Session) -> Menu {
    let entries = vec![
        Entry::new("Number Baseball", Nav::Replace(Route::Menu(GameKind::Baseball))),
        Entry::new("How to play", Route::Help(session.settings.rules(GameKind::Pairs))),
        Entry::new("Review the last game", Command::Run(review_the_last_game)),
        Entry::new("Daily puzzle", Route::Dailies),
        Entry::new("Play a game code", Route::CodeEntry),
        Entry::new("Statistics", Route::Statistics(GameKind::ALL.into())),
        Entry::new("Export, import or reset", Route::SavedData),
        Entry::new("Return to Main Menu", Nav::Back),
    ];
    let mut menu = Menu::new("Useful feature(s) added", entries, GameKind::Pairs, session);
    menu.waiting.push((
        Offer::new(Key::new("V", "versus"), say!(key_versus), Route::Versus(GameKind::Pairs)),
        "play together".into(),
    ));
    menu
}

fn review_the_last_game(session: &mut Session) -> Nav {
    let finished = GameKind::ALL.into_iter().filter_map(|kind| session.library.last_finished(kind));
    offer::once_finished(finished.max_by_key(|game| game.at), Route::Review)
}
