//! Today's puzzles, as both games' menus and a daily puzzle's result offer them.

use super::daily_state::DailyState;
use crate::model::Attempt;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::widgets::{Command, Offer, Waiting};

#[derive(Default)]
pub(super) struct Puzzles {
    /// One for each mode that has a daily puzzle.
    pub(super) today: Vec<Waiting>,
    /// Those that must be finished today for a streak to go on.
    pub(super) yesterday: Vec<Waiting>,
}

impl Puzzles {
    /// The command of the puzzle whose key is this tidy `line`, if there is one.
    pub(super) fn chosen(&self, line: &str) -> Option<&Command> {
        self.today.iter().chain(&self.yesterday).find_map(|puzzle| puzzle.chosen(line))
    }
}

pub(super) fn puzzles(unfinished: &[Attempt], session: &mut Session) -> Puzzles {
    let mut puzzles = Puzzles::default();
    // In reverse order, so that the lock, which is the quickest to play, comes first.
    for (mode, daily) in modes::with_dailies().rev() {
        let state = DailyState::of(mode, unfinished, session);
        let open = Nav::Jump(mode.game, Route::Daily(mode, None));
        puzzles.today.push(state.card(Offer::new(daily.today_key, (daily.short_name)(), open)));
        puzzles.yesterday.extend(state.reminder());
    }
    puzzles
}
