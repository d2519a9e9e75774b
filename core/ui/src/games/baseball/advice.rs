//! The solver's advice and deductions in words, for hints and for games played on paper.

use matchpair_core::baseball::{Clue, Clues, Deduction, Digits};
use matchpair_core::solver::{self, Advice};

use crate::words::{count, list, mean};

const ANY_OPENING: &str = "Any other opening is as good.";
const MOST_LISTED: usize = 12;

/// A few lines on a position and its best pitch, each ending in a newline.
pub fn describe_advice(clues: &Clues, advice: Advice) -> String {
    let candidates = clues.candidates();
    let mut text = format!("Candidates: {}", candidates.len());
    if candidates.len() <= MOST_LISTED {
        let listed: Vec<String> = candidates.iter().map(ToString::to_string).collect();
        text += &format!(" ({})", listed.join(" "));
    }
    format!("{text}\n{}\n", best_pitch(clues, advice).join("\n"))
}

/// The second step of a hint.
pub(super) fn answer(clues: &Clues, innings_left: usize) -> String {
    // All openings are alike, so the longest search of all can be spared.
    if clues.list().is_empty() && clues.digits() == Digits::Three {
        return format!("Best pitch: {}. {ANY_OPENING}", clues.candidates()[0]);
    }
    best_pitch(clues, solver::solve(clues, Some(innings_left))).join(" ")
}

/// The best pitch, then what makes it so.
fn best_pitch(clues: &Clues, advice: Advice) -> Vec<String> {
    let (best, candidates) = (advice.best, clues.candidates());
    let label = if advice.exact.is_some() { "" } else { " (an estimate)" };
    let mut sentences = vec![format!("Best pitch: {best}{label}.")];
    if clues.list().is_empty() {
        sentences.push(ANY_OPENING.into());
    } else if !candidates.contains(&best) {
        sentences.push("It cannot be the number, but it teaches the most.".into());
    }
    sentences.extend(advice.exact.map(|value| match candidates.len() {
        1 => "It is the only number left.".into(),
        all => {
            let won = if value.wins == all { "all".into() } else { format!("{} of", value.wins) };
            let average = mean(value.total, value.wins);
            format!("Perfect play wins on {won} {all}, in {average} more pitches on average.")
        }
    }));
    sentences
}

/// What the clues prove, and how many numbers remain.
pub(super) fn deductions(clues: &Clues) -> String {
    let mut sentences: Vec<String> =
        Deduction::from_clues(clues).iter().filter_map(sentence).collect();
    let remaining = clues.candidates().len();
    if sentences.is_empty() {
        sentences.push("There are no clues yet.".into());
    }
    let verb = if remaining == 1 { "remains" } else { "remain" };
    sentences.push(format!("In all, {} {verb}.", count(remaining, "number")));
    sentences.join(" ")
}

fn sentence(deduction: &Deduction) -> Option<String> {
    Some(match deduction {
        Deduction::From(clue) => from_one_clue(*clue),
        Deduction::Absent(digits) => format!("The clues together rule out {}.", list(digits)),
        Deduction::Present(digits) => format!("It must hold {}.", list(digits)),
        Deduction::Placed { digit, place } => {
            format!("The {} digit is {digit}.", ["first", "second", "third", "fourth"][*place])
        }
        _ => return None,
    })
}

fn from_one_clue(Clue { pitch, score }: Clue) -> String {
    let digits = list(pitch.digits());
    let shared = usize::from(score.strikes + score.balls);
    if score.is_out() {
        return format!("{pitch} was out, so {digits} are not in it.");
    }
    let which = match shared {
        1 => format!("just one of {digits} is"),
        _ if shared == pitch.digits().len() => format!("{digits} are all"),
        _ => format!("just {shared} of {digits} are"),
    };
    let placed = match (score.strikes, score.balls) {
        (0, _) => "not where thrown".into(),
        (_, 0) => "where thrown".into(),
        (strikes, _) => format!("{strikes} of them where thrown"),
    };
    format!("{pitch} shows that {which} in it, {placed}.")
}
