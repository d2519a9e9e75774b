//! The Main Menu, which is also the menu of Match Pair.

use crate::blocks::{Block, Letters, Role, paragraphs};
use crate::host::GameKind;
use crate::route::Route;
use crate::screens::home;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Item, Menu, Offer, Waiting};

pub(crate) fn main_menu(session: &mut Session) -> Menu {
    let start = Route::StartGame(session.settings.solo(GameKind::Pairs).into());
    let credits =
        say!(credits, version = env!("CARGO_PKG_VERSION"), licence = env!("CARGO_PKG_LICENSE"));
    let entries = vec![
        Item::new(say!(entry_start_game), start).into_main(),
        Item::new(say!(settings_title), Route::Settings(GameKind::Pairs)),
        Item::new(say!(features_title), Route::Features),
        Item::new(say!(credits_title), Route::Report(say!(credits_title), paragraphs(&credits))),
        Item::new(say!(exit_title), Route::AskToExit),
    ];

    let mut menu = home::menu(say!(main_menu_title), entries, GameKind::Pairs, session);
    menu.banner = vec![
        Block::Letters(Letters::of(say!(pairs_emblem))),
        Block::centred(Role::Quiet, say!(pairs_welcome)),
    ];
    let baseball =
        Offer::new(Key::new("B", "baseball"), say!(baseball_name), Route::Menu(GameKind::Baseball));
    menu.other_game = Some((Waiting::new(baseball, say!(baseball_teaser)), say!(baseball_pointer)));
    menu.keys.push(Offer::hidden(Key::new("exit", "quit"), Route::AskToExit));
    menu.keys.extend(session.host.repaints.then(|| Offer::hidden(Key::QUIT, Route::AskToExit)));
    menu
}
