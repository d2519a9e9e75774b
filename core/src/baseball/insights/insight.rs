//! One step of an explanation, and how much there is to read in it.

use super::sentence::{Reason, Sentence};
use crate::baseball::logic::{Count, Finding};

/// The most words of English in one step.
pub(super) const MOST_WORDS: usize = 30;
/// What it costs to begin a step, and to pass the most words that one should have, in words.
const STEP: usize = 2;
const LONG_STEP: usize = 50;

/// One step: a few sentences, and then a conclusion, which is what the last of them finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insight {
    pub(super) supposed: Vec<Finding>,
    pub(super) assumed: Vec<Finding>,
    pub(super) recalled: Vec<Finding>,
    pub(super) sentences: Vec<Sentence>,
}

impl Insight {
    pub(super) const EMPTY: Self = Self {
        supposed: Vec::new(),
        assumed: Vec::new(),
        recalled: Vec::new(),
        sentences: Vec::new(),
    };

    /// Its sentences, of which there is at least one.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    /// What is being supposed, if this is a step of a supposition. Several are alternatives.
    pub fn supposed(&self) -> &[Finding] {
        &self.supposed
    }

    /// What the earlier steps of that supposition found, which is true only if it is.
    pub fn assumed(&self) -> &[Finding] {
        &self.assumed
    }

    /// The notes of earlier steps that it uses. They are no part of its text, but a screen that
    /// shows one step at a time has them beside it.
    pub fn recalled(&self) -> &[Finding] {
        &self.recalled
    }

    /// The clues that it names, counted from 0, in order.
    pub fn clues(&self) -> Vec<usize> {
        let cited = self.sentences.iter().flat_map(|sentence| &sentence.clues);
        let mut indexes = Vec::from_iter(cited.map(|cited| cited.index));
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }

    /// What it ends with.
    pub fn conclusion(&self) -> &[Finding] {
        self.sentences.last().map_or(&[], |last| &last.finds)
    }

    /// Whether it is in the middle of a supposition, so that its conclusion may be false.
    pub fn is_tentative(&self) -> bool {
        let last = self.sentences.last().map(|last| last.reason);
        !self.supposed.is_empty() && !matches!(last, Some(Reason::TooMany(_) | Reason::TooFew(_)))
    }

    /// What it shows to be true.
    pub fn finds(&self) -> Vec<Finding> {
        match self.supposed[..] {
            [] => self.sentences.iter().flat_map(|it| &it.finds).copied().collect(),
            _ if self.is_tentative() => Vec::new(),
            _ => self.conclusion().into(),
        }
    }

    /// All that would be true under its supposition, up to and with this step.
    pub fn if_so(&self) -> Vec<Finding> {
        let mut findings = self.assumed.clone();
        for sentence in self.sentences.iter().filter(|_| !self.supposed.is_empty()) {
            match sentence.reason {
                Reason::TooMany(_) | Reason::TooFew(_) => {}
                // Of several alternatives, none is certain.
                Reason::Suppose if self.supposed.len() > 1 => {}
                _ => findings.extend(&sentence.finds),
            }
        }
        findings
    }

    /// An empty step that goes on from this one.
    pub(super) fn continued(&self) -> Self {
        Self { supposed: self.supposed.clone(), assumed: self.if_so(), ..Self::EMPTY }
    }

    /// The most words that it takes in English. The other languages grow and shrink alike.
    pub(super) fn words(&self) -> usize {
        let Some((last, others)) = self.sentences.split_last() else { return 0 };
        let with_its_news = |sentence: &Sentence| match words_of(&sentence.news()) {
            0 => sentence.words(),
            news => sentence.words() + 1 + news,
        };
        // `Then`, or `We supposed wrongly, so`.
        let lead = if self.is_tentative() { 1 } else { 4 * usize::from(!self.supposed.is_empty()) };
        let conclusion = last.words() + lead + words_of(&last.finds);
        others.iter().map(with_its_news).sum::<usize>() + conclusion
    }

