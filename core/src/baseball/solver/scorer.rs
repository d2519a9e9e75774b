//! Scores any pitch against some secrets, eight to a machine word.

use crate::baseball::guess::Guess;

/// A score as `STRIKE * strikes + balls`.
pub(super) type Class = u8;
/// More than the balls that a pitch can score.
pub(super) const STRIKE: Class = 5;

pub(super) struct Scorer {
    /// For each word, place and digit: what throwing it there adds to the class, a byte a secret.
    gains: Vec<[[u64; 10]; 4]>,
}

impl Scorer {
    pub(super) fn new(secrets: impl ExactSizeIterator<Item = Guess>) -> Self {
        let mut gains = vec![[[0; 10]; 4]; secrets.len().div_ceil(8)];
        for (index, secret) in secrets.enumerate() {
            let digits = secret.digits();
            for (home, &digit) in digits.iter().enumerate() {
                for (place, gains) in gains[index / 8][..digits.len()].iter_mut().enumerate() {
                    let gain = u64::from(if place == home { STRIKE } else { 1 });
                    gains[usize::from(digit)] |= gain << (index % 8 * 8);
                }
            }
        }
        Self { gains }
    }

    /// The classes, padded with outs to a multiple of eight. No byte can carry into the next.
    pub(super) fn classes(&self, pitch: Guess) -> impl Iterator<Item = [Class; 8]> {
        // Three digits have no gains in the fourth place.
        let [a, b, c, d] = pitch.padded().map(|digit| usize::from(digit).min(9));
        self.gains
            .iter()
            .map(move |gains| (gains[0][a] + gains[1][b] + gains[2][c] + gains[3][d]).to_le_bytes())
    }
}
