//! Branch and bound over sets of secrets. `crate::solver` is its public face.
//!
//! | Word | Means |
//! |---|---|
//! | set | The secrets that still fit, at some point of a strategy |
//! | class | A score, as a small number |
//! | part | The secrets of a set on which a pitch gets one class. The winning one is not a part |
//! | hit | A pitch that is in the set, and so may win |
//! | fanout | A number of parts that no pitch exceeds, on a set or on any subset of it |
//! | cost | The pitches that a strategy throws at a set, with a penalty for each secret it loses |
//! | least | A cost that no strategy beats, worked out by counting alone |
//! | bound | What is proved of a cost: exactly this, or at least this |
//! | limit | The cost to beat. A search stops once it has a bound that reaches its limit |
//! | survey | A bound from the most parts that any pitch makes of a set, without solving them |
//! | key | A 64-bit name for a set, under which its bound is remembered |
//! | breadth | How many pitches are tried on a large set. Only with all of them is a search exact |
//! | work | Steps of about one secret scored, so that an allowance is the same on every machine |

mod book;
#[cfg(test)]
mod book_tests;
mod cost;
mod fanout;
mod memo;
mod scorer;
mod search;
mod space;
mod symmetry;

use super::clues::Clues;
use super::guess::Guess;
use super::length::Length;
use cost::{Cost, LOSS, UNBOUNDED};
use search::{EVERY_PITCH, Search};
use space::Space;

/// More innings than sensible play can use.
const NO_CAP: usize = 30;
/// The four-digit allowances, which keep a hint and a review within their times in a browser.
const EXACT_WORK: u64 = 13_000_000;
const HINT_WORK: u64 = 20_000_000;
const REVIEW_WORK: u64 = 34_000_000;
/// An exact search of more four-digit candidates than this would only waste its allowance.
const MOST_SOLVED_EXACTLY: usize = 400;
/// With no more innings than this, the search is shallow enough for a set of any size.
const FEW_INNINGS: u32 = 3;
/// How many four-digit pitches a review solves in its search for one as good as the secret.
const MOST_RIVALS: usize = 8;
/// How many pitches each inexact search tries. Each search takes about as long as all the earlier
/// ones together.
const BREADTHS: [usize; 4] = [2, 5, 12, 30];

/// What the solver recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// One of the best pitches.
    pub best: Guess,
    /// What perfect play achieves. `None` when `best` is only an estimate.
    pub exact: Option<Value>,
}

/// What perfect play achieves from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// The candidates won within the innings left.
    pub wins: usize,
    /// The further pitches, the winning one included, summed over those candidates.
    pub total: usize,
}

/// Finds the best pitch with `innings` left (at least one is assumed), or with no cap. Five digits
/// are not searched: the pitch is then a number that fits, and is exact only if no other does.
pub fn solve(clues: &Clues, innings: Option<usize>) -> Advice {
    let innings = cap(innings.unwrap_or(NO_CAP));
    let (best, cost) = Solver::allowed(clues, HINT_WORK, &mut |_| ()).best(clues, innings);
    Advice::new(clues, innings, best, cost)
}

/// As [`solve`], but always exact for three or four digits: it searches in full, with no allowance and no book. The whole
/// four-digit game takes a while, so `progress` is told now and then how many steps have been taken.
pub fn prove(clues: &Clues, innings: Option<usize>, progress: &mut dyn FnMut(u64)) -> Advice {
    let innings = cap(innings.unwrap_or(NO_CAP));
    let progress = &mut |work_left| progress(UNLIMITED - work_left);
    let (best, cost) =
        Solver { work_left: UNLIMITED, is_limited: false, uses_book: false, progress }
            .best(clues, innings);
    Advice::new(clues, innings, best, cost)
}

impl Advice {
    fn new(clues: &Clues, innings: u32, best: Guess, cost: Option<Cost>) -> Self {
        let value = |Tally { lost, thrown }| Value {
            wins: clues.candidates().len() - lost as usize,
            total: (thrown - lost * innings) as usize,
        };
        Self { best, exact: cost.map(Tally::of).map(value) }
    }
}

fn cap(innings: usize) -> u32 {
    innings.clamp(1, NO_CAP) as u32
}

const UNLIMITED: u64 = u64::MAX;

/// Solves positions from the book or by searching, within one allowance.
struct Solver<'a> {
    work_left: u64,
    is_limited: bool,
    uses_book: bool,
    progress: &'a mut dyn FnMut(u64),
}

impl<'a> Solver<'a> {
    /// Three digits need no allowance.
    fn allowed(clues: &Clues, work: u64, progress: &'a mut dyn FnMut(u64)) -> Self {
        let is_limited = clues.length() == Length::Four;
        let work_left = if is_limited { work } else { UNLIMITED };
        Self { work_left, is_limited, uses_book: true, progress }
    }

    /// The best pitch, with its cost if that is proved.
    fn best(&mut self, clues: &Clues, innings: u32) -> (Guess, Option<Cost>) {
        if clues.length() == Length::Five {
            let is_only = clues.candidates().len() == 1;
            return (clues.candidates()[0], is_only.then_some(1));
        }
        match self.exact(clues, innings) {
            Some((best, cost)) => (best, Some(cost)),
            None if clues.list().is_empty() => (clues.candidates()[0], None),
            None => (self.estimate(clues, innings), None),
        }
    }

