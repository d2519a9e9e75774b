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

mod cost;
mod fanout;
mod memo;
mod search;
mod space;
mod symmetry;

use cost::{Cost, LOSS};
use search::{EVERY_PITCH, Search};
use space::{Pitch, Space};

use super::clues::Clues;
use super::guess::Guess;
use super::rules::Digits;

/// More innings than sensible play can use.
const NO_CAP: usize = 30;
/// The four-digit allowances, which keep a hint and a review within their times in a browser.
const EXACT_WORK: u64 = 13_000_000;
const HINT_WORK: u64 = 26_000_000;
const REVIEW_WORK: u64 = 3 * HINT_WORK;
/// An exact search of more four-digit candidates than this would only waste its allowance.
const MOST_SOLVED_EXACTLY: usize = 400;
/// With no more innings than this, the search is shallow enough for a set of any size.
const FEW_INNINGS: u32 = 3;
/// The inexact searches, each about as dear as all before it.
const BREADTHS: [usize; 4] = [2, 5, 12, 30];

/// What the solver recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// Finds the best pitch with `innings` left (at least one is assumed), or with no cap.
pub fn solve(clues: &Clues, innings: Option<usize>) -> Advice {
    let space = Space::new(clues);
    let innings = cap(innings.unwrap_or(NO_CAP));
    let found = find(&mut Search::new(&space), clues, innings, HINT_WORK);
    let exact = found.cost.map(|cost| {
        let Tally { lost, thrown } = Tally::of(cost);
        let total = (thrown - lost * innings) as usize;
        Value { wins: clues.candidates().len() - lost as usize, total }
    });
    Advice { best: space.guess(found.pitch), exact }
}

fn cap(innings: usize) -> u32 {
    innings.clamp(1, NO_CAP) as u32
}

struct Found {
    pitch: Pitch,
    /// Known only when an exact search was finished.
    cost: Option<Cost>,
}

/// Tries an exact search, then ever broader inexact ones until `work` is used up.
fn find(search: &mut Search, clues: &Clues, innings: u32, work: u64) -> Found {
    let (work, exact_work) = match clues.digits() {
        Digits::Three => (u64::MAX, u64::MAX),
        Digits::Four => (work, work.min(EXACT_WORK)),
    };
    search.work_left = exact_work;
    let hopeful = clues.digits() == Digits::Three
        || clues.candidates().len() <= MOST_SOLVED_EXACTLY
        || innings <= FEW_INNINGS;
    let solved = if hopeful { search.best(innings, EVERY_PITCH).ok() } else { None };
    search.work_left += work - exact_work;
    if let Some((pitch, cost)) = solved {
        return Found { pitch, cost: Some(cost) };
    }

    // All opening pitches are alike.
    let breadths: &[usize] = if clues.list().is_empty() { &[] } else { &BREADTHS };
    let finished = breadths.iter().map_while(|&breadth| search.best(innings, breadth).ok());
    let cheapest = finished.min_by_key(|&(_, cost)| cost);
    Found { pitch: cheapest.map_or_else(|| search.rough_best(), |(pitch, _)| pitch), cost: None }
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
pub(crate) struct Verdict {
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

    pub(crate) fn judge(&mut self, clues: &Clues, innings: usize, pitch: Guess) -> Verdict {
        let space = Space::new(clues);
        let (innings, pitch) = (cap(innings), space.pitch(pitch));
        let mut search = Search::new(&space);
        let work = self.work_left.min(HINT_WORK);
        let best = find(&mut search, clues, innings, work);
        let costs = best.cost.and_then(|cost| match best.pitch == pitch {
            true => Some((cost, cost)),
            false => Some((cost, search.cost_of(pitch, innings).ok()?)),
        });
        self.work_left -= work.saturating_sub(search.work_left);
        let exact = costs.is_some();
        let (after_best, after_pitch) = costs
            .unwrap_or_else(|| (search.rough_cost_of(best.pitch), search.rough_cost_of(pitch)));
        Verdict {
            best: space.guess(best.pitch),
            after_best: Tally::of(after_best),
            // Rough costs can rank the two the other way round.
            after_pitch: Tally::of(after_pitch.max(after_best)),
            exact,
        }
    }
}
