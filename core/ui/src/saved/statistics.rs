//! Figures drawn from the records.

use matchpair_core::GameRules;

use super::game::Mode;
use super::record::Record;
use crate::host::GameKind;

/// The first attempt at each code of one game, oldest first. `records` must be in order of code.
pub(crate) fn first_attempts(records: &[Record], kind: GameKind) -> Vec<Record> {
    let counts = |record: &&Record| {
        GameKind::of(record.code.rules) == kind && record.kind == Mode::Solo && !record.replay
    };
    // Only the first release, or two machines, can leave more than one that is not a replay.
    let first = |attempts: &[Record]| {
        attempts.iter().filter(counts).min_by_key(|record| record.at).copied()
    };
    let mut attempts: Vec<Record> =
        records.chunk_by(|a, b| a.code == b.code).filter_map(first).collect();
    oldest_first(&mut attempts);
    attempts
}

pub(crate) fn oldest_first(records: &mut [Record]) {
    records.sort_unstable_by_key(|record| (record.at, record.code));
}

/// The games of one preset or level.
pub(crate) struct Group {
    pub(crate) rules: GameRules,
    pub(crate) unaided: Vec<Record>,
    pub(crate) assisted: Vec<Record>,
}

impl Group {
    /// A level's games count together, whatever the clock.
    pub(crate) fn holds(&self, rules: GameRules) -> bool {
        match (self.rules, rules) {
            (GameRules::Baseball(ours), GameRules::Baseball(theirs)) => {
                (ours.level, ours.digits) == (theirs.level, theirs.digits)
            }
            (ours, theirs) => ours == theirs,
        }
    }
}

/// The most recently played group comes first.
pub(crate) fn groups(attempts: &[Record]) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &record in attempts {
        let rules = record.code.rules;
        let mut group = match groups.iter().rposition(|group| group.holds(rules)) {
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
