//! The solver's advice in words, for hints and for games played on paper.

use matchpair_core::baseball::{Clues, Guess, Length};
use matchpair_core::solver::{self, Advice, Value};

use crate::words::{Words, list, mean, sentences};

const MOST_LISTED: usize = 12;
const MOST_LISTED_IN_A_HINT: usize = 6;

/// A few lines on a position and its best pitch, each ending in a newline.
pub(crate) fn describe_advice(clues: &Clues, advice: Advice) -> String {
    let candidates = clues.candidates();
    let mut lines = vec![match candidates.len() {
        count @ ..=MOST_LISTED => {
            let numbers: Vec<String> = candidates.iter().map(Words::words).collect();
            say!(candidates_listed, count, numbers = numbers.join(" "))
        }
        count => say!(candidates, count),
    }];
    if clues.is_won() {
        lines.push(say!(already_won, secret = candidates[0]));
    } else if clues.length() == Length::Five {
        let number = advice.best;
        lines.push(if advice.exact.is_some() {
            say!(review_secret, secret = number)
        } else {
            say!(one_that_fits, number)
        });
    } else {
        lines.extend([named(advice), reason(clues, advice.best)]);
        if let (Some(Value { wins, total }), all @ 2..) = (advice.exact, candidates.len()) {
            let average = mean(total, wins);
            lines.push(if wins == all {
                say!(perfect_play_wins_all, all, average)
            } else {
                say!(perfect_play_wins_some, wins, all, average)
            });
        }
    }
    lines.join("\n") + "\n"
}

/// The best pitch with its reason, and the numbers that fit if they are few.
pub(crate) fn answer(clues: &Clues, innings_left: usize) -> String {
    let candidates = clues.candidates();
    // Before the first clue every pitch is as good as any other, so the longest search of all is
    // not needed.
    if clues.list().is_empty() {
        return sentences([say!(best_pitch, pitch = candidates[0]), say!(any_opening)]);
    }
    let advice = solver::solve(clues, Some(innings_left));
    let answer = sentences([named(advice), reason(clues, advice.best)]);
    match candidates.len() {
        2..=MOST_LISTED_IN_A_HINT => {
            sentences([say!(only_these_fit, numbers = list(candidates)), answer])
        }
        _ => answer,
    }
}

/// `72 numbers still fit.`
pub(crate) fn remaining(clues: &Clues) -> String {
    say!(numbers_fit, count = clues.candidates().len())
}

fn named(advice: Advice) -> String {
    let pitch = advice.best;
    if advice.exact.is_some() { say!(best_pitch, pitch) } else { say!(best_pitch_estimated, pitch) }
}

fn reason(clues: &Clues, best: Guess) -> String {
    let (all, worst) = (clues.candidates().len(), clues.most_left_by(best));
    match all {
        1 => say!(only_number_left),
        _ if clues.list().is_empty() => say!(any_opening),
        _ if clues.candidates().contains(&best) => {
            say!(pitch_may_win, worst, all)
        }
        _ => say!(pitch_cannot_win, worst, all),
    }
}
