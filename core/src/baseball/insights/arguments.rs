//! Lists the arguments that can come next, short of supposing.

use super::insight::Insight;
use super::proof::Proof;
use super::sentence::{Counted, Reason, Sentence};
use super::tell;
use crate::baseball::clues::Clues;
use crate::baseball::logic::{
    Cited, Count, Finding, Grid, Inference, Pattern, Reasoner, Technique,
};

/// A run of sentences, the last of which is what it is for.
pub(super) type Argument = Vec<Sentence>;

pub(super) struct Arguer<'a> {
    pub(super) clues: &'a Clues,
    pub(super) reasoner: Reasoner,
    pub(super) hardest: Technique,
}

impl<'a> Arguer<'a> {
    pub(super) fn new(clues: &'a Clues, hardest: Technique) -> Self {
        Self { clues, reasoner: Reasoner::new(clues.list(), clues.length().count()), hardest }
    }

    /// A proof that starts from what is `known`, and from the rule against 0 if there is one.
    pub(super) fn proof(&self, known: &[Finding]) -> Proof {
        let barred = (0..self.clues.lowest_digit()).map(Finding::Out);
        let given = Vec::from_iter(barred.chain(known.iter().copied()));
        Proof::new(self.clues.length().count(), &given)
    }

    /// The `inferences` as sentences that can be added to `proof`.
    pub(super) fn said(
        &self,
        inferences: Vec<Inference>,
        proof: &Proof,
        shown: &Grid,
    ) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        for inference in inferences.into_iter().filter(|it| !is_roundabout(it, &proof.grid)) {
            let sentence = Sentence::of(inference, &self.reasoner, &proof.grid, shown);
            // A comparison that leaves the shared digits no choice is only a count of one clue.
            let is_a_count = matches!(sentence.reason,
                Reason::AllowsOnly(_, room) | Reason::AllowsNoMore(_, room)
                    if !(1..sentence.digits.len()).contains(&room.into()));
            if !is_a_count {
                sentences.push(proof.traced(sentence, &[]));
            }
        }
        sentences
    }

    /// The arguments that settle something by this `technique` or a weaker one.
    pub(super) fn arguments(&self, known: &[Finding], technique: Technique) -> Vec<Argument> {
        let mut proof = self.proof(known);
        let (shown, mut arguments) = (proof.grid, Vec::new());
        if let Some(outs) = self.crossing_out(&shown) {
            return vec![outs];
        }
        // Each round adds the notes that the one before has found.
        for round in 0.. {
            let inferences = self.reasoner.up_to(technique, &proof.grid);
            let (notes, settling): (Vec<_>, Vec<_>) =
                (self.said(inferences, &proof, &shown).into_iter())
                    .partition(|sentence| sentence.finds.iter().all(|found| found.is_note()));
            for sentence in settling {
                let placing = self.placing(&sentence, &proof, &shown);
                let ending = Vec::from_iter([sentence].into_iter().chain(placing));
                for ending in (1..=ending.len()).map(|length| &ending[..length]) {
                    let argument = proof.leading_to(ending);
                    // Without a note, it was found in the first round too.
                    if round == 0 || argument.len() > ending.len() {
                        arguments.push(argument);
                    }
                }
            }
            if notes.is_empty() || (round > 0 && !arguments.is_empty()) {
                break;
            }
            notes.into_iter().for_each(|note| proof.push(note));
        }
        arguments
    }

    /// Anyone begins by crossing out the clues that have no right digit.
    fn crossing_out(&self, shown: &Grid) -> Option<Argument> {
        let (mut grid, mut argument) = (*shown, Vec::new());
        for (index, &clue) in self.clues.list().iter().enumerate() {
            let mut finds = Vec::from_iter(clue.pitch.different_digits().map(Finding::Out));
            finds.retain(|&finding| clue.score.is_out() && !grid.knows(finding));
            if !finds.is_empty() && !grid.is_solved() {
                grid = grid.with(&finds);
                let sentence = Sentence::new(Reason::NoMore(Counted::RightDigits), finds);
                argument.push(Sentence { clues: vec![Cited { index, clue }], ..sentence });
            }
        }
        (!argument.is_empty()).then_some(argument)
    }

    /// If `sentence` puts in just one digit, which has only one place to go, the sentence that says so.
    fn placing(&self, sentence: &Sentence, proof: &Proof, shown: &Grid) -> Option<Sentence> {
        let mut settled = sentence.finds.iter().filter(|found| !found.is_note());
        let (Some(&Finding::In(digit)), None) = (settled.next(), settled.next()) else {
            return None;
        };
        let grid = proof.grid.with(&sentence.finds);
        let inference = self.reasoner.tally(Count::Digit(digit)).infer(&grid)?;
        let placing = Sentence::of(inference, &self.reasoner, &grid, shown);
        // A place that is taken needs no other reason.
        let mut fresh = sentence.finds.clone();
        fresh.retain(|&finding| !shown.knows(finding));
        Some(proof.traced(placing, &fresh))
    }

    /// The places that are ruled out by the latest clue that rules out any.
    pub(super) fn latest_note(&self, known: &[Finding]) -> Option<Insight> {
        let proof = self.proof(known);
        let notes = self.said(self.reasoner.counting(&proof.grid), &proof, &proof.grid);
        let latest = notes.into_iter().max_by_key(|note| note.clues.last().map(|it| it.index))?;
        tell::in_steps(vec![latest], &proof.grid, self.hardest)
            .pop()
            .filter(|_| !proof.grid.is_solved())
    }
}

/// Whether an inference counts the digits that a pitch does not have, where a person would simply
/// count the digits of the whole number. That is so if the pitch's own digits are all settled.
fn is_roundabout(inference: &Inference, grid: &Grid) -> bool {
    let (Pattern::Needed(Count::Others(cited)) | Pattern::Reached(Count::Others(cited))) =
        inference.pattern
    else {
        return false;
    };
    let digits = || cited.clue.pitch.different_digits().map(Finding::In);
    let right = digits().filter(|&it| grid.knows(it)).count();
    right == cited.clue.score.right_digits() && digits().all(|it| !grid.is_open(it))
}
