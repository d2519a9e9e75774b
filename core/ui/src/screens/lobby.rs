//! The menu of a mode that has one of its own.

use super::{calendar, daily_state};
use crate::games::mode::{Choice, Door, Lobby, Mode, Target};
use crate::host::GameKind;
use crate::kit::menu::{Entry, Menu, MenuScreen};
use crate::kit::offer::{self, Offer};
use crate::kit::screen::Screen;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::Line;
use crate::view::span::Role;

/// The keys that lead to the lobbies of a game, each with a few words on what is there.
pub(super) fn doors(game: GameKind) -> impl Iterator<Item = (Offer, String)> {
    modes::of_game(game).filter_map(|mode| {
        let door = mode.door.as_ref()?;
        Some((Offer::new(door.key, (door.label)(), Route::Lobby(mode)), (door.teaser)()))
    })
}

pub(super) fn open(mode: &'static Mode, session: &mut Session) -> Box<dyn Screen> {
    let door = mode.door.as_ref().expect("a lobby is reached through its door");
    MenuScreen::open(move |session| menu(mode, door, session), session)
}

fn menu(mode: &'static Mode, door: &Door, session: &mut Session) -> Menu {
    let Lobby { intro, choices, suggested, explained } =
        (door.lobby)(session.settings, &session.saved.records());
    let (mut entries, mut keys) = (Vec::new(), Vec::new());
    for Choice { label, detail, word, target } in choices {
        let route = match target {
            Target::Play(variant) => Route::StartGame(variant.into()),
            Target::Challenge => Route::Challenge,
            Target::Helper => Route::HelperAsLeft,
        };
        if let Some(word) = word {
            keys.push(Offer::hidden(Key::new(word, word), route.clone()));
        }
        entries.push(Entry::new(label, route).detailed(detail));
    }
    entries.push(Entry::new(say!(entry_return), Nav::Back));
    // The plain console has no result screen to offer these on.
    if let Some(last) = session.saved.last_finished(mode) {
        keys.push(Offer::new(
            Key::REMATCH,
            say!(key_rematch),
            Route::StartGame(modes::rematch(&last)),
        ));
        keys.extend(offer::afterwards(mode, Some(&last)));
    }
    let mut menu = Menu {
        intro: vec![Line::centred(Role::Text, intro), Line::blank()],
        leads_with_waiting: true,
        ..Menu::new((door.label)(), entries, mode.game, session)
            .explained_by(Route::Help(explained))
            .optional()
    };
    menu.keys.extend(keys);
    if let Some(daily) = &mode.daily {
        menu.keys.push(calendar::offer(mode));
        let label = say!(daily_named, name = (daily.name)());
        menu.waiting.push(daily_state::offer(mode, label, &session.saved.unfinished(), session));
    }
    if let Some((variant, why)) = suggested {
        let name = modes::rulebook(variant).name();
        menu.waiting.push((Offer::new(Key::NEXT, name, Route::StartGame(variant.into())), why));
    }
    menu
}
