//! Where the player stands with one mode's daily puzzle.

use matchpair_core::Date;

use crate::contract::Mode;
use crate::model::{Attempt, DayResult, Days, Origin};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::widgets::{Offer, Waiting};
use crate::words::Words;

pub(super) struct DailyState {
    pub(super) result: Option<DayResult>,
    is_begun: bool,
    pub(super) streak: usize,
    /// Yesterday's puzzle, if it was opened in time and is unfinished. The streak stands meanwhile.
    pub(super) overdue: Option<Attempt>,
    days: Days,
    today: Date,
    /// The earliest day that can still be won in time and without hints.
    open_since: Date,
}

impl DailyState {
    pub(super) fn of(mode: &Mode, unfinished: &[Attempt], session: &mut Session) -> Self {
        let (today, days) = (session.calendar.today(), session.saved.days(mode));
        let in_time = |date: Date| {
            let is_it = |attempt: &&Attempt| {
                mode.has(attempt.deal.variant) && attempt.origin.as_of(today) == Origin::Daily(date)
            };
            unfinished.iter().find(is_it).filter(|_| days.result(date).is_none())
        };
        let overdue = today.previous().and_then(in_time).filter(|game| !game.replay).cloned();
        let open_since = if in_time(today).is_some_and(|game| game.assisted && !game.replay) {
            today.next()
        } else {
            overdue.iter().find(|game| !game.assisted).and_then(Attempt::date)
        };
        let open_since = open_since.unwrap_or(today);
        Self {
            result: days.result(today).or_else(|| result_under_a_wrong_clock(mode, session)),
            is_begun: in_time(today).is_some_and(modes::is_under_way),
            streak: days.streak(today, open_since),
            overdue,
            days,
            today,
            open_since,
        }
    }

    /// The days of the streak that a finished `attempt` is part of, if that still goes on.
    pub(super) fn streak_with(&self, attempt: &Attempt) -> Option<usize> {
        let date = attempt.daily().filter(|_| !attempt.replay)?;
        Some(self.days.streak_with(date, self.today, self.open_since)).filter(|&days| days > 0)
    }

    fn is_streak_at_risk(&self) -> bool {
        self.streak > 0 && self.open_since < self.today
    }

    /// The card for yesterday's puzzle, if a streak depends on it.
    pub(super) fn reminder(&self) -> Option<Waiting> {
        let attempt = self.overdue.clone().filter(|_| self.is_streak_at_risk())?;
        let mode = modes::of(attempt.deal.variant);
        let (daily, resume) = (mode.daily.as_ref()?, Nav::Jump(mode.game, Route::Resume(attempt)));
        let label = say!(daily_of_yesterday, name = (daily.short_name)());
        Some(Waiting::new(Offer::new(daily.yesterday_key, label, resume), say!(daily_finish_today)))
    }

    /// The card for today's puzzle, which this `offer` opens.
    pub(super) fn card(&self, offer: Offer) -> Waiting {
        Waiting { offer, details: self.details(), result: self.result }
    }

    /// How today's puzzle stands, and any streak.
    pub(super) fn details(&self) -> Vec<String> {
        let state = match self.result {
            Some(result) => result.words(),
            None if self.is_begun => say!(daily_unfinished),
            None => say!(daily_new),
        };
        let streak = match self.streak {
            0 => None,
            days if self.is_streak_at_risk() => Some(say!(streak_at_risk, days)),
            days => Some(say!(streak_of_days, days)),
        };
        [state].into_iter().chain(streak).collect()
    }
}

/// Finds today's result if the puzzle was finished while the clock was set to a later day, and so
/// was saved as a past day's. Only the records show that. They are slow to read, so they are read
/// only if the clock has gone back.
fn result_under_a_wrong_clock(mode: &Mode, session: &mut Session) -> Option<DayResult> {
    session.saved.last_unchecked(mode).filter(|last| last.at > session.calendar.unix_ms())?;
    let deal = mode.deal_of_day(session.calendar.today());
    session.saved.records().first_attempt(deal).as_ref().map(DayResult::of)
}

impl Words for DayResult {
    fn words(&self) -> String {
        match self {
            Self::Won => say!(daily_won),
            Self::Assisted => say!(daily_assisted),
            Self::Lost => say!(daily_lost),
        }
    }
}

pub(super) fn now(mode: &Mode, session: &mut Session) -> DailyState {
    DailyState::of(mode, &session.saved.unfinished(), session)
}
