//! A clue is a pitch with its score. A list of them is all that a player knows of the secret, and
//! is all that the coach is given.

use std::fmt;

use super::guess::{Guess, Score};
use super::length::Length;
use super::rules::Rules;
use crate::random::{Random, Seed};

/// A pitch and its answer. Displays as `012=0S1B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What was thrown.
    pub pitch: Guess,
    /// What it scored.
    pub score: Score,
}

impl Clue {
    /// Whether `secret` would have given this answer.
    pub fn allows(self, secret: Guess) -> bool {
        self.pitch.score(secret) == self.score
    }

    /// The digit that the pitch repeats, if the clue's meaning depends on how that is counted.
    ///
    /// Some count such a digit once, as Mastermind does, and some count it in each of its places. The
    /// two agree if nothing is right, and the first is the only one left if the second could not have
    /// given the score.
    pub fn doubtful_digit(self) -> Option<u8> {
        let Self { pitch, score: Score { strikes, balls } } = self;
        let counts_each_place = |secret: &Guess| {
            let right = pitch.digits().iter().filter(|digit| secret.digits().contains(digit));
            pitch.score(*secret).strikes == strikes && right.count() == usize::from(strikes + balls)
        };
        let is_in_doubt =
            || !self.score.is_out() && Guess::all(pitch.length()).iter().any(counts_each_place);
        pitch.repeated().filter(|_| is_in_doubt())
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={:#}", self.pitch, self.score)
    }
}

/// Why a clue was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    /// No secret gives this clue, whatever came before.
    #[error("{0} cannot hold: no number gives that score.")]
    Impossible(Clue),
    /// No secret gives this clue and the earlier ones.
    #[error("{0} cannot hold: no number fits both it and the clues before it.")]
    Contradiction(Clue),
    /// The pitch holds a 0, where the digits are 1 to 9.
    #[error("{0} cannot hold: the digits are 1 to 9, with no zero.")]
    Zero(Clue),
}

/// All that a player knows of the secret. The secret's digits all differ, and at least one
/// number always fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    length: Length,
    lowest_digit: u8,
    list: Vec<Clue>,
    candidates: Vec<Guess>,
}

impl Clues {
    /// No clues yet, with the digits 0 to 9.
    pub fn new(length: impl Into<Length>) -> Self {
        let length = length.into();
        Self { length, lowest_digit: 0, list: Vec::new(), candidates: Guess::all(length) }
    }

    /// No clues yet, with the digits 1 to 9.
    pub fn without_zero(length: impl Into<Length>) -> Self {
        Self { lowest_digit: 1, ..Self::new(length) }.at_the_start()
    }

    /// No clues yet, in a game under these `rules`.
    pub fn before_play(rules: Rules) -> Self {
        if rules.no_zero { Self::without_zero(rules.digits) } else { Self::new(rules.digits) }
    }

    /// Every number that may be pitched, in numerical order.
    pub(crate) fn numbers(&self) -> Vec<Guess> {
        let mut numbers = Guess::all(self.length);
        if self.lowest_digit > 0 {
            numbers.retain(|number| !number.digits().contains(&0));
        }
        numbers
    }

    /// 0, or 1 in a game without zero.
    pub fn lowest_digit(&self) -> u8 {
        self.lowest_digit
    }

    /// No clues yet, with the same length and digits as these.
    pub fn at_the_start(&self) -> Self {
        Self { list: Vec::new(), candidates: self.numbers(), ..*self }
    }

    /// Whether `number` has a 0, where the digits are 1 to 9.
    pub fn bars(&self, number: Guess) -> bool {
        number.digits().iter().any(|&digit| digit < self.lowest_digit)
    }

