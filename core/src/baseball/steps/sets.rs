//! Sets of digits.

use std::ops::{BitAnd, BitOr, Sub};

use super::fact::Fact;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct DigitSet(u16);

impl DigitSet {
    pub(super) fn of(digits: impl IntoIterator<Item = u8>) -> Self {
        Self(digits.into_iter().fold(0, |set, digit| set | 1 << digit))
    }

    pub(super) fn has(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn to_vec(self) -> Vec<u8> {
        (0..10).filter(|&digit| self.has(digit)).collect()
    }

    /// The fact that exactly `count` of these are in the secret.
    pub(super) fn counting(self, count: usize) -> Fact {
        Fact::Count { digits: self.to_vec(), count }
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
