//! Locks: a few clues that exactly one number fits. A grade and a seed deal the same lock for ever,
//! so nothing here, or in `logic`, may change what it decides.

use std::ops::RangeInclusive;

use super::clues::{Clue, Clues};
use super::game::PitchError;
use super::guess::{Guess, Score};
use super::logic::{Finding, Grid, Reasoner, Technique};
use super::rules::Digits;
use crate::outcome::Outcome;
use crate::random::{Random, Seed};

/// A supposition must clash within so many rounds of counting, or a person would lose the thread.
const MOST_ROUNDS: usize = 2;

/// How hard a lock is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LockGrade(u8);

impl LockGrade {
    /// From easiest to hardest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// `None` unless it is 1 to 5.
    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| u32::from(grade.0) == number)
    }

    /// 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The length of its numbers.
    pub fn digits(self) -> Digits {
        if self.0 <= 3 { Digits::Three } else { Digits::Four }
    }

    /// The hardest technique that it can take to solve a lock of this grade.
    pub fn hardest(self) -> Technique {
        *self.techniques().end()
    }

    /// The techniques that define this grade. A lock is of the grade if the weakest technique that
    /// solves it is one of them.
    fn techniques(self) -> RangeInclusive<Technique> {
        match self.0 {
            1 => Technique::OneClue..=Technique::OneClue,
            2 => Technique::Comparing..=Technique::Comparing,
            3 => Technique::Adding..=Technique::Adding,
            4 => Technique::Comparing..=Technique::Adding,
            _ => Technique::Supposing..=Technique::Supposing,
        }
    }

    fn clues(self) -> RangeInclusive<usize> {
        match self.0 {
            1 => 3..=4,
            2 => 3..=6,
            _ => 4..=6,
        }
    }
}

/// One lock: a few clues that only one number fits, none of which is spare. The player gets one
/// answer, which ends the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    clues: Clues,
    answer: Option<Guess>,
    outcome: Option<Outcome>,
}

impl Lock {
    /// Deals a lock of at most six clues, by drawing until one is of the grade.
    pub fn new(grade: LockGrade, seed: Seed) -> Self {
        let mut drawer = Drawer::new(grade.digits(), seed.value() + (u64::from(grade.0) << 32));
        loop {
            let (secret, clues) = drawer.draw();
            if grade.clues().contains(&clues.len())
                && weakest(grade.hardest(), &clues, secret)
                    .is_some_and(|technique| grade.techniques().contains(&technique))
            {
                return Self::of(grade.digits(), clues);
            }
        }
    }

    /// A lock of any grade, and with any number of clues.
    pub fn ungraded(digits: Digits, seed: Seed) -> Self {
        Self::of(digits, Drawer::new(digits, seed.value()).draw().1)
    }

    /// Gives the one answer. A refusal does not use it up.
    pub fn answer(&mut self, answer: Guess) -> Result<Outcome, PitchError> {
        if self.outcome.is_some() {
            return Err(PitchError::Over);
        } else if answer.length() != self.clues.length() {
            return Err(PitchError::Length(answer));
        }
        self.answer = Some(answer);
        let outcome = if answer == self.solution() { Outcome::Won } else { Outcome::Lost };
        Ok(*self.outcome.insert(outcome))
    }

    /// Gives up, unless the game has already ended.
    pub fn quit(&mut self) {
        self.outcome.get_or_insert(Outcome::Quit);
    }

    /// All that the player is told.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The answer that was given, if one was.
    pub fn given(&self) -> Option<Guess> {
        self.answer
    }

    /// The one number that fits the clues.
    pub fn solution(&self) -> Guess {
        self.clues.candidates()[0]
    }

    fn of(digits: Digits, list: Vec<Clue>) -> Self {
        let mut clues = Clues::new(digits);
        list.into_iter().for_each(|clue| clues.push_true(clue));
        Self { clues, answer: None, outcome: None }
    }
}

