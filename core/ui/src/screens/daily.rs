use matchpair_core::Date;

use super::help::Topic;
use super::{Nav, Screen, menu, start};
use crate::session::Session;
use crate::statistics::{daily_streak, first_attempts};
use crate::view::line::Line;
use crate::view::page::Page;
use crate::words::count;
use crate::{GameKind, Role};

pub(super) struct Daily {
    today: Date,
    standings: [String; 2],
}

impl Daily {
    pub(super) fn new(session: &mut Session) -> Self {
        let (today, records) = (session.calendar.today(), session.library.records());
        let standings = GameKind::ALL.map(|kind| {
            let (attempts, code) = (first_attempts(&records, kind), kind.daily(today));
            let state = match attempts.iter().find(|record| record.code == code) {
                Some(record) if record.won() => "won",
                Some(_) => "lost",
                None if session.library.unfinished(code).is_some() => "unfinished",
                None => "new",
            };
            format!("{state}, streak {}", count(daily_streak(&attempts, today).current, "day"))
        });
        Self { today, standings }
    }
}

impl Screen for Daily {
    fn page(&self, _: &Session, width: usize) -> Page {
        let mut entries: Vec<_> =
            GameKind::ALL.iter().map(|kind| kind.name()).zip(self.standings.clone()).collect();
        entries.push(("Return", String::new()));
        let mut page = menu::page("Daily puzzle", &entries, width);
        page.body = vec![
            Line::new(Role::Strong, self.today.to_string()),
            Line::text(
                "The same for everyone today. Your first attempt counts, and a win without hints \
                 adds to your streak.",
            ),
            Line::blank(),
        ];
        page
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        menu::choose(line, 3, Topic::Pairs, &mut |number| match GameKind::ALL.get(number - 1) {
            // The date is asked again, as midnight may have passed.
            Some(kind) => start::from_features(kind.daily(session.calendar.today()), session),
            None => Nav::Pop,
        })
    }
}
