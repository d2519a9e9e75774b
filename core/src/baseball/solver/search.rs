//! Branch and bound over sets of secrets.
//!
//! 1. One number orders strategies: pitches thrown, plus a large penalty for each secret lost.
//! 2. A pitch is dropped as soon as lower bounds on its parts reach the best cost so far. They come
//!    from each part's size, then from its own members as pitches, then from the most parts that
//!    any pitch makes of it (counted for 64 pitches at a time), and only then from searching it.
//! 3. Pitches that the set's own symmetries make alike are tried once.
//! 4. Bounds are remembered under a 64-bit key of the set, in a table of bounded size.

use super::cost::{self, Bound, Cost, UNBOUNDED};
use super::fanout::{Counter, Fanouts};
use super::memo::{Known, Memo};
use super::scorer::Class;
use super::space::{MOST_PARTS, Pitch, Secret, Sizes, Space};
use super::symmetry::{Kinds, distinct_pitches};

// These were tuned on the whole game of each length.
/// Up to this size, a set's hits are tried before all pitches are counted: for three digits, and four.
const LARGEST_GLANCED_AT: [u32; 2] = [6, 14];
/// Up to this size, the sizes of a pitch's parts add nothing to their number.
const SMALL_SET: [usize; 2] = [10, 14];
/// Up to this size, the number of parts rules out enough pitches to be counted before their sizes.
const LARGEST_SIFTED: [usize; 2] = [40, 70];
/// Above this size, a survey proves too little to be worth its time.
const LARGEST_SURVEYED: u32 = 40;

// What each step costs in work, as measured against scoring one secret.
const SCORES_IN_A_COUNT: usize = 32;
const WORK_TO_RANK_A_PITCH: usize = 20;
const WORK_TO_TRY_A_PITCH: usize = 40;
const PASSES_TO_TRY_A_PITCH: usize = 3;

/// A breadth that leaves no pitch out, and so makes the search exact.
pub(super) const EVERY_PITCH: usize = usize::MAX;

/// The search used up its allowance.
#[derive(Debug)]
pub(super) struct OutOfWork;

/// A part that a pitch leaves, too large to cost by its size alone.
#[derive(Clone, Copy)]
struct Subset {
    class: Class,
    size: u32,
    key: u64,
    bound: Bound,
    surveyed: bool,
}

impl Subset {
    fn new(class: Class, size: u32, least: Cost) -> Self {
        Self { class, size, key: 0, bound: Bound::AtLeast(least), surveyed: false }
    }

    /// Takes in what has been proved, and returns how much that adds to the least cost.
    fn learn(&mut self, bound: Bound) -> Cost {
        let before = self.bound.least();
        if bound.least() >= before {
            self.bound = bound;
        }
        self.surveyed = true;
        self.bound.least() - before
    }
}

/// A set of secrets being solved.
#[derive(Clone, Copy)]
struct Node<'a> {
    set: &'a [Secret],
    innings: u32,
    fanout: u32,
    /// The set is already known to cost this or more.
    proved: Cost,
}

/// The cheapest pitch so far, and what has been proved of those that were no cheaper.
struct Best {
    pitch: Option<Pitch>,
    /// The cost to beat.
    limit: Cost,
    /// The least that any pitch considered so far can cost.
    least: Cost,
}

impl Best {
    fn below(limit: Cost) -> Self {
        Self { pitch: None, limit, least: UNBOUNDED }
    }

    fn record(&mut self, pitch: Pitch, cost: Cost) {
        self.least = self.least.min(cost);
        if cost < self.limit {
            (self.pitch, self.limit) = (Some(pitch), cost);
        }
    }

    /// Whether pitches that cost `least` or more can be passed over.
    fn rules_out(&mut self, least: Cost) -> bool {
        if least >= self.limit {
            self.least = self.least.min(least);
        }
        least >= self.limit
    }

    /// Every pitch was tried or ruled out, so one that beat the limit is the best of all.
    fn bound(&self) -> Bound {
        if self.pitch.is_some() { Bound::Exact(self.limit) } else { Bound::AtLeast(self.least) }
    }
}

