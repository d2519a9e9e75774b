//! Every finished game, newest first.

use super::friend;
use crate::blocks::{Block, Role};
use crate::host::GameKind;
use crate::model::{End, Record};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Item, Menu, Offer};
use crate::words::{Words, series};

/// As many as can be chosen by one digit.
const AT_A_TIME: usize = 9;

pub(super) fn offer() -> Offer {
    Offer::new(Key::new("P", "past"), say!(past_games), Route::PastGames(0))
}

/// The games that come after the newest so many have been `skipped`.
pub(super) fn menu(skipped: usize, session: &mut Session) -> Menu {
    let records = session.saved.records();
    let games = records.history();
    let mut entries = Vec::from_iter(
        games.iter().rev().skip(skipped).take(AT_A_TIME).map(|it| item(it, session)),
    );
    let (last, total) = (skipped + entries.len(), games.len());
    let intro = if entries.is_empty() {
        say!(no_past_games)
    } else {
        say!(past_games_shown, first = skipped + 1, last, total)
    };
    match entries.first_mut() {
        Some(newest) => newest.entry.is_main = true,
        None => entries.push(Item::new(say!(entry_return), Nav::Back)),
    }
    let turn = |key, label, skipped: Option<usize>| {
        Some(Offer::new(key, label, Nav::Replace(Route::PastGames(skipped?))))
    };
    let keys = [
        Some(Offer::new(Key::BACK, say!(key_back), Nav::Back)),
        turn(Key::new("N", "newer"), say!(key_newer), skipped.checked_sub(AT_A_TIME)),
        turn(Key::new("O", "older"), say!(key_older), (last < total).then_some(last)),
    ];
    Menu {
        intro: vec![Block::centred(Role::Quiet, intro)],
        keys: keys.into_iter().flatten().collect(),
        ..Menu::new(say!(past_games), entries, GameKind::Pairs, session)
    }
}

fn item(record: &Record, session: &Session) -> Item {
    let (attempt, variant) = (record.to_attempt(), record.deal.variant);
    let (mode, rulebook) = (modes::of(variant), modes::rulebook(variant));
    let short_name = modes::main_of(mode.game).daily.as_ref().map(|daily| (daily.short_name)());
    let name =
        if record.daily.is_some() && mode.is_main() { say!(past_daily) } else { rulebook.name() };
    let result = match attempt.finish(record.score.into()).filter(|_| !mode.is_match()) {
        Some(finish) => friend::in_words(variant, finish),
        None if record.end == End::Draw => say!(a_draw),
        None => rulebook.headline(record.end).text,
    };
    let skill = record.skill.map(|percent| say!(figure_skill, percent));
    let details = [session.calendar.date_of(record.at).words(), result].into_iter().chain(skill);
    let label = say!(game_title, game = short_name.unwrap_or_default(), variant = name);
    Item::new(label, Route::Revisit(record.deal.code(), attempt.began())).detailed(series(details))
}