    /// The position after each score that `pitch` can get, short of a win.
    pub(crate) fn after(&self, pitch: Guess) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for &secret in self.candidates.iter().filter(|&&secret| secret != pitch) {
            let clue = Clue { pitch, score: pitch.score(secret) };
            match parts.iter_mut().find(|part| part.list.last() == Some(&clue)) {
                Some(part) => part.candidates.push(secret),
                None => parts.push(Self {
                    list: [&self.list[..], &[clue]].concat(),
                    candidates: vec![secret],
                    ..*self
                }),
            }
        }
        parts
    }

    /// The most numbers that can still fit after `pitch`, unless it wins.
    pub fn most_left_by(&self, pitch: Guess) -> usize {
        self.after(pitch).iter().map(|part| part.candidates.len()).max().unwrap_or(0)
    }

    /// The clues, less those that ruled nothing out when they came.
    pub(crate) fn telling(&self) -> Vec<Clue> {
        let mut left = self.numbers();
        let tells = |clue: &&Clue| {
            let before = left.len();
            left.retain(|&secret| clue.allows(secret));
            left.len() < before
        };
        self.list.iter().filter(tells).copied().collect()
    }

    /// Adds the next clue.
    pub fn push(&mut self, clue: Clue) -> Result<(), ClueError> {
        let fits = |secrets: &[Guess]| secrets.iter().any(|&secret| clue.allows(secret));
        if clue.pitch.length() != self.length {
            Err(ClueError::Impossible(clue))
        } else if self.bars(clue.pitch) {
            Err(ClueError::Zero(clue))
        } else if fits(&self.candidates) {
            self.push_true(clue);
            Ok(())
        } else if fits(&self.numbers()) {
            Err(ClueError::Contradiction(clue))
        } else {
            Err(ClueError::Impossible(clue))
        }
    }

    /// The fewest of some `clues`, counted from 0, that none of the candidates fits. `None` if one fits
    /// them all. The time grows steeply with their number, so this is for a game's worth at most.
    pub fn fewest_that_clash(&self, clues: &[Clue]) -> Option<Vec<usize>> {
        if self.candidates.iter().any(|&number| clues.iter().all(|clue| clue.allows(number))) {
            return None;
        }
        let mut fewest = (1..).find_map(|most| ruling_out(&self.candidates, clues, most))?;
        fewest.sort_unstable();
        Some(fewest)
    }

    /// The numbers of this length that would fit all of the `clues`, if a secret could repeat a digit.
    pub fn fitting_with_repeats(&self, clues: &[Clue]) -> Vec<Guess> {
        let fits = |&number: &Guess| {
            // Strikes are quick to count, and rule most numbers out.
            clues.iter().all(|clue| clue.pitch.score(number).strikes == clue.score.strikes)
                && clues.iter().all(|clue| clue.pitch.score_with_repeats(number) == clue.score)
        };
        Guess::all_with_repeats(self.length)
            .filter(|&number| !self.bars(number))
            .filter(fits)
            .collect()
    }

    /// Adds a clue that came from a real secret.
    pub(crate) fn push_true(&mut self, clue: Clue) {
        self.candidates.retain(|&secret| clue.allows(secret));
        self.list.push(clue);
    }

    /// The same position with its digits and its places shuffled, so that it is as hard and looks new.
    pub fn disguised(&self, seed: Seed) -> Self {
        let (places, digits) = self.shuffle(Random::new(seed.value()));
        self.renamed(&places, &digits)
    }

    /// A new order for the places, and one for the digits that are in play.
    pub(crate) fn shuffle(&self, mut random: Random) -> (Vec<usize>, Vec<u8>) {
        let (mut places, mut digits) =
            (Vec::from_iter(0..self.length.count()), Vec::from_iter(0..10));
        random.shuffle(&mut places);
        random.shuffle(&mut digits[self.lowest_digit.into()..]);
        (places, digits)
    }

    /// These clues with each pitch [renamed](Guess::renamed).
    pub(crate) fn renamed(&self, places: &[usize], digits: &[u8]) -> Self {
        let mut renamed = self.at_the_start();
        for &Clue { pitch, score } in &self.list {
            renamed.push_true(Clue { pitch: pitch.renamed(places, digits), score });
        }
        renamed
    }

    /// Whether the secret has been pitched.
    pub fn is_won(&self) -> bool {
        self.list.iter().any(|clue| usize::from(clue.score.strikes) == self.length.count())
    }

    /// The length of the secret.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The clues, oldest first.
    pub fn list(&self) -> &[Clue] {
        &self.list
    }

    /// The numbers that fit every clue, in numerical order.
    pub fn candidates(&self) -> &[Guess] {
        &self.candidates
    }
}

/// At most `most` of the `clues` that rule out all the `numbers`. One of them must rule out the first.
fn ruling_out(numbers: &[Guess], clues: &[Clue], most: usize) -> Option<Vec<usize>> {
    let Some(&first) = numbers.first() else { return Some(Vec::new()) };
    let fewer = most.checked_sub(1)?;
    clues.iter().enumerate().filter(|(_, clue)| !clue.allows(first)).find_map(|(index, clue)| {
        let left = Vec::from_iter(numbers.iter().copied().filter(|&number| clue.allows(number)));
        Some([ruling_out(&left, clues, fewer)?, vec![index]].concat())
    })
}