pub(super) struct Search<'a> {
    space: &'a Space,
    counter: Counter,
    typical: Box<[u32]>,
    memo: Memo,
    /// How many of the most promising pitches are tried on a large set.
    breadth: usize,
    /// Counted in steps of about one secret scored, so that it is the same on every machine.
    pub(super) work_left: u64,
    /// Is told now and then how much work is left.
    progress: &'a mut dyn FnMut(u64),
}

impl<'a> Search<'a> {
    pub(super) fn new(space: &'a Space, work: u64, progress: &'a mut dyn FnMut(u64)) -> Self {
        Self {
            space,
            counter: Counter::new(space),
            typical: cost::typical_costs(space.secrets().len()).into(),
            memo: Memo::default(),
            breadth: EVERY_PITCH,
            work_left: work,
            progress,
        }
    }

    /// The best pitch for all the secrets and its cost, if that is below `limit`, in a search of
    /// this breadth.
    pub(super) fn best_below(
        &mut self,
        innings: u32,
        breadth: usize,
        limit: Cost,
    ) -> Result<Option<(Pitch, Cost)>, OutOfWork> {
        // What is known at one breadth is not true at another.
        self.memo = Memo::default();
        self.breadth = breadth;
        let set = self.space.secrets();
        let node = Node { set: &set, innings, fanout: self.space.classes.len() as u32, proved: 0 };
        let best = self.choose_by_sizes(node, limit)?;
        Ok(best.pitch.map(|pitch| (pitch, best.limit)))
    }

    /// What throwing `pitch` at all the secrets usually costs, judged by its parts' sizes alone.
    pub(super) fn rough_cost_of(&self, pitch: Pitch) -> Cost {
        let set = self.space.secrets();
        set.len() as Cost + self.typical_cost(&self.space.sizes(&set, pitch)) / cost::TYPICAL_UNIT
    }

    /// The pitch whose parts' sizes look best. It needs no allowance.
    pub(super) fn rough_best(&self) -> Pitch {
        let set = self.space.secrets();
        let pitches = distinct_pitches(self.space, &set);
        let typical =
            self.space.sizes_of_each(&set, &pitches).map(|sizes| self.typical_cost(&sizes));
        typical.zip(&pitches).min().map_or(0, |(_, &pitch)| pitch)
    }

    fn typical_cost(&self, sizes: &Sizes) -> u32 {
        self.space.classes.iter().map(|&class| self.typical[sizes.of(class) as usize]).sum()
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(work as u64).ok_or(OutOfWork)?;
        Ok(())
    }

    fn fanouts(&mut self, set: &[Secret]) -> Result<Fanouts, OutOfWork> {
        self.spend(set.len() * self.space.pitches.len() / SCORES_IN_A_COUNT)?;
        Ok(self.counter.count(self.space, set))
    }

    /// Exact if below `limit`.
    fn solve(&mut self, node: Node, key: u64, limit: Cost) -> Result<Known, OutOfWork> {
        let fanout = self.memo.get(key).map_or(node.fanout, |known| known.fanout.into());
        let node = Node { fanout, ..node };
        let best = match node.set.len() {
            size if size <= SMALL_SET[self.space.length()] => {
                self.choose_by_fanouts(node, limit)?
            }
            size if size <= LARGEST_SIFTED[self.space.length()] && self.breadth == EVERY_PITCH => {
                self.choose_by_sifting(node, limit)?
            }
            _ => self.choose_by_sizes(node, limit)?,
        };
        let known = Known { bound: best.bound(), fanout: fanout as u8 };
        self.memo.insert(key, known);
        Ok(known)
    }

    /// For small sets, where the number of parts nearly decides the cost.
    ///
    /// Fewer parts never lower [`cost::least`], so once one count is ruled out, so are all below.
    fn choose_by_fanouts(&mut self, node: Node, limit: Cost) -> Result<Best, OutOfWork> {
        let space = self.space;
        let secrets = node.set.len() as u32;
        let fanouts = self.fanouts(node.set)?;
        let mut best = Best::below(limit);
        for hits in [true, false] {
            for parts in (1..=node.fanout).rev() {
                let least =
                    cost::least(secrets, node.innings, hits, parts, node.fanout).max(node.proved);
                if best.rules_out(least) {
                    break;
                }
                let mut consider = |pitch| {
                    if !best.rules_out(least) {
                        best.record(pitch, self.try_pitch(node, pitch, best.limit)?);
                    }
                    Ok(())
                };
                if hits {
                    let winners = node.set.iter().map(|&secret| space.winning(secret));
                    winners.filter(|&pitch| fanouts.of(pitch) == parts).try_for_each(consider)?;
                } else if parts > 1 {
                    fanouts.making(parts).try_for_each(&mut consider)?;
                }
            }
        }
        Ok(best)
    }

