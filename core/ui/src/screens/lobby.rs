//! A lobby is the menu of one mode, such as the rungs of the ladder or the choice of opponents.

use super::calendar;
use super::daily_state::DailyState;
use crate::blocks::{Block, Role};
use crate::contract::{Choice, Lobby, MenuLink, Mode, Target};
use crate::host::GameKind;
use crate::model::{Attempt, Origin, SOLO, Variant};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Item, Menu, MenuScreen, Offer, Screen, Waiting, offer};
use crate::words::series;

/// The keys that lead to the lobbies of a `game`, each with a few words on what is there.
pub(super) fn links(game: GameKind, session: &mut Session) -> Vec<Waiting> {
    let link = |mode: &'static Mode| {
        let link = mode.link()?;
        let last = mode.is_practice().then(|| session.saved.last_unchecked(mode)).flatten();
        let detail = last.map_or_else(link.teaser, |last| {
            say!(last_played, name = modes::rulebook(last.deal.variant).name())
        });
        Some(Waiting::new(Offer::new(link.key, (link.label)(), Route::Lobby(mode)), detail))
    };
    modes::of_game(game).filter_map(link).collect()
}

pub(super) fn open(mode: &'static Mode, session: &mut Session) -> Box<dyn Screen> {
    let link = mode.link().expect("a lobby is reached through its link");
    MenuScreen::open(move |session| menu(mode, link, session), session)
}

fn menu(mode: &'static Mode, link: &MenuLink, session: &mut Session) -> Menu {
    let Lobby { intro, choices, lettered, suggested, explained } =
        (link.lobby)(session.settings, &session.saved.records());
    let (mut entries, mut keys, unfinished) = (Vec::new(), Vec::new(), session.saved.unfinished());
    for Choice { label, detail, word, target, is_won } in choices {
        let route = route_to(target);
        if let Some(word) = word {
            keys.push(Offer::hidden(Key::new(word, word), route.clone()));
        }
        let standing = match (&suggested, target) {
            (Some((next, why)), Target::Play(it)) if it == *next && is_won => {
                Some((Role::ChosenAndDone, series([why, &say!(daily_won)])))
            }
            (Some((next, why)), Target::Play(it)) if it == *next => {
                Some((Role::Chosen, why.clone()))
            }
            _ => is_won.then(|| (Role::Done, say!(daily_won))),
        };
        let is_resumed_by_it = |game: &Attempt| {
            matches!(target, Target::Play(it) if it == game.deal.variant)
                && game.origin == Origin::Menu
                && modes::is_under_way(game)
        };
        let detail = match unfinished.iter().any(is_resumed_by_it) {
            // An opponent's detail is the tally of wins, so it stays beside `under way`.
            true if mode.is_match() => series([say!(entry_under_way), detail]),
            true => say!(entry_under_way),
            false => detail,
        };
        let mut item = Item::new(label, route).detailed(detail);
        item.entry.standing = standing;
        entries.push(item);
    }
    entries.push(Item::new(say!(entry_return), Nav::Back));
    // The plain console does not stop at a result, so this menu has the keys that would follow one.
    if let Some(last) = session.saved.last_finished(mode) {
        keys.push(offer::rematch(mode, Route::StartGame(modes::rematch(&last))));
        keys.extend(offer::result_actions(mode, &last));
    }
    let mut menu = Menu::new((link.label)(), entries, mode.game, session)
        .explained_by(Route::Help(explained))
        .optional();
    menu.intro = vec![Block::centred(Role::Quiet, intro), Block::Gap];
    if mode.is_match() {
        let rules = session.settings.solo(mode.game);
        let name = |rules| modes::rulebook(Variant::new(SOLO, rules)).name();
        menu.intro
            .insert(1, Block::centred(Role::Strong, say!(match_rules, rules = name(rules.rules))));
        // An entry resumes only a match under today's settings.
        let is_left_out = |game: &&Attempt| {
            mode.has(game.deal.variant)
                && game.deal.variant.rules != rules.rules
                && modes::is_under_way(game)
        };
        if let Some(kept) = unfinished.iter().find(is_left_out) {
            let offer = Offer::new(Key::CONTINUE, say!(key_continue), Route::Resume(kept.clone()));
            let details =
                vec![modes::rulebook(kept.deal.variant).name(), name(kept.deal.variant.rules)];
            menu.waiting.push(Waiting { offer, details, result: None });
        }
    }
    if let Some((variant, _)) = suggested {
        let label = say!(key_play_this, name = modes::rulebook(variant).name());
        menu.keys.push(Offer::new(Key::NEXT, label, Route::StartGame(variant.into())).into_main());
    }
    if let Some(daily) = &mode.daily {
        menu.keys.push(calendar::offer(mode));
        let label = say!(daily_named, name = (daily.name)());
        let state = DailyState::of(mode, &unfinished, session);
        let offer = Offer::new(Key::DAILY, label, Route::Daily(mode, None));
        let is_main = suggested.is_none() && state.result.is_none();
        menu.waiting.push(state.card(if is_main { offer.into_main() } else { offer }));
        menu.waiting.extend(state.reminder());
    }
    menu.keys.extend(keys);
    if let Some((key, Choice { label, detail, target, .. })) = lettered {
        menu.waiting.push(Waiting::new(Offer::new(key, label, route_to(target)), detail));
    }
    menu
}

fn route_to(target: Target) -> Route {
    match target {
        Target::Play(variant) => Route::StartGame(variant.into()),
        Target::Challenge => Route::Challenge,
        Target::Helper => Route::HelperAsLeft,
        Target::Puzzle => Route::Puzzle(None),
    }
}
