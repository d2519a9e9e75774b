//! Randomness that never changes. `rand` may alter its shuffle and range sampling between
//! releases, so only raw words are taken from it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Picks one deal or secret. It is small enough to fit in a game code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed(u32);

impl Seed {
    pub(crate) const COUNT: u64 = 1 << 29;

    pub(crate) fn wrapping(value: u64) -> Self {
        Self((value % Self::COUNT) as u32)
    }

    pub(crate) fn value(self) -> u64 {
        self.0.into()
    }
}

/// The seeds of one run's games, in order.
#[derive(Clone, Debug)]
pub struct Seeds(Random);

impl Seeds {
    /// A stream of seeds, which a given `start` repeats for ever.
    pub fn new(start: u64) -> Self {
        Self(Random::new(start))
    }

    /// The seed of the next game.
    pub fn draw(&mut self) -> Seed {
        Seed::wrapping(self.0.word())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The random numbers for one move of the computer. They are independent of those that made the
    /// deal.
    pub(crate) fn for_move(seed: Seed, moves_made: usize) -> Self {
        Self::new(seed.value() + Seed::COUNT * (moves_made as u64 + 1))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Words past the last whole multiple would favour small results.
        let fair_words = u64::MAX - u64::MAX % bound;
        loop {
            let word = self.word();
            if word < fair_words {
                return (word % bound) as usize;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
