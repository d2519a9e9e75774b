use crate::games::rulebook;
use crate::host::GameKind;
use crate::kit::menu::{Entry, Menu};
use crate::route::{Nav, Route};
use crate::saved::statistics::{daily_streak, first_attempts};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::span::Role;
use crate::words::count;

pub(super) fn menu(session: &mut Session) -> Menu {
    let (today, records) = (session.calendar.today(), session.library.records());
    let mut entries = Vec::new();
    for kind in GameKind::ALL {
        let rulebook = rulebook(session.settings.rules(kind));
        let (attempts, code) = (first_attempts(&records, kind), rulebook.daily(today));
        let state = match attempts.iter().find(|record| record.code == code) {
            Some(record) if record.won() => "won",
            Some(_) => "lost",
            None if session.library.unfinished(code).is_some() => "unfinished",
            None => "new",
        };
        let streak = count(daily_streak(&attempts, today).current, "day");
        let entry = Entry::new(rulebook.name(), Nav::Jump(kind, Route::Daily(kind)));
        entries.push(entry.detailed(format!("{state}, streak {streak}")));
    }
    entries.push(Entry::new("Return", Nav::Back));
    let intro = vec![
        Line::new(Role::Strong, today.to_string()),
        Line::text(
            "The same for everyone today. Your first attempt counts, and a win without hints adds \
             to your streak.",
        ),
        Line::blank(),
    ];
    Menu { intro, ..Menu::new("Daily puzzle", entries, GameKind::Pairs, session) }
}
