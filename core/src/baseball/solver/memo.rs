//! What the search has proved, by the key of each set.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::cost::Bound;

/// What is known of a set with some innings left.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) bound: Bound,
    /// No pitch makes more parts than this, of the set or of any subset.
    pub(super) fanout: u8,
}

pub(super) type Memo = HashMap<u64, Known, BuildHasherDefault<AlreadyRandom>>;

/// Keys are sums of random numbers, so hashing them again would only cost time.
#[derive(Default)]
pub(super) struct AlreadyRandom(u64);

impl Hasher for AlreadyRandom {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}
