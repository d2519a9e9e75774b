//! A hint from some clues and the player's notes, for any mode that has both.

use matchpair_core::baseball::Clues;
use matchpair_core::baseball::insights::{self, Finding, Insight, Technique};

use crate::blocks::Mark;
use crate::contract::Hint;
use crate::model::{Attempt, Marks, Notes};
use crate::words::{Words, findings};

/// The saved topic of a hint is one of these words, followed by the notes that the player had then.
/// That is enough to work out the same hint again. A later step of a supposition adds its number.
const INSIGHT: &str = "insight";
const NOTE: &str = "note";
/// A hint names at most this many wrong notes, to keep its sentence short.
const MOST_NOTES_NAMED: usize = 3;

/// The next hint. If the player has notes that the clues do not support, it removes those.
/// Otherwise it is the next step of reasoning, with no technique beyond the `hardest`.
pub(crate) fn next(clues: &Clues, attempt: &Attempt, hardest: Technique) -> Option<Hint> {
    let notes = attempt.notes.unwrap_or_default();
    unsupported(clues, notes).or_else(|| {
        let mut steps = steps(clues, notes, hardest);
        // A supposition writes no notes until its last step, so the topic tells how far it has got.
        let is_next =
            |&index: &usize| attempt.current_hint() == Some(&step_topic(index - 1, notes));
        let index = (1..steps.len()).find(is_next).unwrap_or(0);
        steps.truncate(index + 1);
        Some(hint_of(steps.pop()?, step_topic(index, notes), notes, clues))
    })
}

pub(crate) fn recall(clues: &Clues, topic: &str, hardest: Technique) -> Option<Hint> {
    let (kind, rows) = topic.split_once(' ')?;
    let [digits, places @ ..]: [Marks; 5] =
        rows.split(' ').map(Mark::read).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let notes = Notes::of_a_game(digits, places);
    let Some(number) = kind.strip_prefix(INSIGHT) else { return unsupported(clues, notes) };
    let step = steps(clues, notes, hardest).into_iter().nth(number.parse().unwrap_or(0))?;
    Some(hint_of(step, topic.into(), notes, clues))
}

fn topic(kind: &str, notes: Notes) -> String {
    format!(
        "{kind} {} {}",
        Mark::spell(&notes.digits),
        notes.places_of_a_game().each_ref().map(Mark::spell).join(" ")
    )
}

fn step_topic(index: usize, notes: Notes) -> String {
    if index == 0 { topic(INSIGHT, notes) } else { topic(&format!("{INSIGHT}{index}"), notes) }
}

/// The notes that are true of every number that fits, and the others. The secret plays no part.
fn sorted(clues: &Clues, notes: Notes) -> (Vec<Finding>, Vec<Finding>) {
    let is_certain =
        |finding: &Finding| clues.candidates().iter().all(|&number| finding.holds_for(number));
    notes.findings(clues.length().count() as u8).into_iter().partition(is_certain)
}

fn unsupported(clues: &Clues, notes: Notes) -> Option<Hint> {
    let (_, mut wrong) = sorted(clues, notes);
    wrong.truncate(MOST_NOTES_NAMED);
    let mut corrected = notes;
    wrong.iter().for_each(|&note| corrected.erase(note));
    let text = say!(note_unsupported, noted = findings(&wrong), count = wrong.len());
    (!wrong.is_empty())
        .then(|| Hint { notes: Some(corrected), ..Hint::new(&topic(NOTE, notes), text) })
}

fn steps(clues: &Clues, notes: Notes, hardest: Technique) -> Vec<Insight> {
    insights::next(clues, &sorted(clues, notes).0, hardest)
}

fn hint_of(step: Insight, topic: String, mut notes: Notes, clues: &Clues) -> Hint {
    // Ruling out a place is noted only if that is the step's conclusion. If it was just a step on
    // the way, a later hint that needs it will give the reason again.
    let keeps_notes = step.conclusion().iter().any(|found| found.is_note());
    for finding in step.finds().into_iter().filter(|found| keeps_notes || !found.is_note()) {
        notes.write(finding, clues.length().count() as u8);
    }
    let is_fleeting = !step.supposed().is_empty();
    let hint = Hint::new(&topic, step.words());
    Hint { step: Some(step), notes: Some(notes), is_fleeting, ..hint }
}
