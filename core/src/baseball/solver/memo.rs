//! What the search has proved, by the key of each set. Unlike the standard map, this table can
//! forget, which is what bounds the memory of a long search. Forgetting costs only time.

use super::cost::Bound;

const FIRST_SLOTS: usize = 1 << 10;
/// 24 MB.
const MOST_SLOTS: usize = 1 << 20;
/// A key may be in any of this many neighbouring slots.
const WAYS: usize = 4;

/// What is known of a set with some innings left.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) bound: Bound,
    /// No pitch makes more parts than this, of the set or of any subset.
    pub(super) fanout: u8,
}

pub(super) struct Memo {
    slots: Vec<Option<(u64, Known)>>,
    filled: usize,
}

impl Default for Memo {
    fn default() -> Self {
        Self { slots: vec![None; FIRST_SLOTS], filled: 0 }
    }
}

impl Memo {
    pub(super) fn get(&self, key: u64) -> Option<Known> {
        let mut entries = self.slots[self.ways(key)].iter().map_while(|slot| *slot);
        entries.find(|&(other, _)| other == key).map(|(_, known)| known)
    }

    pub(super) fn insert(&mut self, key: u64, known: Known) {
        if 2 * self.filled > self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = Self { slots: vec![None; 4 * self.slots.len()], filled: 0 };
            let full = std::mem::replace(self, larger);
            full.slots.into_iter().flatten().for_each(|(key, known)| self.insert(key, known));
        }
        let ways = self.ways(key);
        let ways = &mut self.slots[ways];
        let free = ways.iter().position(|slot| slot.is_none_or(|(other, _)| other == key));
        // The lowest cost is that of the smallest set, which is the quickest to prove again.
        let cheapest =
            || (0..WAYS).min_by_key(|&way| ways[way].map(|(_, known)| known.bound.least()));
        let way = free.or_else(cheapest).unwrap_or(0);
        self.filled += usize::from(ways[way].replace((key, known)).is_none());
    }

    /// Keys are already random, so their bits serve as an index.
    fn ways(&self, key: u64) -> std::ops::Range<usize> {
        let first = (key as usize).wrapping_mul(WAYS) & (self.slots.len() - 1);
        first..first + WAYS
    }
}
