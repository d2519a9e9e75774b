//! The menu of today's puzzles, with an entry for each mode that has one.

use super::calendar;
use super::daily_state::DailyState;
use crate::blocks::{Block, Role};
use crate::host::GameKind;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::widgets::{Item, Menu, Offer};
use crate::words::{Words, series};

pub(super) fn menu(session: &mut Session) -> Menu {
    let (today, unfinished) = (session.calendar.today(), session.saved.unfinished());
    let (mut entries, mut waiting, mut overdue) = (Vec::new(), Vec::new(), Vec::new());
    for (mode, daily) in modes::with_dailies() {
        let (name, state) = ((daily.name)(), DailyState::of(mode, &unfinished, session));
        let open = Nav::Jump(mode.game, Route::Daily(mode, None));
        match daily.menu_key {
            Some(key) => waiting.push(state.card(Offer::new(key, name.clone(), open))),
            None => entries.push(Item::new(&name, open).detailed(series(state.details()))),
        }
        if let Some(attempt) = state.overdue {
            let resume = Nav::Jump(mode.game, Route::Resume(attempt));
            overdue.push(Offer::new(daily.overdue_key, say!(daily_overdue, name), resume));
        }
    }
    entries.push(Item::new(say!(entry_return), Nav::Back));
    let intro = vec![
        Block::centred(Role::Strong, today.words()),
        Block::centred(Role::Text, say!(daily_intro)),
        Block::Gap,
    ];
    let mut menu = Menu::new(say!(daily_title), entries, GameKind::Pairs, session);
    (menu.intro, menu.waiting) = (intro, waiting);
    menu.keys.push(calendar::offer(modes::main_of(GameKind::Pairs)));
    menu.keys.extend(overdue);
    menu
}
