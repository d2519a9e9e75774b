//! One move of reasoning, as data.

use super::finding::Finding;
use crate::baseball::clues::Clue;

/// A clue that a sentence names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cited {
    /// Its place in the list, counted from 0.
    pub index: usize,
    /// The pitch and its score.
    pub clue: Clue,
}

/// Something whose count is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// The digits of a pitch that are in the secret.
    RightDigits(Cited),
    /// The digits of a pitch that are in the right place.
    Strikes(Cited),
    /// The digits of a pitch that are in the secret, but in another place.
    Balls(Cited),
    /// The digits of the secret that the pitch does not have.
    Others(Cited),
    /// The digits of the secret.
    Length,
    /// The one digit at this place.
    Place(u8),
    /// The one place of this digit, which may be none.
    Digit(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// The count has been reached, so whatever is still open is false.
    Reached(Count),
    /// The count can be reached only if all that is still open is true.
    Needed(Count),
    /// Under a supposition, the count has been passed, or can no longer be reached.
    TooMany(Count),
    TooFew(Count),
    /// Two counts of one kind share some findings, so the others must explain how they differ.
    Difference([Count; 2]),
    /// Pitches with no open digit in common hold `found` of the secret's digits between them.
    Sum {
        pitches: Vec<Cited>,
        found: usize,
    },
}

/// One step of reasoning. It applies a `pattern` to the findings that it `uses`, and `finds` new
/// ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    pub(crate) pattern: Pattern,
    pub(crate) uses: Vec<Finding>,
    pub(crate) finds: Vec<Finding>,
}

/// The kinds of reasoning, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// Counting within one clue at a time.
    OneClue,
    /// Setting one clue against another.
    Comparing,
    /// Adding up the right digits of several clues.
    Adding,
    /// Supposing something, and finding that it clashes.
    Supposing,
}

impl Count {
    pub(crate) fn cited(self) -> Option<Cited> {
        match self {
            Self::RightDigits(cited)
            | Self::Strikes(cited)
            | Self::Balls(cited)
            | Self::Others(cited) => Some(cited),
            Self::Length | Self::Place(_) | Self::Digit(_) => None,
        }
    }
}

impl Inference {
    pub(crate) fn technique(&self) -> Technique {
        match (&self.pattern, &self.finds[..]) {
            // It takes more than one clue to leave a digit no place.
            (Pattern::Needed(Count::Digit(_)), [Finding::Out(_)]) => Technique::Comparing,
            (Pattern::Difference(_), _) => Technique::Comparing,
            (Pattern::Sum { .. }, _) => Technique::Adding,
            _ => Technique::OneClue,
        }
    }
}
