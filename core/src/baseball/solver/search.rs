//! Branch and bound over sets of secrets. `docs/coach.md` gives the outline.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{self, Cost, UNBOUNDED};
use super::fanout::Counter;
use super::memo::{Known, Memo};
use super::space::{Class, Pitch, Secret, Sizes, Space};
use super::symmetry::distinct_pitches;

// These three were tuned by instruction count on the whole three-digit game.
/// Up to this size, a set's own members are tried before all pitches are counted.
const TINY_SET: usize = 6;
/// Up to this size, pitches are ordered by their number of parts rather than by their sizes.
const SMALL_SET: usize = 14;
/// Above this size, a survey proves too little to be worth its time.
const LARGEST_SURVEYED: u32 = 40;

/// A breadth that leaves no pitch out, and so makes the search exact.
pub(super) const EVERY_PITCH: usize = usize::MAX;

/// The search used up its allowance.
#[derive(Debug)]
pub(super) struct OutOfWork;

/// A part that a pitch leaves, too large to cost by its size alone.
#[derive(Clone, Copy, Default)]
struct Part {
    class: Class,
    size: u32,
    key: u64,
    floor: Cost,
    exact: bool,
    surveyed: bool,
}

/// A set of secrets being solved.
#[derive(Clone, Copy)]
struct Node<'a> {
    set: &'a [Secret],
    innings: u32,
    fanout: u32,
}

/// The cheapest pitch so far, and what has been proved of those that were no cheaper.
struct Best {
    pitch: Option<Pitch>,
    /// The cost to beat.
    limit: Cost,
    /// The least that any pitch considered so far can cost.
    floor: Cost,
}

impl Best {
    fn record(&mut self, pitch: Pitch, cost: Cost) {
        self.floor = self.floor.min(cost);
        if cost < self.limit {
            (self.pitch, self.limit) = (Some(pitch), cost);
        }
    }

    /// Whether pitches that cost at least `floor` can be passed over.
    fn rules_out(&mut self, floor: Cost) -> bool {
        if floor >= self.limit {
            self.floor = self.floor.min(floor);
        }
        floor >= self.limit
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
}

impl<'a> Search<'a> {
    pub(super) fn new(space: &'a Space) -> Self {
        Self {
            space,
            counter: Counter::new(space),
            typical: cost::typical_costs(space.secrets().len()).into(),
            memo: Memo::new(),
            breadth: EVERY_PITCH,
            work_left: 0,
        }
    }

    /// The best pitch for all the secrets, and its cost, in a search of this breadth.
    pub(super) fn best(
        &mut self,
        innings: u32,
        breadth: usize,
    ) -> Result<(Pitch, Cost), OutOfWork> {
        // What is known at one breadth is not true at another.
        self.memo = Memo::new();
        self.breadth = breadth;
        let set = self.space.secrets();
        let node = Node { set: &set, innings, fanout: self.space.classes.len() as u32 };
        let best = self.choose_by_sizes(node, 0, UNBOUNDED)?;
        Ok((best.pitch.unwrap_or(self.space.winning(0)), best.limit))
    }

    /// The cost of throwing `pitch` at all the secrets, after an exact [`Self::best`].
    pub(super) fn cost_of(&mut self, pitch: Pitch, innings: u32) -> Result<Cost, OutOfWork> {
        let set = self.space.secrets();
        let node = Node { set: &set, innings, fanout: self.space.classes.len() as u32 };
        self.try_pitch(node, pitch, UNBOUNDED)
    }

    /// What throwing `pitch` at all the secrets usually costs, judged by its parts' sizes alone.
    pub(super) fn rough_cost_of(&self, pitch: Pitch) -> Cost {
        let set = self.space.secrets();
        set.len() as Cost + self.typical_cost(&self.space.sizes(&set, pitch)) / cost::TYPICAL_UNIT
    }

    /// The pitch whose parts' sizes look best. It needs no allowance.
    pub(super) fn rough_best(&self) -> Pitch {
        let set = self.space.secrets();
        let typical = |&pitch: &Pitch| self.typical_cost(&self.space.sizes(&set, pitch));
        distinct_pitches(self.space, &set).into_iter().min_by_key(typical).unwrap_or_default()
    }

    fn typical_cost(&self, sizes: &Sizes) -> u32 {
        self.space.classes.iter().map(|&class| self.typical[sizes.of(class) as usize]).sum()
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(work as u64).ok_or(OutOfWork)?;
        Ok(())
    }

    /// Exact if below `limit`; otherwise a floor that reaches it.
    fn solve(
        &mut self,
        node: Node,
        key: u64,
        floor: Cost,
        limit: Cost,
    ) -> Result<Known, OutOfWork> {
        let fanout = self.memo.get(key).map_or(node.fanout, |known| known.fanout.into());
        let node = Node { fanout, ..node };
        let best = if node.set.len() <= SMALL_SET {
            self.choose_by_fanouts(node, floor, limit)?
        } else {
            self.choose_by_sizes(node, floor, limit)?
        };
        let known = Known { floor: best.floor, exact: best.pitch.is_some(), fanout: fanout as u8 };
        self.memo.insert(key, known);
        Ok(known)
    }

