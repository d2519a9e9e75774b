//! Ten short boards, each of which needs one more piece held in mind. `docs/coach.md` has the figures.

use super::rules::{Letter, Letters, Rules, Size, Trials};

/// Rows, columns, letters and trials.
const BOARDS: [(u8, u8, u8, u8); 10] = [
    (2, 3, 3, 5),
    (3, 4, 4, 4),
    (4, 4, 6, 3),
    (4, 5, 8, 3),
    (4, 5, 10, 2),
    (4, 6, 12, 2),
    (5, 6, 14, 2),
    (6, 6, 16, 2),
    (6, 6, 26, 2),
    (6, 8, 26, 2),
];

/// A step of the ladder, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(usize);

impl Rung {
    /// Where everyone starts.
    pub const LOWEST: Self = Self(1);

    /// From the lowest up.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=BOARDS.len()).map(Self)
    }

    /// 1 to 10.
    pub fn number(self) -> usize {
        self.0
    }

    /// `None` at the top.
    pub fn above(self) -> Option<Self> {
        Self::all().find(|&rung| rung > self)
    }

    /// `None` at the bottom.
    pub fn below(self) -> Option<Self> {
        Self::all().filter(|&rung| rung < self).last()
    }

    /// The fewest pieces that a player must remember to win it two times in three.
    pub fn pieces_held(self) -> usize {
        self.0 - 1
    }

    /// Saved games name a rung by its rules, so these can never change.
    pub fn rules(self) -> Rules {
        let (rows, columns, letters, trials) = BOARDS[self.0 - 1];
        let letter = |index: u8| Letter::new(char::from(b'A' + index));
        let rules = || {
            Some(Rules {
                size: Size::new(rows, columns).ok()?,
                trials: Trials::new(trials).ok()?,
                letters: Letters::new(letter(0)?, letter(letters - 1)?).ok()?,
            })
        };
        rules().expect("each board is within the rules")
    }
}
