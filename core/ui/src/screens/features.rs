//! The menu of everything beyond the basic game, from which most other screens are reached.

use super::{lobby, unfinished};
use crate::contract::Mode;
use crate::host::GameKind;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::widgets::{Command, Item, Menu, offer};

pub(super) fn menu(session: &mut Session) -> Menu {
    let entries = vec![
        Item::new(say!(baseball_name), Nav::Replace(Route::Menu(GameKind::Baseball))),
        Item::new(say!(entry_pairs_help), Route::Help(session.settings.solo(GameKind::Pairs))),
        Item::new(say!(entry_review_last), Command::in_session(review_the_last_game)),
        Item::new(say!(daily_title), Route::Dailies),
        Item::new(say!(code_title), Route::CodeEntry),
        Item::new(say!(statistics_title), Route::Statistics),
        Item::new(say!(saved_data_title), Route::SavedData),
        Item::new(say!(entry_return_to_main_menu), Nav::Back),
    ];
    let mut menu = Menu::new(say!(features_title), entries, GameKind::Pairs, session);
    menu.keys.push(unfinished::offer());
    menu.waiting.extend(lobby::links(GameKind::Pairs, session));
    menu
}

fn review_the_last_game(session: &mut Session) -> Nav {
    offer::once_finished(session.saved.latest_finished(Mode::looks_back), Route::Review)
}
