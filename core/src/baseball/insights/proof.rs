//! A proof is a list of sentences. It keeps track of which earlier ones each rests on, so that
//! those which led nowhere can be left out.

use super::sentence::{Reason, Sentence};
use crate::baseball::logic::{Finding, Grid};

pub(super) struct Proof {
    pub(super) grid: Grid,
    /// Every finding so far, with the sentence that found it, unless it was given.
    found: Vec<(Finding, Option<usize>)>,
    sentences: Vec<Sentence>,
}

impl Proof {
    pub(super) fn new(length: usize, given: &[Finding]) -> Self {
        let found = given.iter().map(|&finding| (finding, None)).collect();
        Self { grid: Grid::new(length).with(given), found, sentences: Vec::new() }
    }

    /// Adds a sentence that has been [traced](Self::traced).
    pub(super) fn push(&mut self, sentence: Sentence) {
        self.grid = self.grid.with(&sentence.finds);
        let source = Some(self.sentences.len());
        self.found.extend(sentence.finds.iter().map(|&finding| (finding, source)));
        self.sentences.push(sentence);
    }

    /// The `sentence`, made to use findings as they were first found. For example, it uses `4 is
    /// first` rather than `5 is not first`, which only follows from that. The findings that are
    /// `fresh` were made just now, and are no part of this proof.
    pub(super) fn traced(&self, mut sentence: Sentence, fresh: &[Finding]) -> Sentence {
        for needed in std::mem::take(&mut sentence.uses) {
            if fresh.contains(&needed) {
                sentence.uses.push(needed);
            } else {
                self.trace(needed, &mut sentence.uses);
            }
        }
        let all = sentence.uses.clone();
        let is_implied = |note: Finding| all.iter().any(|&it| it != note && it.implies(note));
        sentence.uses.retain(|&used| !(matches!(used, Finding::NotAt(..)) && is_implied(used)));
        // It goes without saying that a digit which is crossed out or placed is not a ball.
        let is_settled = |digit| all.iter().any(|used| used.digit() == digit && !used.is_note());
        sentence.not_balls.retain(|&digit| !is_settled(digit));
        if let Reason::PlacesLeft(_) = sentence.reason {
            let mut taken = sentence.uses.iter().filter_map(|used| match used {
                Finding::At(_, place) => Some(*place),
                _ => None,
            });
            match (taken.next(), taken.next()) {
                (Some(place), None) => sentence.reason = Reason::PlaceTaken(place),
                (Some(_), Some(_)) => sentence.reason = Reason::PlacesTaken,
                _ => {}
            }
        }
        sentence
    }

    /// Adds to `uses` the findings that say what is `needed`.
    fn trace(&self, needed: Finding, uses: &mut Vec<Finding>) {
        let findings = self.found.iter().filter(|found| found.0.implies(needed));
        // The earliest has the least behind it. Of what is given, what is settled can be seen.
        let best = findings.min_by_key(|(found, source)| (*source, found.is_note()));
        match (best, needed) {
            (Some((found, _)), _) if uses.contains(found) => {}
            (Some(&(found, _)), _) => uses.push(found),
            (None, Finding::Elsewhere(digit, place)) => {
                self.trace(Finding::In(digit), uses);
                self.trace(Finding::NotAt(digit, place), uses);
            }
            (None, Finding::OnlyAt(digit, place)) => {
                for other in self.grid.places().filter(|&other| other != place) {
                    self.trace(Finding::NotAt(digit, other), uses);
                }
            }
            (None, _) => unreachable!("the grid knows only what has been found"),
        }
    }

    /// The `ending`, after the sentences that it rests on. Each of those comes just before it is
    /// first needed, and finds only what is used.
    pub(super) fn leading_to(&self, ending: &[Sentence]) -> Vec<Sentence> {
        let (mut argument, mut told) = (Vec::new(), Vec::new());
        ending.iter().for_each(|sentence| self.tell(sentence, None, &mut argument, &mut told));
        let mut unfound = Vec::from_iter(argument.iter().flat_map(|(it, _)| &it.uses).copied());
        let trimmed = |(sentence, is_ending): (&Sentence, bool)| {
            let only_notes = sentence.finds.iter().all(|found| found.is_note());
            let mut sentence = sentence.clone();
            sentence.finds.retain(|found| {
                unfound.contains(found) || (is_ending && (only_notes || !found.is_note()))
            });
            unfound.retain(|used| !sentence.finds.contains(used));
            sentence
        };
        argument.into_iter().map(trimmed).collect()
    }

    fn tell<'a>(
        &'a self,
        sentence: &'a Sentence,
        index: Option<usize>,
        argument: &mut Vec<(&'a Sentence, bool)>,
        told: &mut Vec<usize>,
    ) {
        told.extend(index);
        // Notes come last, so that they stand next to the sentence that uses them.
        for is_note in [false, true] {
            for &used in sentence.uses.iter().filter(|used| used.is_note() == is_note) {
                let is_shown = |it: &Finding| is_note && !it.is_note() && it.implies(used);
                let is_told = argument
                    .iter()
                    .any(|(it, _)| it.finds.contains(&used) || it.uses.iter().any(is_shown));
                let source = self.found.iter().find(|found| found.0 == used).and_then(|it| it.1);
                if let Some(source) = source.filter(|source| !is_told && !told.contains(source)) {
                    self.tell(&self.sentences[source], Some(source), argument, told);
                }
            }
        }
        argument.push((sentence, index.is_none()));
    }
}
