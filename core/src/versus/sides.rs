//! The two sides of a match, how it can end, and how well the computer plays.

/// One of the two in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player, or Player 1.
    One,
    /// The computer, or Player 2.
    Two,
}

impl Side {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This side won.
    Win(Side),
    /// Neither did.
    Draw,
}

impl Verdict {
    /// The side with more wins.
    pub(super) fn by([one, two]: [usize; 2]) -> Self {
        match one.cmp(&two) {
            std::cmp::Ordering::Greater => Self::Win(Side::One),
            std::cmp::Ordering::Less => Self::Win(Side::Two),
            std::cmp::Ordering::Equal => Self::Draw,
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Remembers two pieces, or heeds its last two clues.
    Novice,
    /// Remembers four pieces, or pitches any number that fits.
    Regular,
    /// Remembers every piece, or follows the solver.
    Perfect,
}

impl Strength {
    /// How many of the latest missed pieces it remembers in Match Pair.
    pub fn span(self) -> usize {
        match self {
            Self::Novice => 2,
            Self::Regular => 4,
            Self::Perfect => usize::MAX,
        }
    }
}
