//! A tally says how many of a few findings are true. For example, `123` with one strike says that
//! exactly one of "1 is first", "2 is second" and "3 is third" is true. Most reasoning is done on
//! these.

use super::finding::Finding;
use super::grid::Grid;
use super::inference::{Count, Inference, Pattern};

/// Exactly `target` of the `items` are true.
pub(crate) struct Tally {
    pub(crate) count: Count,
    pub(crate) items: Vec<Finding>,
    pub(crate) target: usize,
}

impl Tally {
    pub(crate) fn known_true(&self, grid: &Grid) -> impl Iterator<Item = Finding> {
        self.items.iter().copied().filter(|&item| grid.knows(item))
    }

    /// The opposites of the items that are known to be false.
    pub(crate) fn known_false(&self, grid: &Grid) -> impl Iterator<Item = Finding> {
        self.items.iter().map(|item| item.opposite()).filter(|&opposite| grid.knows(opposite))
    }

    pub(crate) fn open(&self, grid: &Grid) -> impl Iterator<Item = Finding> {
        self.items.iter().copied().filter(|&item| grid.is_open(item))
    }

    /// The least and the most of its items that can be true.
    fn range(&self, grid: &Grid) -> (usize, usize) {
        (self.known_true(grid).count(), self.items.len() - self.known_false(grid).count())
    }

    /// What the count says of its open items, if it leaves them no choice.
    pub(crate) fn infer(&self, grid: &Grid) -> Option<Inference> {
        let (least, most) = self.range(grid);
        let open = self.open(grid);
        let (pattern, uses, finds) = if least < most && least == self.target {
            let finds = open.map(Finding::opposite).collect();
            (Pattern::Reached(self.count), self.known_true(grid).collect(), finds)
        } else if least < most && most == self.target {
            (Pattern::Needed(self.count), self.known_false(grid).collect(), open.collect())
        } else {
            return None;
        };
        Some(Inference { pattern, uses, finds })
    }

    /// How the count cannot hold, if it cannot. It uses no more findings than it takes to see that.
    pub(crate) fn clash(&self, grid: &Grid) -> Option<Inference> {
        let (least, most) = self.range(grid);
        let (pattern, uses) = if least > self.target {
            (Pattern::TooMany(self.count), self.known_true(grid).take(self.target + 1).collect())
        } else if most < self.target {
            let enough = self.items.len() - self.target + 1;
            (Pattern::TooFew(self.count), self.known_false(grid).take(enough).collect())
        } else {
            return None;
        };
        Some(Inference { pattern, uses, finds: Vec::new() })
    }

    /// Compares two tallies that share some items. If this one exceeds the `other` by as much as
    /// their unshared items allow, then all of its own are true and all of the other's are false.
    pub(crate) fn against(&self, other: &Self, grid: &Grid) -> Option<Inference> {
        self.open(grid).find(|item| other.items.contains(item))?;
        let only_ours = || self.items.iter().copied().filter(|item| !other.items.contains(item));
        let only_theirs = || other.items.iter().copied().filter(|item| !self.items.contains(item));
        let ours_at_most = only_ours().filter(|item| !grid.knows(item.opposite())).count();
        let theirs_at_least = only_theirs().filter(|&item| grid.knows(item)).count();
        if self.target + theirs_at_least != other.target + ours_at_most {
            return None;
        }
        // All that is left of ours must be true, and all that is left of theirs false.
        let best_case = || only_ours().chain(only_theirs().map(Finding::opposite));
        let finds: Vec<Finding> = best_case().filter(|&finding| grid.is_open(finding)).collect();
        let uses =
            best_case().map(Finding::opposite).filter(|&finding| grid.knows(finding)).collect();
        (!finds.is_empty()).then_some(Inference {
            pattern: Pattern::Difference([self.count, other.count]),
            uses,
            finds,
        })
    }
}
