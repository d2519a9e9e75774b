//! The settings of a game of Match Pair, and the presets.

use std::fmt::{self, Write};

use super::pos::Pos;

/// The three settings of a game. Each is valid by construction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rules {
    /// Rows and columns.
    pub size: Size,
    /// The trials that each piece starts with.
    pub trials: Trials,
    /// The letters that pairs are drawn from.
    pub letters: Letters,
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Classic.rules()
    }
}

/// Why a setting was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A side is outside 2 to 16.
    #[error("A board has 2 to 16 rows and columns, like 6 or 4x6.")]
    Side,
    /// These rows and columns make an odd number of pieces.
    #[error("{0}x{1} is an odd number of pieces, so one would have no partner. Make a side even.")]
    OddPieces(u8, u8),
    /// The trials are outside 1 to 9.
    #[error("Trials are a number from 1 to 9.")]
    Trials,
    /// The range is not made of letters.
    #[error("A range is two letters of A to Z, like A-L.")]
    NotLetters,
    /// The range holds one letter.
    #[error("One letter is not enough, as every piece would match. Give a range like A-L.")]
    OneLetter,
    /// The range runs from the first letter back to the second.
    #[error("{0}-{1} runs backwards. Try {1}-{0}.")]
    Backwards(Letter, Letter),
}

/// 2 to 16 rows and columns, with an even number of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// Checks the sides and their product.
    pub fn new(rows: u8, columns: u8) -> Result<Self, RulesError> {
        if !(2..=16).contains(&rows) || !(2..=16).contains(&columns) {
            Err(RulesError::Side)
        } else if rows % 2 == 1 && columns % 2 == 1 {
            Err(RulesError::OddPieces(rows, columns))
        } else {
            Ok(Self { rows, columns })
        }
    }

    /// The number of rows.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The number of pieces in a deal.
    pub fn pieces(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let columns = usize::from(self.columns);
        (0..self.pieces()).map(move |index| Pos {
            row: (index / columns + 1) as u8,
            column: (index % columns + 1) as u8,
        })
    }

    /// Whether `pos` is on the board.
    pub fn contains(self, pos: Pos) -> bool {
        (1..=self.rows).contains(&pos.row) && (1..=self.columns).contains(&pos.column)
    }

    /// The place in reading order of a position on the board.
    pub(super) fn index(self, pos: Pos) -> usize {
        usize::from(pos.row - 1) * usize::from(self.columns) + usize::from(pos.column - 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// 1 to 9, so that a count fits its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trials(u8);

impl Trials {
    /// Checks the range.
    pub fn new(count: u8) -> Result<Self, RulesError> {
        if (1..=9).contains(&count) { Ok(Self(count)) } else { Err(RulesError::Trials) }
    }

    /// The count.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A capital letter, A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    /// Takes either case.
    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    pub(crate) fn at(index: u8) -> Self {
        debug_assert!(index < 26);
        Self(index)
    }

    /// The letter so many places later in the alphabet, or earlier if negative, if there is one.
    pub fn shifted(self, places: i8) -> Option<Self> {
        self.0.checked_add_signed(places).filter(|&index| index < 26).map(Self)
    }

    /// Its place in the alphabet, from 0 for A.
    pub fn index(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'A' + self.0))
    }
}

/// A run of two or more letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letters {
    first: Letter,
    last: Letter,
}

impl Letters {
    /// Both ends are included.
    pub fn new(first: Letter, last: Letter) -> Result<Self, RulesError> {
        match first.cmp(&last) {
            std::cmp::Ordering::Less => Ok(Self { first, last }),
            std::cmp::Ordering::Equal => Err(RulesError::OneLetter),
            std::cmp::Ordering::Greater => Err(RulesError::Backwards(first, last)),
        }
    }

    /// Each letter, in order.
    pub fn all(self) -> impl Iterator<Item = Letter> {
        (self.first.0..=self.last.0).map(Letter)
    }

    /// The letter that it starts at.
    pub fn first(self) -> Letter {
        self.first
    }

    /// The letter that it ends at.
    pub fn last(self) -> Letter {
        self.last
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

/// A named set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// 4x4, A-D, 5 trials.
    Starter,
    /// 8x8, A-F, 5 trials.
    Classic,
    /// 8x8, A-L, 3 trials.
    Tricky,
    /// 8x8, A-Z, 2 trials.
    Expert,
}

impl Preset {
    /// From easiest to hardest.
    pub const ALL: &[Self] = &[Self::Starter, Self::Classic, Self::Tricky, Self::Expert];

    /// The rules it stands for.
    pub fn rules(self) -> Rules {
        let (side, last, trials) = match self {
            Self::Starter => (4, b'D', 5),
            Self::Classic => (8, b'F', 5),
            Self::Tricky => (8, b'L', 3),
            Self::Expert => (8, b'Z', 2),
        };
        Rules {
            size: Size { rows: side, columns: side },
            trials: Trials(trials),
            letters: Letters { first: Letter(0), last: Letter(last - b'A') },
        }
    }
}
