//! Where the player stands with one game's daily puzzle.

use matchpair_core::Date;

use crate::host::GameKind;
use crate::saved::days::DayResult;
use crate::saved::game::{Attempt, Day};
use crate::session::Session;
use crate::words::phrases::count;

pub(crate) struct Daily {
    pub(crate) result: Option<DayResult>,
    is_begun: bool,
    pub(crate) streak: usize,
    /// Yesterday's puzzle, if it is still under way. The streak stands meanwhile.
    pub(crate) overdue: Option<Attempt>,
}

impl Daily {
    pub(crate) fn of(kind: GameKind, unfinished: &[Attempt], session: &mut Session) -> Self {
        let (today, days) = (session.calendar.today(), session.saved.days(kind));
        let of_day = |date: Date| {
            let is_it =
                |game: &&Attempt| game.game_kind() == kind && game.daily() == Some(Day(date));
            unfinished.iter().filter(|game| !game.replay).find(is_it)
        };
        let overdue = today.previous().and_then(of_day).cloned();
        let open_since = overdue.as_ref().and_then(Attempt::daily).map_or(today, |day| day.0);
        Self {
            result: days.result(today),
            is_begun: of_day(today).is_some(),
            streak: days.streak(today, open_since),
            overdue,
        }
    }

    /// `won, streak 3 days`.
    pub(crate) fn describe(&self) -> String {
        let state = match self.result {
            Some(DayResult::Won) => "won",
            Some(DayResult::Assisted) => "assisted",
            Some(DayResult::Lost) => "lost",
            None if self.is_begun => "unfinished",
            None => "new",
        };
        format!("{state}, streak {}", count(self.streak, "day"))
    }
}

pub(crate) fn streak(kind: GameKind, session: &mut Session) -> usize {
    Daily::of(kind, &session.saved.unfinished(), session).streak
}