    /// For large sets: one pitch of each kind, the most promising first.
    fn choose_by_sizes(&mut self, node: Node, limit: Cost) -> Result<Best, OutOfWork> {
        let mut best = Best::below(limit);
        self.try_by_sizes(node, &distinct_pitches(self.space, node.set), &mut best)?;
        Ok(best)
    }

    /// For middling sets: the pitches with the most parts first, and among those by their sizes.
    fn choose_by_sifting(&mut self, node: Node, limit: Cost) -> Result<Best, OutOfWork> {
        let (space, secrets) = (self.space, node.set.len() as u32);
        let fanouts = self.fanouts(node.set)?;
        let node = Node { fanout: fanouts.greatest(), ..node };
        let mut kinds = Kinds::new(space, node.set);
        let mut best = Best::below(limit);
        for parts in (1..=node.fanout).rev() {
            let least = |hits| {
                cost::least(secrets, node.innings, hits, parts, node.fanout).max(node.proved)
            };
            let hits = node.set.iter().map(|&secret| space.winning(secret));
            let mut pitches: Vec<Pitch> =
                match [true, false].map(|hits| best.rules_out(least(hits))) {
                    [true, _] => break,
                    [false, true] => hits.filter(|&pitch| fanouts.of(pitch) == parts).collect(),
                    [false, false] => fanouts.making(parts).collect(),
                };
            pitches.retain(|&pitch| kinds.is_new(space, pitch));
            if !pitches.is_empty() {
                self.try_by_sizes(node, &pitches, &mut best)?;
            }
        }
        Ok(best)
    }

    /// Tries the `pitches` that their parts' sizes do not rule out, the most promising first.
    fn try_by_sizes(
        &mut self,
        node: Node,
        pitches: &[Pitch],
        best: &mut Best,
    ) -> Result<(), OutOfWork> {
        let (space, secrets) = (self.space, node.set.len() as u32);
        self.spend(pitches.len() * (node.set.len() + WORK_TO_RANK_A_PITCH))?;
        let least_by_size: Box<[Cost]> = (0..=secrets)
            .map(|size| cost::least_for_size(size, node.innings - 1, node.fanout))
            .collect();
        (self.progress)(self.work_left);
        let mut ranked = Vec::with_capacity(pitches.len());
        for (&pitch, sizes) in pitches.iter().zip(space.sizes_of_each(node.set, pitches)) {
            let (mut least, mut typical, mut largest) = (secrets, 0, 0);
            for size in space.classes.iter().map(|&class| sizes.of(class)) {
                least += least_by_size[size as usize];
                typical += self.typical[size as usize];
                largest = largest.max(size);
            }
            // A pitch that leaves the set whole only spends an inning.
            if largest < secrets && !best.rules_out(least) {
                ranked.push((typical, pitch, least));
            }
        }
        ranked.sort_unstable();
        for (_, pitch, least) in ranked.into_iter().take(self.breadth) {
            if !best.rules_out(least.max(node.proved)) {
                best.record(pitch, self.try_pitch(node, pitch, best.limit)?);
            }
        }
        Ok(())
    }

