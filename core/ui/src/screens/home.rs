//! Adds to each game's own menu what both games have, such as today's puzzles and Continue.

use super::today::{self, Puzzles};
use super::{calendar, friend, language, lobby, past_games, titles, unfinished};
use crate::blocks::Frame;
use crate::contract::ResultAction;
use crate::host::GameKind;
use crate::model::{Attempt, End, Origin};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Item, Menu, Offer, Waiting, offer};

/// The main action among the `entries` gives way to Continue, if there is a game to continue.
pub(super) fn menu(
    title: String,
    entries: Vec<Item>,
    game: GameKind,
    session: &mut Session,
) -> Menu {
    let (mode, unfinished) = (modes::main_of(game), session.saved.unfinished());
    let mut menu = Menu::new(title, entries, game, session);
    menu.frame = Frame::Home;
    menu.keys.push(language::offer(session));
    let mut offered = unfinished::worth_offering(&unfinished);
    // The Main Menu is where every run of the console starts, so it leads to any game.
    let game_of = |attempt: &Attempt| modes::of(attempt.deal.variant).game;
    offered.retain(|attempt| game == GameKind::Pairs || game_of(attempt) == game);
    match offered.first() {
        Some(&latest) => {
            let resume = Route::Resume(latest.clone());
            let nav = if game_of(latest) == game {
                Nav::Open(resume)
            } else {
                Nav::Jump(game_of(latest), resume)
            };
            let mut offer = Offer::new(Key::CONTINUE, say!(key_continue), nav);
            // A daily puzzle that can no longer count is not what the player came for.
            if !matches!(latest.origin.as_of(session.calendar.today()), Origin::Past(_)) {
                offer = offer.into_main();
                menu.entries.iter_mut().for_each(|item| item.entry.is_main = false);
            }
            // The Main Menu leads to games of both kinds, and a date alone says nothing of which.
            let is_plain = game_of(latest) == game && latest.date().is_none();
            let name = if is_plain { titles::variant_name(latest) } else { titles::title(latest) };
            let details = vec![name, modes::progress(latest)];
            menu.waiting.push(Waiting { offer, details, result: None });
        }
        None => menu.keys.push(Offer::hidden(Key::CONTINUE, Nav::Refuse(say!(nothing_unfinished)))),
    }
    let more = (offered.len() > 1).then(|| say!(more_unfinished, count = offered.len() - 1));
    menu.add_card(unfinished::offer(), more);
    let Puzzles { today, yesterday } = today::puzzles(&unfinished, session);
    menu.today = today;
    menu.waiting.splice(..0, yesterday);
    let shared =
        session.saved.latest_finished(|it| it.game == game && it.offers(ResultAction::Share));
    menu.waiting.extend(friend::result_to_send(shared.as_ref()));
    menu.waiting.extend(lobby::links(game, session));
    menu.keys.push(Offer::hidden(Key::DAILY, Route::Daily(mode, None)));
    menu.keys.push(calendar::offer(mode).shown_if(false));

    let last = session.saved.latest_finished(|it| it.game == game && it.looks_back());
    menu.add_card(past_games::offer(), last.is_some().then(|| say!(past_games_teaser)));
    if let Some(untimed) = modes::rulebook(session.settings.solo(game)).without_clock() {
        let offer = Offer::new(Key::NO_CLOCK, say!(key_no_clock), Route::DealUntimed(untimed));
        menu.keys
            .push(offer.shown_if(last.as_ref().is_some_and(|last| last.end == Some(End::Time))));
    }
    for &action in mode.results.actions {
        let finished = if action == ResultAction::Share { &shared } else { &last };
        menu.keys.push(offer::result_action(action, finished.as_ref()));
    }
    // The plain console prints a result and moves on, so this menu has the keys that would follow it.
    if !session.host.repaints {
        menu.keys.extend(last.as_ref().and_then(friend::one_back));
        for mode in modes::of_game(game).filter(|mode| mode.offers(ResultAction::Explanation)) {
            let last = session.saved.last_finished(mode);
            menu.keys.push(offer::result_action(ResultAction::Explanation, last.as_ref()));
        }
    }
    menu
}