    /// For small sets, where the number of parts nearly decides the cost.
    fn choose_by_fanouts(
        &mut self,
        node: Node,
        floor: Cost,
        limit: Cost,
    ) -> Result<Best, OutOfWork> {
        let space = self.space;
        let secrets = node.set.len() as u32;
        self.spend(node.set.len() * space.pitches.len() / 32)?;
        let fanouts = self.counter.count(space, node.set);
        let mut best = Best { pitch: None, limit, floor: UNBOUNDED };
        for hits in [true, false] {
            for parts in (1..=node.fanout).rev() {
                let least = cost::floor(secrets, node.innings, hits, parts, node.fanout).max(floor);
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
    fn choose_by_sizes(&mut self, node: Node, floor: Cost, limit: Cost) -> Result<Best, OutOfWork> {
        let space = self.space;
        let secrets = node.set.len() as u32;
        let pitches = distinct_pitches(space, node.set);
        self.spend(pitches.len() * (node.set.len() + 20))?;
        let floors: Box<[Cost]> = (0..=secrets)
            .map(|size| cost::size_floor(size, node.innings - 1, node.fanout))
            .collect();
        let mut best = Best { pitch: None, limit, floor: UNBOUNDED };
        let mut ranked = Vec::with_capacity(pitches.len());
        for pitch in pitches {
            let sizes = space.sizes(node.set, pitch);
            let (mut least, mut typical, mut largest) = (secrets, 0, 0);
            for size in space.classes.iter().map(|&class| sizes.of(class)) {
                least += floors[size as usize];
                typical += self.typical[size as usize];
                largest = largest.max(size);
            }
            if largest < secrets && !best.rules_out(least) {
                ranked.push(Reverse((typical, pitch, least)));
            }
        }
        let mut ranked = BinaryHeap::from(ranked);
        for Reverse((_, pitch, least)) in std::iter::from_fn(|| ranked.pop()).take(self.breadth) {
            if !best.rules_out(least.max(floor)) {
                best.record(pitch, self.try_pitch(node, pitch, best.limit)?);
            }
        }
        Ok(best)
    }

    /// Exact if below `limit`; otherwise a floor that reaches it.
    fn try_pitch(&mut self, node: Node, pitch: Pitch, limit: Cost) -> Result<Cost, OutOfWork> {
        let space = self.space;
        let innings = node.innings - 1;
        self.spend(node.set.len() * 3 + 40)?;
        let sizes = space.sizes(node.set, pitch);
        let mut total = node.set.len() as Cost;
        let mut parts = [Part::default(); 13];
        let mut open = 0;
        for &class in space.classes {
            let size = sizes.of(class);
            let floor = cost::size_floor(size, innings, node.fanout);
            total += floor;
            if size > 2 && innings > 1 {
                // Largest first, as those are the likeliest to exceed their floors.
                let place = parts[..open].partition_point(|part| part.size >= size);
                parts.copy_within(place..open, place + 1);
                parts[place] = Part { class, size, floor, ..Part::default() };
                open += 1;
            }
        }
        if total >= limit || open == 0 {
            return Ok(total);
        }
        let parts = &mut parts[..open];
        let raise = |total: &mut Cost, part: &mut Part, known: Known| {
            *total += known.floor.saturating_sub(part.floor);
            part.floor = part.floor.max(known.floor);
            (part.exact, part.surveyed) = (known.exact, true);
            *total >= limit
        };

        // Three passes, each dearer than the last, and any may show that the pitch is no better.
        let keys = space.keys(node.set, pitch);
        for part in parts.iter_mut() {
            part.key = keys.of(part.class).wrapping_add(innings.min(part.size).into());
            if self.memo.get(part.key).is_some_and(|known| raise(&mut total, part, known)) {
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
        for part in parts.iter_mut().filter(|part| !part.exact) {
            let set = space.part(node.set, pitch, part.class);
            let child = Node { set: &set, innings, ..node };
            let known = self.solve(child, part.key, part.floor, limit - (total - part.floor))?;
            if raise(&mut total, part, known) {
                break;
            }
        }
        Ok(total)
    }

    /// A floor from the most parts that any pitch makes, without looking into them.
    fn survey(&mut self, node: Node) -> Result<Known, OutOfWork> {
        let (space, secrets) = (self.space, node.set.len() as u32);
        let winners = node.set.iter().map(|&secret| space.winning(secret));
        let floor = |hits, parts, fanout| cost::floor(secrets, node.innings, hits, parts, fanout);
        if node.set.len() <= TINY_SET {
            self.spend(node.set.len() * node.set.len())?;
            let scores = winners.clone().map(|pitch| space.distinct_scores(node.set, pitch)).max();
            let parts = scores.unwrap_or(1) - 1;
            if parts + 2 >= secrets && node.innings > 2 {
                let fanout = node.fanout;
                return Ok(Known {
                    floor: floor(true, parts, fanout),
                    exact: true,
                    fanout: fanout as u8,
                });
            }
        }
        self.spend(node.set.len() * space.pitches.len() / 32)?;
        let fanouts = self.counter.count(space, node.set);
        let fanout = fanouts.greatest();
        let parts = winners.map(|pitch| fanouts.of(pitch)).max().unwrap_or(0);
        let (hitting, missing) = (floor(true, parts, fanout), floor(false, fanout, fanout));
        // With at most one part of two, or nothing after the next pitch, the floor is reached.
        let exact = node.innings == 2
            || if hitting <= missing { parts + 2 >= secrets } else { fanout + 1 >= secrets };
        Ok(Known { floor: hitting.min(missing), exact, fanout: fanout as u8 })
    }
}