/// Draws ungraded locks. It scores many thousands of numbers for each, so it keeps them as bits.
struct Drawer {
    random: Random,
    numbers: Vec<Guess>,
    /// For each number, a bit for each digit that it has, and above those one for each digit's place.
    bits: Vec<u64>,
}

impl Drawer {
    fn new(digits: Digits, seed: u64) -> Self {
        let numbers = Guess::all(digits);
        let bits_of = |number: &Guess| {
            (1..).zip(number.digits()).map(|(place, digit)| (1 | 1 << (10 * place)) << digit).sum()
        };
        Self { random: Random::new(seed), bits: numbers.iter().map(bits_of).collect(), numbers }
    }

    /// Adds random pitches until only the secret fits, and then takes out those that are spare.
    fn draw(&mut self) -> (Guess, Vec<Clue>) {
        let secret = self.random.below(self.numbers.len());
        let secret_bits = self.bits[secret];
        let confuses = |pitch: u64, number: u64| score(pitch, number) == score(pitch, secret_bits);
        let mut others = self.bits.clone();
        others.swap_remove(secret);
        let (mut pitches, mut left) = (Vec::new(), others.clone());
        while !left.is_empty() {
            let pitch = self.random.below(self.numbers.len());
            if pitch != secret {
                left.retain(|&number| confuses(self.bits[pitch], number));
                pitches.push(pitch);
            }
        }
        for index in (0..pitches.len()).rev() {
            let pitch = pitches.remove(index);
            if others
                .iter()
                .any(|&number| pitches.iter().all(|&pitch| confuses(self.bits[pitch], number)))
            {
                pitches.insert(index, pitch);
            }
        }
        let clue = |pitch: usize| Clue {
            pitch: self.numbers[pitch],
            score: score(self.bits[pitch], secret_bits),
        };
        (self.numbers[secret], pitches.into_iter().map(clue).collect())
    }
}

fn score(pitch: u64, secret: u64) -> Score {
    let (strikes, right) =
        (((pitch & secret) >> 10).count_ones(), (pitch & secret & 0x3ff).count_ones());
    Score { strikes: strikes as u8, balls: (right - strikes) as u8 }
}

/// The weakest technique that solves the clues, if the `strongest` to be tried does. Each is used
/// until it finds no more, so the answer does not depend on any order.
fn weakest(strongest: Technique, clues: &[Clue], secret: Guess) -> Option<Technique> {
    let length = secret.digits().len();
    let (reasoner, mut grid) = (Reasoner::new(clues, length), Grid::new(length));
    for allowed in
        [Technique::OneClue, Technique::Comparing, Technique::Adding, Technique::Supposing]
    {
        loop {
            let mut finds: Vec<Finding> = reasoner
                .up_to(allowed, &grid)
                .into_iter()
                .flat_map(|inference| inference.finds)
                .collect();
            if finds.is_empty() && allowed == Technique::Supposing {
                finds.extend(by_supposing(&reasoner, grid, secret));
            }
            if finds.is_empty() {
                break;
            }
            finds.into_iter().for_each(|finding| grid.learn(finding));
        }
        if grid.is_solved() || allowed == strongest {
            return grid.is_solved().then_some(allowed);
        }
    }
    None
}

/// A digit that is in or out, or in its place, because the opposite soon clashes.
fn by_supposing(reasoner: &Reasoner, grid: Grid, secret: Guess) -> Option<Finding> {
    let places = (0..).zip(secret.digits()).map(|(place, &digit)| Finding::At(digit, place));
    let digits = (0..10).flat_map(|digit| [Finding::In(digit), Finding::Out(digit)]);
    let clashes =
        |supposed| reasoner.rounds_to_a_clash(grid.with(&[supposed]), MOST_ROUNDS).is_some();
    places.chain(digits).find(|&finding| {
        finding.holds_for(secret) && !grid.knows(finding) && clashes(finding.opposite())
    })
}
