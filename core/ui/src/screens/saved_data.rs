//! The menu that exports, imports and resets the saved data.

use super::question::{ask, no, yes};
use crate::blocks::{Block, Role};
use crate::host::GameKind;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Item, Menu, Offer, Screen, download};

pub(super) fn menu(session: &mut Session) -> Menu {
    let entries = vec![
        Item::new(say!(entry_export), Command::in_session(download)),
        Item::new(say!(entry_import), Route::Import),
        Item::new(say!(reset_title), Route::AskToReset),
        Item::new(say!(entry_return), Nav::Back),
    ];
    let mut menu = Menu::new(say!(saved_data_title), entries, GameKind::Pairs, session);
    if session.host.chooses_files {
        let advice = say!(browser_may_delete);
        menu.intro = vec![Block::centred(Role::Text, advice), Block::Gap];
        // A messenger's own browser often cannot save a file, and gives no sign of that.
        let copy = Offer::new(Key::new("C", "copy"), say!(key_copy_export), Route::ExportAsText);
        menu.keys.push(copy);
        menu.takes_paste = Some(|text, session| {
            text.contains('{').then(|| {
                super::import::merge(text, session);
                Nav::Redraw
            })
        });
    }
    menu
}

pub(super) fn ask_to_reset() -> Box<dyn Screen> {
    let answers = vec![yes(Command::in_session(reset)), no(Nav::Back).into_main()];
    ask(say!(reset_title), say!(reset_warning), say!(reset_question), answers)
}

fn reset(session: &mut Session) -> Nav {
    session.judge();
    match session.saved.reset() {
        Ok(()) => session.say(Role::Good, say!(reset_done)),
        Err(fault) => session.say(Role::Bad, say!(reset_failed, fault)),
    }
    Nav::Back
}