    fn exact(&mut self, clues: &Clues, innings: u32) -> Option<(Guess, Cost)> {
        let (candidates, first) = (clues.candidates().len(), clues.candidates()[0]);
        if candidates <= 2 || innings <= 1 {
            return Some((first, cost::least_for_size(candidates as u32, innings, 1)));
        } else if clues.list().is_empty() {
            // All openings are alike.
            return Some((first, self.cost_of(clues, first, innings)?));
        } else if self.uses_book
            && candidates >= book::FEWEST_CANDIDATES
            && clues.list().iter().all(|clue| clue.pitch.repeated().is_none())
            && let Some(found) = book::look_up(clues, innings)
        {
            return Some(found);
        } else if self.is_limited && candidates > MOST_SOLVED_EXACTLY && innings > FEW_INNINGS {
            return None;
        }
        let work = if self.is_limited { self.work_left.min(EXACT_WORK) } else { self.work_left };
        let space = Space::new(clues);
        let mut search = Search::new(&space, work, self.progress);
        let found = search.best_below(innings, EVERY_PITCH, UNBOUNDED);
        self.work_left -= work - search.work_left;
        found.ok()?.map(|(pitch, cost)| (space.guess(pitch), cost))
    }

    /// The cost of `pitch` followed by perfect play. Each part is searched on its own, which keeps
    /// the tables small, and lets the book answer for it.
    fn cost_of(&mut self, clues: &Clues, pitch: Guess, innings: u32) -> Option<Cost> {
        let parts =
            clues.after(pitch).into_iter().map(|part| Some(self.exact(&part, innings - 1)?.1));
        Some(clues.candidates().len() as Cost + parts.sum::<Option<Cost>>()?)
    }

    /// Tries ever broader inexact searches, until the work is used up.
    fn estimate(&mut self, clues: &Clues, innings: u32) -> Guess {
        let space = Space::new(clues);
        let mut search = Search::new(&space, self.work_left, self.progress);
        let finished = BREADTHS
            .iter()
            .map_while(|&breadth| search.best_below(innings, breadth, UNBOUNDED).ok()?);
        let cheapest = finished.min_by_key(|&(_, cost)| cost);
        self.work_left = search.work_left;
        space.guess(cheapest.map_or_else(|| search.rough_best(), |(pitch, _)| pitch))
    }
}

/// A strategy's record over all the candidates of a position.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    /// The candidates not won in time.
    pub(crate) lost: u32,
    /// The pitches thrown, at won and lost candidates alike.
    pub(crate) thrown: u32,
}

impl Tally {
    fn of(cost: Cost) -> Self {
        Self { lost: cost / LOSS, thrown: cost % LOSS }
    }
}

/// A pitch set against the best one, each followed by perfect play.
pub(crate) struct Comparison {
    pub(crate) best: Guess,
    pub(crate) after_best: Tally,
    pub(crate) after_pitch: Tally,
    pub(crate) exact: bool,
}

/// Judges the pitches of one game, which share one allowance.
pub(crate) struct Judge {
    work_left: u64,
}

impl Judge {
    pub(crate) fn new() -> Self {
        Self { work_left: REVIEW_WORK }
    }

    /// A pitch other than `pitch` that is as good, if one is found among those that look best.
    pub(crate) fn another_as_good(
        &mut self,
        clues: &Clues,
        innings: usize,
        pitch: Guess,
    ) -> Option<Guess> {
        let (innings, mut no_progress) = (cap(innings), |_| ());
        let space = Space::new(clues);
        let search = Search::new(&space, 0, &mut no_progress);
        let rough_cost_of = |pitch| search.rough_cost_of(space.pitch(pitch));
        let others = clues.numbers().into_iter().filter(|&other| other != pitch);
        let mut rivals = Vec::from_iter(others.map(|other| (rough_cost_of(other), other)));
        rivals.sort_unstable();
        let looks_as_good =
            rivals.first().filter(|rival| rival.0 <= rough_cost_of(pitch)).map(|rival| rival.1);
        if clues.length() == Length::Four {
            rivals.truncate(MOST_RIVALS);
        }

        let mut solver = Solver::allowed(clues, self.work_left.min(HINT_WORK), &mut no_progress);
        let allowance = solver.work_left;
        let found = solver.cost_of(clues, pitch, innings).map_or(looks_as_good, |cost| {
            let mut rivals = rivals.into_iter().map(|(_, rival)| rival);
            rivals.find(|&rival| {
                solver.cost_of(clues, rival, innings).is_some_and(|theirs| theirs <= cost)
            })
        });
        self.work_left = self.work_left.saturating_sub(allowance - solver.work_left);
        found
    }

    pub(crate) fn judge(&mut self, clues: &Clues, innings: usize, pitch: Guess) -> Comparison {
        let (innings, mut no_progress) = (cap(innings), |_| ());
        let mut solver = Solver::allowed(clues, self.work_left.min(HINT_WORK), &mut no_progress);
        let allowance = solver.work_left;
        let (best, cost) = solver.best(clues, innings);
        let costs = cost.and_then(|cost| match best == pitch || clues.list().is_empty() {
            true => Some((cost, cost)),
            false => Some((cost, solver.cost_of(clues, pitch, innings)?)),
        });
        self.work_left = self.work_left.saturating_sub(allowance - solver.work_left);
        let exact = costs.is_some();
        let (after_best, after_pitch) = costs.unwrap_or_else(|| {
            let space = Space::new(clues);
            let search = Search::new(&space, 0, &mut no_progress);
            [best, pitch].map(|pitch| search.rough_cost_of(space.pitch(pitch))).into()
        });
        Comparison {
            best,
            after_best: Tally::of(after_best),
            // Rough costs can rank the two the other way round.
            after_pitch: Tally::of(after_pitch.max(after_best)),
            exact,
        }
    }
}
