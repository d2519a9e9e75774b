//! Figures drawn from the records.

use super::deal::Variant;
use super::record::Record;

/// How many of the latest games say how a player plays now.
pub(crate) const RECENT: usize = 10;
pub(crate) const FEWEST_FOR_A_HABIT: usize = 5;

/// The records of variants that count together, oldest first.
pub(crate) struct Group<'a> {
    pub(crate) variant: Variant,
    pub(crate) unaided: Vec<&'a Record>,
    pub(crate) assisted: Vec<&'a Record>,
}

/// Sorts the records that count into groups, with the most recently played first. `group_of` gives
/// the variant that names a record's group.
pub(crate) fn groups(
    first_attempts: Vec<&Record>,
    group_of: fn(Variant) -> Variant,
) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for record in first_attempts.into_iter().filter(|record| !record.uncounted) {
        let variant = group_of(record.deal.variant);
        let mut group = match groups.iter().rposition(|group| group.variant == variant) {
            Some(index) => groups.remove(index),
            None => Group { variant, unaided: Vec::new(), assisted: Vec::new() },
        };
        if record.assisted {
            group.assisted.push(record);
        } else {
            group.unaided.push(record);
        }
        groups.push(group);
    }
    groups.reverse();
    groups
}

pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) best: usize,
}

/// Wins in a row.
pub(crate) fn win_streak(records: &[&Record]) -> Streak {
    let runs = || records.split(|record| !record.won()).map(<[_]>::len);
    Streak { current: runs().next_back().unwrap_or(0), best: runs().max().unwrap_or(0) }
}

/// The latest so many of the `games` that are `wanted`.
pub(crate) fn latest<'a>(
    games: &[&'a Record],
    count: usize,
    wanted: fn(&Record) -> bool,
) -> Vec<&'a Record> {
    games.iter().copied().rev().filter(|game| wanted(game)).take(count).collect()
}

/// To the nearest whole number. `None` if there are no `skills`.
pub(crate) fn mean_skill(skills: &[u8]) -> Option<usize> {
    (skills.iter().map(|&skill| usize::from(skill)).sum::<usize>() + skills.len() / 2)
        .checked_div(skills.len())
}

/// Whether the skills of two runs of [`RECENT`] games differ by more than chance would often give. This
/// is Student's t-test, at one chance in twenty.
pub(crate) fn is_a_change(earlier: &[u8], later: &[u8]) -> bool {
    const LEAST_T: f32 = 2.1;
    let count = RECENT as f32;
    let [(one, one_spread), (other, other_spread)] = [earlier, later].map(|skills| {
        let mean = skills.iter().map(|&skill| f32::from(skill)).sum::<f32>() / count;
        (
            mean,
            skills.iter().map(|&skill| (f32::from(skill) - mean).powi(2)).sum::<f32>()
                / (count - 1.0),
        )
    });
    mean_skill(earlier) != mean_skill(later)
        && (one - other).powi(2) * count > LEAST_T.powi(2) * (one_spread + other_spread)
}
