//! Cuts an argument into steps that are short enough to take in at a glance.

use super::insight::{Insight, MOST_WORDS};
use super::sentence::{Reason, Sentence};
use super::shorten;
use crate::baseball::logic::{Grid, Technique};

/// The steps of an `argument`, for a reader who can see what is settled in `known`. If one clue at
/// a time is the `hardest` technique, no step names two.
pub(super) fn in_steps(argument: Vec<Sentence>, known: &Grid, hardest: Technique) -> Vec<Insight> {
    let (may_join_clues, mut sentences) = (hardest > Technique::OneClue, Vec::new());
    argument.into_iter().for_each(|next| shorten::add(&mut sentences, next, may_join_clues));

    let (mut steps, mut step) = (Vec::new(), Insight::EMPTY);
    let mut shown = known.settled();
    for sentence in sentences {
        if sentence.reason == Reason::Suppose {
            step.supposed.clone_from(&sentence.finds);
        }
        let (recalled, told) = (step.recalled.len(), step.sentences.len());
        add(&mut step, sentence, &shown);
        if told > 0 && (step.words() > MOST_WORDS || (!may_join_clues && step.clues().len() > 1)) {
            let sentence = step.sentences.remove(told);
            step.recalled.truncate(recalled);
            let next = step.continued();
            steps.push(std::mem::replace(&mut step, next));
            add(&mut step, sentence, &shown);
        }
        for &found in step.sentences.iter().flat_map(|it| &it.finds).filter(|it| !it.is_note()) {
            shown.learn(found);
        }
    }
    steps.push(step);
    steps
}

/// Adds a sentence, and recalls any note that it uses and that was told in an earlier step.
fn add(step: &mut Insight, sentence: Sentence, shown: &Grid) {
    for &used in &sentence.uses {
        let is_at_hand = step.recalled.contains(&used)
            || step.supposed.contains(&used)
            || step.sentences.iter().any(|told| told.finds.contains(&used));
        if used.is_note() && !shown.knows(used) && !is_at_hand {
            step.recalled.push(used);
        }
    }
    step.sentences.push(sentence);
}
