//! What the search has proved, by the key of each set. Keys are already random, so a plain table
//! does, and the standard map would add a kilobyte to the page.

use super::cost::Cost;

const FIRST_SIZE: usize = 1024;

/// What is known of a set with some innings left.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) floor: Cost,
    /// Whether some strategy costs just `floor`.
    pub(super) exact: bool,
    /// No pitch makes more parts than this, of the set or of any subset.
    pub(super) fanout: u8,
}

/// Never more than half full, so that a probe always ends.
pub(super) struct Memo {
    slots: Box<[Option<(u64, Known)>]>,
    filled: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self::with_size(FIRST_SIZE)
    }

    fn with_size(size: usize) -> Self {
        Self { slots: vec![None; size].into(), filled: 0 }
    }

    pub(super) fn get(&self, key: u64) -> Option<Known> {
        self.slots[self.slot(key)].map(|(_, known)| known)
    }

    pub(super) fn insert(&mut self, key: u64, known: Known) {
        self.filled += usize::from(self.slots[self.slot(key)].replace((key, known)).is_none());
        if 2 * self.filled > self.slots.len() {
            let full = std::mem::replace(self, Self::with_size(2 * self.slots.len()));
            for &(key, known) in full.slots.iter().flatten() {
                self.insert(key, known);
            }
        }
    }

    /// Where `key` is, or would go.
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key as usize & mask;
        while self.slots[slot].is_some_and(|(other, _)| other != key) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
