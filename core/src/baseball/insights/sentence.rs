//! One sentence of an explanation: a reason, and what follows from it.

use crate::baseball::logic::{Cited, Count, Finding, Grid, Inference, Pattern, Reasoner};

/// What a clue counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// Its strikes and balls together.
    RightDigits,
    /// Its right digits that are in the right place.
    Strikes,
    /// Its right digits that are in the wrong place.
    Balls,
}

/// Why something follows. Each is described by an example of its English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// `614 has no strike`, or `614 has only 4 for its right digit`.
    NoMore(Counted),
    /// `Only 2 is left for 682's strike`.
    OnlyLeft(Counted),
    /// `0 must be 206's other ball`.
    OnlyOtherLeft(Counted),
    /// `Only second is free. There 1 would be a strike, so 4 is 614's ball`.
    LastPlace(u8),
    /// `682 has no ball, so 2 is a strike`.
    MustBeStrike,
    /// `6 cannot be a strike in 682 and a ball in 614`.
    StrikeOrBall,
    /// `4 cannot be a strike in both 145 and 426`.
    StrikeInTwoPlaces,
    /// `Third is taken`.
    PlaceTaken(u8),
    /// `The other places are taken`.
    PlacesTaken,
    /// `Only one place is left for 4`, or none is.
    PlacesLeft(u8),
    /// `Only one digit can be second`.
    OnlyDigitFor(u8),
    /// `All three digits are found`.
    AllFound(u8),
    /// `No other digit is left`.
    NoDigitLeft,
    /// `749 and 856 hold two of the three digits, and 1 is the other`. The value is the two.
    RestFound(u8),
    /// `749 holds one of the three digits, and only 5 and 6 can be the others`.
    RestNeeded(u8),
    /// `From 124 to 123, swapping 4 for 3 gains one right digit`.
    Swap,
    /// `692 shows at most one right digit among 1 and 2, but 012 has more`.
    AllowsOnly(Counted, u8),
    /// `614 shows one right digit among 1 and 4, and that is all that 145 has left`.
    AllowsNoMore(Counted, u8),
    /// `Try each number that fits 123 and 456`.
    Trying,
    /// `Suppose 2 is out`.
    Suppose,
    /// `But 4 and 7 would give 4387 too many right digits`. Like [`Self::TooFew`], it ends a supposition.
    TooMany(Count),
    /// `But then no digit is left for 4387's strike`.
    TooFew(Count),
}

/// A reason, with all that is needed to put it in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// Which sentence it is.
    pub reason: Reason,
    /// The clues that the reason names.
    pub clues: Vec<Cited>,
    /// The digits that the reason names.
    pub digits: Vec<u8>,
    /// Digits of the clue that could only be strikes there. Nothing shows that, so it must be said.
    pub not_balls: Vec<u8>,
    /// What follows.
    pub finds: Vec<Finding>,
    pub(super) uses: Vec<Finding>,
}

impl Count {
    /// What it counts, if it is the count of a clue's own digits.
    pub fn counted(self) -> Option<Counted> {
        match self {
            Self::RightDigits(_) => Some(Counted::RightDigits),
            Self::Strikes(_) => Some(Counted::Strikes),
            Self::Balls(_) => Some(Counted::Balls),
            _ => None,
        }
    }
}

impl Sentence {
    pub(super) fn new(reason: Reason, finds: Vec<Finding>) -> Self {
        let (clues, digits, not_balls, uses) = Default::default();
        Self { reason, clues, digits, not_balls, finds, uses }
    }

    /// Says an `inference` that was made on `grid`. Of that grid, the reader can see what is `shown`.
    pub(super) fn of(inference: Inference, reasoner: &Reasoner, grid: &Grid, shown: &Grid) -> Self {
        let Inference { pattern, uses, finds } = inference;
        let mut sentence = Self { uses, ..Self::new(Reason::Trying, finds) };
        sentence.reason = match pattern {
            Pattern::Reached(count) | Pattern::Needed(count) if count.counted().is_none() => {
                sentence.beyond_a_clue(count, grid)
            }
            Pattern::Reached(count) => {
                sentence.digits = digits_of(&sentence.uses);
                Reason::NoMore(sentence.cite(count))
            }
            Pattern::Needed(count) => sentence.only_left(count, reasoner, grid, shown),
            Pattern::Difference(counts) => sentence.comparing(counts, reasoner, grid),
            Pattern::Sum { pitches, found } => {
                sentence.clues = pitches;
                sentence.rest(found, grid)
            }
            Pattern::TooMany(count) => {
                sentence.cite(count);
                sentence
                    .digits
                    .extend(count.counted().map_or(Vec::new(), |_| digits_of(&sentence.uses)));
                Reason::TooMany(count)
            }
            Pattern::TooFew(count) => {
                sentence.cite(count);
                sentence.note_those_that_are_not_balls(count, shown);
                Reason::TooFew(count)
            }
        };
        // That a digit is a ball is two things, and a later sentence may need only one of them.
        for finding in std::mem::take(&mut sentence.finds) {
            if let Finding::Elsewhere(digit, place) = finding {
                sentence.finds.extend([Finding::In(digit), Finding::NotAt(digit, place)]);
            } else {
                sentence.finds.push(finding);
            }
        }
        sentence.finds.retain(|&finding| finding.is_note() || !grid.knows(finding));
        sentence
    }

