//! The welcome screen of Number Baseball, with its banner and its menu.

use super::practice;
use crate::blocks::{Block, Frame, Letters, Prominence, Role, Span};
use crate::host::GameKind;
use crate::modes;
use crate::parts::baseball::names::{level_name, limits};
use crate::route::{Nav, Route};
use crate::screens::home;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Item, Menu, Offer};
use crate::words::Language;

const WELCOME: [&str; 5] = [
    "#   # ### #   ### ### #   # ###",
    "#   # #   #   #   # # ## ## #  ",
    "# # # ##  #   #   # # # # # ## ",
    "## ## #   #   #   # # #   # #  ",
    "#   # ### ### ### ### #   # ###",
];

/// Quit Game goes back to the Main Menu, or `exits` if the player came straight from a shell.
pub(crate) fn welcome(exits: bool, session: &mut Session) -> Menu {
    let (rules, variant) = (session.settings.baseball, session.settings.solo(GameKind::Baseball));
    let with_key = |number, mut item: Item| {
        item.entry.function_key = Some(number);
        item
    };
    let difficulty = Item::new(say!(difficulty_title), Route::Settings(GameKind::Baseball));
    let start = Item::new(say!(entry_start_game), Route::StartGame(variant.into()));
    let leads = say!(quit_game_leads, exits = u8::from(exits));
    let mut quit = Item::new(say!(entry_quit_game), Nav::Back).detailed(&leads);
    quit.entry.aside = leads;
    let entries = vec![
        with_key(1, Item::new(say!(entry_how_to_play), Route::Help(variant))),
        with_key(2, difficulty.detailed(level_name(rules))),
        start.detailed(limits(rules)).into_main(),
        quit,
    ];
    let level = say!(current_level, level = level_name(rules));
    let title = say!(baseball_welcome, level);
    let level = vec![Span::new(Role::Strong, level), Span::new(Role::Quiet, limits(rules))];
    let mut menu = home::menu(title, entries, GameKind::Baseball, session);
    menu.banner = if session.language == Language::ENGLISH {
        vec![Block::Lettering(&WELCOME), Block::centred(Role::Strong, say!(baseball_banner))]
    } else {
        vec![
            Block::Letters(Letters::of(say!(baseball_name))),
            Block::centred(Role::Quiet, say!(baseball_banner)),
        ]
    };
    (menu.settings, menu.frame) = (level, Frame::BoxedHome);
    let has_played = session.saved.last_unchecked(modes::of(variant)).is_some();
    menu.add_card(practice::offer(), has_played.then(|| say!(practise_teaser)));
    // A screen has room for few keys, and How to Play already leads to the help.
    for help in menu.keys.iter_mut().filter(|offer| offer.key == Key::HELP) {
        help.button.prominence = Prominence::Spare;
    }
    menu.keys.push(Offer::hidden(Key::new("exit", "quit"), Nav::Back));
    menu
}
