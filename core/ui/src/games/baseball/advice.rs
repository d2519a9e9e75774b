//! The solver's advice in words, for hints and for games played on paper.

use matchpair_core::baseball::{Clues, Guess};
use matchpair_core::solver::{
    Advice, {self},
};

use crate::words::phrases::{count, list, mean};

const ANY_OPENING: &str = "Any other opening is as good.";
const MOST_LISTED: usize = 12;
const MOST_LISTED_IN_A_HINT: usize = 6;

/// A few lines on a position and its best pitch, each ending in a newline.
pub fn describe_advice(clues: &Clues, advice: Advice) -> String {
    let candidates = clues.candidates();
    let mut text = format!("Candidates: {}", candidates.len());
    if candidates.len() <= MOST_LISTED {
        let listed: Vec<String> = candidates.iter().map(ToString::to_string).collect();
        text += &format!(" ({})", listed.join(" "));
    }
    if clues.is_won() {
        return format!("{text}\nAlready won: the number is {}.\n", candidates[0]);
    }
    text += &format!("\n{}\n{}\n", named(advice), reason(clues, advice.best));
    if let (Some(value), all @ 2..) = (advice.exact, candidates.len()) {
        let won = if value.wins == all { "all".into() } else { format!("{} of", value.wins) };
        let average = mean(value.total, value.wins);
        text +=
            &format!("Perfect play wins on {won} {all}, in {average} more pitches on average.\n");
    }
    text
}

/// The best pitch with its reason, and the numbers that fit if they are few.
pub(super) fn answer(clues: &Clues, innings_left: usize) -> String {
    let candidates = clues.candidates();
    // All openings are alike, so the longest search of all can be spared.
    if clues.list().is_empty() {
        return format!("Best pitch: {}. {ANY_OPENING}", candidates[0]);
    }
    let advice = solver::solve(clues, Some(innings_left));
    let answer = format!("{} {}", named(advice), reason(clues, advice.best));
    match candidates.len() {
        2..=MOST_LISTED_IN_A_HINT => format!("Only {} still fit. {answer}", list(candidates)),
        _ => answer,
    }
}

/// `72 numbers still fit.`
pub(super) fn remaining(clues: &Clues) -> String {
    match clues.candidates().len() {
        1 => "1 number still fits.".into(),
        numbers => format!("{numbers} numbers still fit."),
    }
}

fn named(advice: Advice) -> String {
    format!(
        "Best pitch: {}{}.",
        advice.best,
        if advice.exact.is_some() { "" } else { " (an estimate)" }
    )
}

fn reason(clues: &Clues, best: Guess) -> String {
    let (all, worst) = (clues.candidates().len(), count(clues.most_left_by(best), "number"));
    match all {
        1 => "It is the only number left.".into(),
        _ if clues.list().is_empty() => ANY_OPENING.into(),
        _ if clues.candidates().contains(&best) => {
            format!("It may win, and at worst it leaves {worst} of {all}.")
        }
        _ => format!("It cannot win, but at worst it leaves {worst} of {all}."),
    }
}
