use crate::games::daily::Daily;
use crate::games::rulebook;
use crate::host::GameKind;
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::Offer;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::Line;
use crate::view::span::Role;

pub(super) fn menu(session: &mut Session) -> Menu {
    let (today, unfinished) = (session.calendar.today(), session.saved.unfinished());
    let (mut entries, mut overdue) = (Vec::new(), Vec::new());
    for (kind, key) in
        GameKind::ALL.into_iter().zip([Key::new("M", "pairs"), Key::new("B", "baseball")])
    {
        let (name, daily) =
            (rulebook(session.settings.rules(kind)).name(), Daily::of(kind, &unfinished, session));
        entries
            .push(Entry::new(name, Nav::Jump(kind, Route::Daily(kind))).detailed(daily.describe()));
        let label = format!("Yesterday's {name} is unfinished");
        overdue.extend(
            daily.overdue.map(|game| Offer::new(key, label, Nav::Jump(kind, Route::Resume(game)))),
        );
    }
    entries.push(Entry::new("Return", Nav::Back));
    let intro = vec![
        Line::centred(Role::Strong, today.to_string()),
        Line::centred(
            Role::Text,
            "The same for everyone today. Your first attempt counts, and a win without hints adds \
             to your streak.",
        ),
        Line::blank(),
    ];
    let mut menu = Menu { intro, ..Menu::new("Daily puzzle", entries, GameKind::Pairs, session) };
    menu.keys.extend(overdue);
    menu
}