    /// How much there is to read and to hold in mind, in words.
    pub(super) fn effort(&self) -> usize {
        let strain: usize = self.sentences.iter().map(Sentence::strain).sum();
        let words = self.words();
        words
            + strain
            + words_of(&self.recalled)
            + if words > MOST_WORDS { LONG_STEP } else { STEP }
    }
}

impl Sentence {
    /// The most words that its reason takes in English.
    pub(super) fn words(&self) -> usize {
        let fixed = match self.reason {
            Reason::Suppose => 0,
            Reason::PlaceTaken(_) => 2,
            Reason::PlacesTaken => 4,
            Reason::PlacesLeft(places) => 5 + usize::from(places),
            Reason::NoMore(_) => 4 + 2 * usize::from(!self.uses.is_empty()),
            Reason::AllFound(_) | Reason::NoDigitLeft | Reason::Trying => 5,
            Reason::OnlyOtherLeft(_) => 5,
            Reason::OnlyLeft(_) | Reason::OnlyDigitFor(_) => 6,
            Reason::MustBeStrike | Reason::StrikeInTwoPlaces | Reason::Swap => 8,
            Reason::StrikeOrBall => 8,
            Reason::RestFound(_) => 10 + 2 * usize::from(self.digits.is_empty()),
            Reason::AllowsOnly(..) => 10,
            Reason::AllowsNoMore(..) => 12,
            Reason::RestNeeded(_) => 12,
            Reason::LastPlace(_) => return 16,
            Reason::TooMany(Count::Others(_)) | Reason::TooFew(Count::Others(_)) => 12,
            Reason::TooMany(_) | Reason::TooFew(_) => 9,
        };
        let not_balls =
            if self.not_balls.is_empty() { 0 } else { listed(self.not_balls.len()) + 7 };
        fixed + listed(self.clues.len()) + listed(self.digits.len()) + not_balls
    }

    /// How much harder it is to follow than its length would suggest, in words.
    pub(super) fn strain(&self) -> usize {
        match self.reason {
            Reason::Trying => 100,
            Reason::Suppose if self.finds[0].is_note() => 14,
            Reason::Suppose => 10,
            Reason::TooMany(Count::Digit(_) | Count::Others(_))
            | Reason::TooFew(Count::Others(_)) => 6,
            Reason::RestNeeded(_) | Reason::AllowsOnly(..) | Reason::AllowsNoMore(..) => 3,
            Reason::TooMany(Count::Balls(_)) | Reason::TooFew(Count::Balls(_)) => 4,
            Reason::RestFound(_) => self.digits.len() + self.clues.len(),
            Reason::LastPlace(_) => 0,
            Reason::OnlyDigitFor(_) => 3 * self.uses.iter().filter(|used| used.is_note()).count(),
            _ => 4 * self.not_balls.len(),
        }
    }
}

/// The words of a list, with its `and`.
fn listed(items: usize) -> usize {
    items + usize::from(items > 1)
}

/// The most words that some findings take, as in `2 is third, and 7 and 8 are out`.
fn words_of(findings: &[Finding]) -> usize {
    let (mut present, mut absent, mut clauses, mut words) = (0, 0, 0, 0);
    for (index, finding) in findings.iter().enumerate() {
        match (finding, index.checked_sub(1).map(|before| findings[before])) {
            (Finding::In(_), _) => present += 1,
            (Finding::Out(_), _) => absent += 1,
            (Finding::NotAt(digit, _), Some(Finding::NotAt(before, _))) if *digit == before => {
                words += 2
            }
            (Finding::At(..), _) => (clauses, words) = (clauses + 1, words + 3),
            (Finding::NotAt(..), _) => (clauses, words) = (clauses + 1, words + 4),
            _ => (clauses, words) = (clauses + 1, words + 5),
        }
    }
    for digits in [present, absent].into_iter().filter(|&digits| digits > 0) {
        (clauses, words) = (clauses + 1, words + listed(digits) + 2);
    }
    words + usize::from(clauses > 1)
}
