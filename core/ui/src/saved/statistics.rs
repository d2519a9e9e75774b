//! Figures drawn from the records.

use std::collections::{BTreeMap, BTreeSet};

use matchpair_core::baseball::{self, Clock};
use matchpair_core::{Date, GameRules};

use super::record::Record;
use crate::host::GameKind;

/// The first attempt at each code of one game, oldest first. `records` must be in that order.
pub(crate) fn first_attempts(records: &[Record], kind: GameKind) -> Vec<Record> {
    let mut seen = BTreeSet::new();
    let counts =
        |record: &&Record| GameKind::of(record.code.rules) == kind && seen.insert(record.code);
    records.iter().filter(counts).copied().collect()
}

/// The games of one preset or level.
pub(crate) struct Group {
    pub(crate) rules: GameRules,
    pub(crate) unaided: Vec<Record>,
    pub(crate) assisted: Vec<Record>,
}

/// The most recently played group comes first.
pub(crate) fn groups(attempts: &[Record]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &record in attempts {
        let rules = match record.code.rules {
            // A level's games count together, whatever the clock.
            GameRules::Baseball(rules) => {
                GameRules::Baseball(baseball::Rules { clock: Clock::Off, ..rules })
            }
            rules => rules,
        };
        let mut group = match groups.iter().rposition(|group| group.rules == rules) {
            Some(index) => groups.remove(index),
            None => Group { rules, unaided: Vec::new(), assisted: Vec::new() },
        };
        if record.assisted { &mut group.assisted } else { &mut group.unaided }.push(record);
        groups.push(group);
    }
    groups.reverse();
    groups
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    fn then(self, won: bool) -> Self {
        let current = if won { self.current + 1 } else { 0 };
        Self { current, best: self.best.max(current) }
    }
}

/// Wins in a row.
pub(crate) fn win_streak(records: &[Record]) -> Streak {
    records.iter().fold(Streak::default(), |streak, record| streak.then(record.won()))
}

/// Days in a row whose puzzle was won without hints. Today's may still be to come.
pub(crate) fn daily_streak(attempts: &[Record], today: Date) -> Streak {
    let day =
        |record: &Record| Some((record.daily?.0.day_number(), record.won() && !record.assisted));
    let today = today.day_number();
    let days: BTreeMap<u32, bool> = attempts.iter().filter_map(day).collect();
    let (mut streak, mut latest) = (Streak::default(), 0);
    // A date further on than any time zone allows came from a wrong clock.
    for (&day, &won) in days.range(..=today + 1) {
        if day > latest + 1 {
            streak = streak.then(false);
        }
        (streak, latest) = (streak.then(won), day);
    }
    if today > latest + 1 { streak.then(false) } else { streak }
}
