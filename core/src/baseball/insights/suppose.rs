//! What the coach does when nothing follows directly. It supposes the opposite of what is true, and
//! finds a clash. If that fails too, it tries every number.

use super::arguments::{Arguer, Argument};
use super::sentence::{Reason, Sentence};
use crate::baseball::clues::{Clue, Clues};
use crate::baseball::logic::{Cited, Finding};

/// A longer chain is harder to follow than trying the numbers.
const MOST_ROUNDS: usize = 4;

/// An argument for each of the `goals` whose opposite soon clashes. Goals that take the very same
/// argument share one, as in `Suppose 1 or 3 is in`.
pub(super) fn arguments(arguer: &Arguer, known: &[Finding], goals: &[Finding]) -> Vec<Argument> {
    let mut arguments: Vec<Argument> = Vec::new();
    for argument in goals.iter().filter_map(|&goal| refute(arguer, known, goal)) {
        match arguments.iter_mut().find(|earlier| are_alike(earlier, &argument)) {
            Some(earlier) => {
                for (ours, theirs) in earlier.iter_mut().zip(argument) {
                    ours.uses.extend(theirs.uses);
                    // It then says `no other right digit`, rather than name the one that is supposed.
                    if ours.digits != theirs.digits {
                        ours.digits.clear();
                    }
                    if ours.finds != theirs.finds {
                        ours.finds.extend(theirs.finds);
                    }
                }
            }
            None => arguments.push(argument),
        }
    }
    arguments
}

/// Whether each supposes a digit to be in, and they read the same from there on, but for naming it.
fn are_alike(one: &Argument, other: &Argument) -> bool {
    let (Finding::In(_), Finding::In(digit)) = (one[0].finds[0], other[0].finds[0]) else {
        return false;
    };
    let reads_the_same = |(one, other): (&Sentence, &Sentence)| {
        let can_go_unnamed = other.digits.contains(&digit)
            && matches!(one.reason, Reason::NoMore(_) | Reason::RestFound(_) | Reason::TooMany(_));
        (one.reason, &one.clues, &one.not_balls) == (other.reason, &other.clues, &other.not_balls)
            && (one.digits == other.digits || can_go_unnamed)
            && (one.finds == other.finds || other.finds == [Finding::Out(digit)])
    };
    one.len() == other.len() && one.iter().zip(other).skip(1).all(reads_the_same)
}

/// Leads from the opposite of the `goal` to a clash.
fn refute(arguer: &Arguer, known: &[Finding], goal: Finding) -> Option<Argument> {
    let mut proof = arguer.proof(&[known, &[goal.opposite()]].concat());
    let (reasoner, shown) = (&arguer.reasoner, arguer.proof(known).grid);
    // Most suppositions lead nowhere, which is far quicker to find out with no sentences.
    for _ in 0..reasoner.rounds_to_a_clash(proof.grid, MOST_ROUNDS)? {
        // The whole round is traced before any of it is added, so that no sentence rests on another
        // of the same round.
        let round = arguer.said(reasoner.counting(&proof.grid), &proof, &shown);
        round.into_iter().for_each(|sentence| proof.push(sentence));
    }
    let clashes = arguer.said(reasoner.clashes(&proof.grid).collect(), &proof, &shown);
    let ways = clashes.into_iter().map(|clash| proof.leading_to(&[clash]));
    let mut argument = ways.min_by_key(|way| way.iter().map(difficulty).sum::<usize>())?;
    argument.last_mut()?.finds.push(goal);
    argument.insert(0, Sentence::new(Reason::Suppose, vec![goal.opposite()]));
    Some(argument)
}

fn difficulty(sentence: &Sentence) -> usize {
    sentence.words() + sentence.strain() + sentence.finds.len()
}

/// The goal that the fewest clues prove, when every number is tried against them.
pub(super) fn trying(goals: &[Finding], clues: &Clues) -> Option<Argument> {
    // Each number that fails, with the clues that it breaks.
    let mut failures = Vec::new();
    for number in clues.numbers() {
        let is_broken = |(_, clue): &(usize, &Clue)| !clue.allows(number);
        let broken = clues.list().iter().enumerate().filter(is_broken).map(|(index, _)| index);
        failures.push((number, Vec::from_iter(broken)));
    }
    let by_fewest_clues = |&goal: &Finding| {
        let objections =
            Vec::from_iter(failures.iter().filter(|(number, _)| !goal.holds_for(*number)));
        let mut is_needed = vec![true; clues.list().len()];
        let mut sentence = Sentence::new(Reason::Trying, vec![goal]);
        for (index, &clue) in clues.list().iter().enumerate().rev() {
            is_needed[index] = false;
            if !objections.iter().all(|(_, broken)| broken.iter().any(|&clue| is_needed[clue])) {
                is_needed[index] = true;
                sentence.clues.insert(0, Cited { index, clue });
            }
        }
        sentence
    };
    Some(vec![goals.iter().map(by_fewest_clues).min_by_key(|sentence| sentence.clues.len())?])
}
