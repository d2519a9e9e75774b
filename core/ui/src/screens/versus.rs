//! The menu of opponents, with the tally against each.

use crate::games::rulebook;
use crate::games::sides::opponent_name;
use crate::host::{GameKind, Opponent};
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::Offer;
use crate::route::{Nav, Route};
use crate::saved::game::{End, Mode};
use crate::saved::record::Record;
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::Line;
use crate::view::span::Role;

pub(super) fn menu(kind: GameKind, session: &mut Session) -> Menu {
    let rules = session.settings.rules(kind);
    let (records, rulebook) = (session.saved.records(), rulebook(rules));
    let (mut entries, mut by_name) = (Vec::new(), Vec::new());
    for opponent in Opponent::ALL {
        let (name, route) = (opponent_name(opponent), Route::StartGame(kind, opponent.into()));
        let detail =
            tally(&records, kind, opponent).unwrap_or_else(|| rulebook.describe(opponent).into());
        entries.push(Entry::new(name, route.clone()).detailed(detail));
        by_name.push(Offer::hidden(Key::new(opponent.keyword(), opponent.keyword()), route));
    }
    entries.extend(rulebook.other_ways_to_play());
    entries.push(Entry::new("Return", Nav::Back));
    let mut menu = Menu::new("Versus", entries, kind, session)
        .explained_by(Route::MatchHelp(rules))
        .optional();
    menu.intro = vec![Line::centred(Role::Text, rulebook.versus_rules()), Line::blank()];
    menu.keys.append(&mut by_name);
    // The plain console has no result screen to offer these on.
    if let Some(last) = session.saved.last_match(kind) {
        menu.keys.push(Offer::new(
            Key::new("A", "rematch"),
            say!(key_rematch),
            Route::Deal(last.rematch()),
        ));
        menu.keys.extend(
            rulebook.reviews_matches().then(|| {
                Offer::new(Key::new("R", "review"), say!(key_review), Route::Review(last))
            }),
        );
    }
    menu
}

/// `None` before the first match against `opponent`.
pub(super) fn tally(records: &[Record], kind: GameKind, opponent: Opponent) -> Option<String> {
    let against = |record: &&Record| {
        record.kind == Mode::from(opponent) && GameKind::of(record.code.rules) == kind
    };
    // A match that was finished on two machines is still one match.
    let matches =
        records.chunk_by(Record::ends_same_attempt).map(|copies| &copies[0]).filter(against);
    let [won, lost, drawn] = [End::Won, End::Lost, End::Draw]
        .map(|end| matches.clone().filter(|record| record.end == end).count());
    (won + lost + drawn > 0).then(|| match opponent {
        Opponent::Friend => format!("Player 1 has {won}, Player 2 has {lost}, {drawn} drawn"),
        _ => format!("{won} won, {lost} lost, {drawn} drawn"),
    })
}
