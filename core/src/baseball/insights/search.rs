//! Chooses the series of arguments that is least to read.
//!
//! The shortest argument now may lead the long way round, so several series are followed at once.
//! Those that have settled equally much compete, and only the easiest few of them go on.

use super::arguments::{Arguer, Argument};
use super::insight::Insight;
use super::{suppose, tell};
use crate::baseball::clues::Clues;
use crate::baseball::logic::{Finding, Grid, Technique};

/// How many series go on from each amount of progress.
const WIDTH: usize = 3;
/// With more clues than a lock has, each is slow to follow, and one is enough.
const MOST_CLUES_FOR_WIDTH: usize = 6;

/// A series of arguments, which is held as its last one and the series before that.
struct Series {
    before: Option<usize>,
    steps: Vec<Insight>,
    known: Vec<Finding>,
    grid: Grid,
    progress: usize,
    /// The words to read. Between equals, the shorter first step wins, and then the later first clue.
    cost: (usize, usize, usize),
}

pub(super) fn easiest(arguer: &Arguer, given: &[Finding]) -> Vec<Insight> {
    let (clues, grid) = (arguer.clues, arguer.proof(given).grid);
    let settled = certain(clues, |digit, place| match place {
        0 => vec![Finding::At(digit, place), Finding::In(digit), Finding::Out(digit)],
        _ => vec![Finding::At(digit, place)],
    });
    let mut goals = settled.clone();
    goals.retain(|goal| clues.candidates().len() > 1 || matches!(goal, Finding::At(..)));
    let mut width = if clues.list().len() > MOST_CLUES_FOR_WIDTH { 1 } else { WIDTH };

    let start = Series {
        before: None,
        steps: Vec::new(),
        known: given.into(),
        grid,
        progress: 0,
        cost: (0, 0, 0),
    };
    let (mut followed, mut waiting) = (Vec::<Series>::new(), vec![start]);
    let mut best: Option<usize> = None;
    while let Some(next) =
        (0..waiting.len()).min_by_key(|&it| (waiting[it].progress, waiting[it].cost))
    {
        let series = waiting.remove(next);
        let rivals = followed.iter().rev().take_while(|it| it.progress == series.progress);
        let is_done = goals.iter().all(|&goal| series.grid.knows(goal));
        let is_outdone = rivals.clone().any(|rival| rival.grid == series.grid)
            || (rivals.count() >= width && !is_done)
            || best.is_some_and(|best| followed[best].cost <= series.cost);
        if is_outdone {
            continue;
        } else if is_done {
            best = Some(followed.len());
        } else {
            let mut arguments = next_arguments(arguer, &series, &settled);
            if arguments.is_empty() {
                // These take long to find, and a series that needs one often needs more.
                (arguments, width) = (last_resorts(arguer, &series, &settled), 1);
            }
            for argument in arguments {
                waiting.push(series.then(argument, followed.len(), arguer));
            }
        }
        followed.push(series);
    }
    needed_steps(followed, best, goals)
}

/// The arguments that can follow a `series`, of the easiest kind that there is.
fn next_arguments(arguer: &Arguer, series: &Series, settled: &[Finding]) -> Vec<Argument> {
    let mut arguments = arguer.arguments(&series.known, arguer.hardest);
    if arguments.is_empty() && arguer.hardest < Technique::Adding {
        arguments = arguer.arguments(&series.known, Technique::Adding);
    }
    if arguments.is_empty() {
        arguments = suppose::arguments(arguer, &series.known, &series.yet_to_find(settled));
    }
    arguments
}

/// Suppositions that only rule out a place or, if there are none, the trial of every number.
fn last_resorts(arguer: &Arguer, series: &Series, settled: &[Finding]) -> Vec<Argument> {
    let notes = certain(arguer.clues, |digit, place| vec![Finding::NotAt(digit, place)]);
    let mut arguments = suppose::arguments(arguer, &series.known, &series.yet_to_find(&notes));
    if arguments.is_empty() {
        arguments.extend(suppose::trying(&series.yet_to_find(settled), arguer.clues));
    }
    arguments
}

impl Series {
    fn yet_to_find(&self, findings: &[Finding]) -> Vec<Finding> {
        findings.iter().copied().filter(|&finding| !self.grid.knows(finding)).collect()
    }

    /// This series, which is at `index` among those followed, and then the `argument`.
    fn then(&self, argument: Argument, index: usize, arguer: &Arguer) -> Self {
        let steps = tell::in_steps(argument, &self.grid, arguer.hardest);
        let cost: usize = steps.iter().map(Insight::effort).sum();
        let mut finds = Vec::from_iter(steps.iter().flat_map(Insight::finds));
        // A note is forgotten once it has been used, unless it is all that was found.
        let only_notes = finds.iter().all(|found| found.is_note());
        finds.retain(|found| only_notes || !found.is_note());
        let grid = self.grid.with(&finds);
        let (first_cost, first_age) = match self.before {
            Some(_) => (self.cost.1, self.cost.2),
            None => (cost, arguer.clues.list().len() - steps[0].clues().pop().unwrap_or(0)),
        };
        Self {
            before: Some(index),
            steps,
            known: [&self.known[..], &finds].concat(),
            grid,
            progress: self.progress + (grid.progress() - self.grid.progress()).max(1),
            cost: (self.cost.0 + cost, first_cost, first_age),
        }
    }
}

/// The steps of the series at `last`, less the arguments that the `wanted` findings do not rest on.
fn needed_steps(
    mut all: Vec<Series>,
    mut last: Option<usize>,
    mut wanted: Vec<Finding>,
) -> Vec<Insight> {
    let mut needed = Vec::new();
    while let Some(Series { before, steps, .. }) = last.map(|index| &mut all[index]) {
        let is_wanted = |step: &Insight| step.finds().iter().any(|found| wanted.contains(found));
        if steps.iter().any(is_wanted) {
            let sentences = steps.iter().flat_map(|step| &step.sentences);
            sentences.for_each(|sentence| wanted.extend(&sentence.uses));
            steps.append(&mut needed);
            needed = std::mem::take(steps);
        }
        last = *before;
    }
    needed
}

/// The findings of a `kind`, about each digit and place, that are true of every number that fits.
fn certain(clues: &Clues, kind: fn(u8, u8) -> Vec<Finding>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for digit in 0..10 {
        (0..clues.length().count() as u8).for_each(|place| findings.extend(kind(digit, place)));
    }
    findings.retain(|finding| clues.candidates().iter().all(|&number| finding.holds_for(number)));
    findings
}