    /// The cost of `pitch` if that is below `limit`; otherwise a lower bound that reaches it.
    ///
    /// Parts are played apart, so the cost is one pitch for each secret plus the cost of each part.
    fn try_pitch(&mut self, node: Node, pitch: Pitch, limit: Cost) -> Result<Cost, OutOfWork> {
        let space = self.space;
        let innings = node.innings - 1;
        self.spend(node.set.len() * PASSES_TO_TRY_A_PITCH + WORK_TO_TRY_A_PITCH)?;
        let sizes = space.sizes(node.set, pitch);
        let mut total = node.set.len() as Cost;
        let mut parts = [Subset::new(0, 0, 0); MOST_PARTS];
        let mut open = 0;
        for &class in space.classes {
            let size = sizes.of(class);
            let least = cost::least_for_size(size, innings, node.fanout);
            total += least;
            if size > 2 && innings > 1 {
                // Largest first, as those are the likeliest to exceed their floors.
                let place = parts[..open].partition_point(|part| part.size >= size);
                parts.copy_within(place..open, place + 1);
                parts[place] = Subset::new(class, size, least);
                open += 1;
            }
        }
        if total >= limit || open == 0 {
            return Ok(total);
        }
        let parts = &mut parts[..open];
        let raise = |total: &mut Cost, part: &mut Subset, known: Known| {
            *total += part.learn(known.bound);
            *total >= limit
        };

        // Four passes, each dearer than the last, and any may show that the pitch is no better.
        let keys = space.keys(node.set, pitch);
        for part in parts.iter_mut() {
            // A set of n secrets is best won within n innings, so further ones change nothing.
            part.key = keys.of(part.class).wrapping_add(innings.min(part.size).into());
            if self.memo.get(part.key).is_some_and(|known| raise(&mut total, part, known)) {
                return Ok(total);
            }
        }
        for part in parts
            .iter_mut()
            .filter(|part| !part.surveyed && part.size <= LARGEST_GLANCED_AT[space.length()])
        {
            let set = space.part(node.set, pitch, part.class);
            let bound = self.glance(Node { set: &set, innings, ..node })?;
            total += part.learn(bound);
            part.surveyed = bound.is_exact();
            if bound.is_exact() {
                self.memo.insert(part.key, Known { bound, fanout: node.fanout as u8 });
            }
            if total >= limit {
                return Ok(total);
            }
        }
        for part in parts.iter_mut().filter(|part| !part.surveyed && part.size <= LARGEST_SURVEYED)
        {
            let set = space.part(node.set, pitch, part.class);
            let known = self.survey(Node { set: &set, innings, ..node })?;
            self.memo.insert(part.key, known);
            if raise(&mut total, part, known) {
                return Ok(total);
            }
        }
        for part in parts.iter_mut().filter(|part| !part.bound.is_exact()) {
            let set = space.part(node.set, pitch, part.class);
            let proved = part.bound.least();
            let child = Node { set: &set, innings, proved, ..node };
            // At this cost the part alone would take the pitch to its limit.
            let known = self.solve(child, part.key, limit - (total - proved))?;
            if raise(&mut total, part, known) {
                break;
            }
        }
        Ok(total)
    }

    /// A bound from the hits alone, which are few.
    fn glance(&mut self, node: Node) -> Result<Bound, OutOfWork> {
        let (space, secrets) = (self.space, node.set.len() as u32);
        self.spend(node.set.len() * node.set.len())?;
        let scores =
            node.set.iter().map(|&secret| space.distinct_scores(node.set, space.winning(secret)));
        let parts = scores.max().unwrap_or(1) - 1;
        let least = |hits, parts| cost::least(secrets, node.innings, hits, parts, node.fanout);
        // A hit that leaves at most one pair together costs 2n - 1 or 2n. Only a hit that leaves
        // none costs less than 2n, so no other pitch need be looked at.
        Ok(match parts + 2 >= secrets && node.innings > 2 {
            true => Bound::Exact(least(true, parts)),
            false => Bound::AtLeast(least(true, parts).min(least(false, node.fanout))),
        })
    }

    /// A bound from the most parts that any pitch makes, without looking into them.
    fn survey(&mut self, node: Node) -> Result<Known, OutOfWork> {
        let (space, secrets) = (self.space, node.set.len() as u32);
        let winners = node.set.iter().map(|&secret| space.winning(secret));
        let least = |hits, parts, fanout| cost::least(secrets, node.innings, hits, parts, fanout);
        let fanouts = self.fanouts(node.set)?;
        let fanout = fanouts.greatest();
        let parts = winners.map(|pitch| fanouts.of(pitch)).max().unwrap_or(0);
        let (hitting, missing) = (least(true, parts, fanout), least(false, fanout, fanout));
        // `least` has every part win a secret in its first inning, which any part can, and the rest
        // in the next. That is exact if there is no next inning, or at most one secret is left.
        let exact = node.innings == 2
            || if hitting <= missing { parts + 2 >= secrets } else { fanout + 1 >= secrets };
        let bound = if exact { Bound::Exact } else { Bound::AtLeast };
        Ok(Known { bound: bound(hitting.min(missing)), fanout: fanout as u8 })
    }
}
