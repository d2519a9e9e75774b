//! Where the player stands with one mode's daily puzzle.

use matchpair_core::Date;

use super::unfinished;
use crate::games::mode::Mode;
use crate::kit::offer::Offer;
use crate::play::attempt::Attempt;
use crate::play::days::DayResult;
use crate::route::Route;
use crate::session::Session;
use crate::typing::key::Key;
use crate::words::language::Words;

pub(super) struct DailyState {
    result: Option<DayResult>,
    is_begun: bool,
    streak: usize,
    /// Yesterday's puzzle, if it is still under way. The streak stands meanwhile.
    pub(super) overdue: Option<Attempt>,
}

impl DailyState {
    pub(super) fn of(mode: &Mode, unfinished: &[Attempt], session: &mut Session) -> Self {
        let (today, days) = (session.calendar.today(), session.saved.days(mode));
        let of_day = |date: Date| {
            let is_it = |attempt: &&Attempt| {
                mode.has(attempt.deal.variant) && attempt.daily() == Some(date)
            };
            unfinished::worth_offering(unfinished)
                .into_iter()
                .find(is_it)
                .filter(|_| days.result(date).is_none())
        };
        let overdue = today.previous().and_then(of_day).cloned();
        let open_since = overdue.as_ref().and_then(Attempt::daily).unwrap_or(today);
        Self {
            result: days.result(today),
            is_begun: of_day(today).is_some(),
            streak: days.streak(today, open_since),
            overdue,
        }
    }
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

impl Words for DailyState {
    fn words(&self) -> String {
        let state = match self.result {
            Some(result) => result.words(),
            None if self.is_begun => say!(daily_unfinished),
            None => say!(daily_new),
        };
        say!(daily_state, state, days = self.streak)
    }
}

pub(super) fn streak(mode: &Mode, session: &mut Session) -> usize {
    DailyState::of(mode, &session.saved.unfinished(), session).streak
}

/// The key for today's puzzle, with how that stands.
pub(super) fn offer(
    mode: &'static Mode,
    label: String,
    unfinished: &[Attempt],
    session: &mut Session,
) -> (Offer, String) {
    let offer = Offer::new(Key::new("D", "daily"), label, Route::Daily(mode));
    (offer, DailyState::of(mode, unfinished, session).words())
}