    /// What it finds, less what its reason has already said.
    pub fn news(&self) -> Vec<Finding> {
        let names_them = matches!(
            self.reason,
            Reason::OnlyLeft(_) | Reason::OnlyOtherLeft(_) | Reason::RestNeeded(_)
        );
        let is_new = |finding: &Finding| !(names_them && matches!(finding, Finding::In(_)));
        self.finds.iter().copied().filter(is_new).collect()
    }

    fn cite(&mut self, count: Count) -> Counted {
        self.clues.extend(count.cited());
        count.counted().unwrap_or(Counted::RightDigits)
    }

    /// For a count that is not of a clue's own digits.
    fn beyond_a_clue(&mut self, count: Count, grid: &Grid) -> Reason {
        let rules_out = matches!(self.finds[0], Finding::Out(_));
        match count {
            Count::Others(cited) => {
                self.clues.push(cited);
                self.rest(cited.clue.score.right_digits(), grid)
            }
            Count::Place(place) => Reason::OnlyDigitFor(place),
            // Which places are said to be taken is known only once its uses have been traced.
            Count::Digit(digit) => {
                self.digits.push(digit);
                Reason::PlacesLeft((!rules_out).into())
            }
            _ if rules_out => Reason::AllFound(grid.places().end),
            _ => Reason::NoDigitLeft,
        }
    }

    /// The clues hold `right` of the secret's digits, so the rest are among those that they lack.
    fn rest(&mut self, right: usize, grid: &Grid) -> Reason {
        let is_pitched =
            |digit| self.clues.iter().any(|it| it.clue.pitch.digits().contains(&digit));
        let is_in =
            |digit| grid.knows(Finding::In(digit)) || self.finds.contains(&Finding::In(digit));
        self.digits = (0..10).filter(|&digit| is_in(digit) && !is_pitched(digit)).collect();
        match self.finds[0] {
            Finding::Out(_) => Reason::RestFound(right as u8),
            _ => Reason::RestNeeded(right as u8),
        }
    }

    fn only_left(
        &mut self,
        count: Count,
        reasoner: &Reasoner,
        grid: &Grid,
        shown: &Grid,
    ) -> Reason {
        let (counted, tally) = (self.cite(count), reasoner.tally(count));
        let is_left = |item: &&Finding| !shown.knows(**item) && !grid.knows(item.opposite());
        self.digits = tally.items.iter().filter(is_left).map(|item| item.digit()).collect();
        self.uses.extend(tally.known_true(shown));
        self.note_those_that_are_not_balls(count, shown);
        let mut free = grid.places().filter(|&place| !shown.is_taken(place));
        match (&self.not_balls[..], &self.digits[..], free.next(), free.next()) {
            ([_], [_], Some(place), None) => Reason::LastPlace(place),
            _ if self.digits.len() < tally.target => Reason::OnlyOtherLeft(counted),
            _ => Reason::OnlyLeft(counted),
        }
    }

    fn note_those_that_are_not_balls(&mut self, count: Count, shown: &Grid) {
        for &used in self.uses.iter().filter(|_| matches!(count, Count::Balls(_))) {
            if let Finding::OnlyAt(digit, place) = used
                && !shown.knows(Finding::At(digit, place))
                && !shown.knows(Finding::Out(digit))
            {
                self.not_balls.push(digit);
            }
        }
    }

    /// The first of the two counts is the one that needs more from the digits that they share.
    fn comparing(&mut self, counts: [Count; 2], reasoner: &Reasoner, grid: &Grid) -> Reason {
        let [ours, theirs] = counts.map(|count| reasoner.tally(count));
        let [counted, _] = counts.map(|count| self.cite(count));
        // The sentence skips the digits that are settled, so the reader must have seen those.
        for tally in [ours, theirs] {
            self.uses.extend(tally.known_true(grid).chain(tally.known_false(grid)));
        }
        let mut gained = self.finds.clone();
        gained.retain(|finding| ours.items.contains(finding));
        let is_swap = (1..self.finds.len()).contains(&gained.len())
            && ours.target == theirs.target + gained.len()
            && theirs.known_true(grid).all(|item| ours.items.contains(&item));
        if is_swap && counted == Counted::RightDigits {
            self.digits = digits_of(&self.finds);
            return Reason::Swap;
        }
        let shared = ours.open(grid).filter(|item| theirs.items.contains(item));
        self.digits = shared.map(Finding::digit).collect();
        let room = (theirs.target - theirs.known_true(grid).count()) as u8;
        if gained.is_empty() {
            return Reason::AllowsNoMore(counted, room);
        }
        // What this rules out of the other clue takes a sentence of its own, which can come next.
        self.finds = gained;
        Reason::AllowsOnly(counted, room)
    }
}

fn digits_of(findings: &[Finding]) -> Vec<u8> {
    findings.iter().map(|finding| finding.digit()).collect()
}
