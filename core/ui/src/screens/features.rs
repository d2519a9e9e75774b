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
        Entry::new(say!(baseball_name), Nav::Replace(Route::Menu(GameKind::Baseball))),
        Entry::new(say!(entry_pairs_help), Route::Help(session.settings.rules(GameKind::Pairs))),
        Entry::new(say!(entry_review_last), Command::Run(review_the_last_game)),
        Entry::new(say!(daily_title), Route::Dailies),
        Entry::new(say!(code_title), Route::CodeEntry),
        Entry::new(say!(statistics_title), Route::Statistics(GameKind::ALL.into())),
        Entry::new(say!(saved_data_title), Route::SavedData),
        Entry::new(say!(entry_return_to_main_menu), Nav::Back),
    ];
    let mut menu = Menu::new(say!(features_title), entries, GameKind::Pairs, session);
    menu.waiting.push((
        Offer::new(Key::new("V", "versus"), say!(key_versus), Route::Versus(GameKind::Pairs)),
        say!(versus_teaser),
    ));
    menu
}

fn review_the_last_game(session: &mut Session) -> Nav {
    let finished = GameKind::ALL.into_iter().filter_map(|kind| session.saved.last_finished(kind));
    offer::once_finished(finished.max_by_key(|game| game.at), Route::Review)
}
