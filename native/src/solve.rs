//! `matchpair solve`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use matchpair_core::baseball::{Clue, Clues, Digits, Fact, Step, Steps};
use matchpair_core::internal::{self, Insight};
use matchpair_core::solver::{self, Advice};
use matchpair_ui::say;
use matchpair_ui::words::Words;
use serde_json::{Value, json};

use crate::cli::Position;

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

pub(crate) fn run(position: &Position) -> io::Result<()> {
    let digits = position.digits.unwrap_or(Digits::Three);
    let mut clues = if position.no_zero { Clues::without_zero(digits) } else { Clues::new(digits) };
    for (number, &clue) in (1usize..).zip(&position.clues) {
        clues
            .push(clue)
            .map_err(|error| io::Error::other(say!(console_clue_refused, number, error)))?;
    }
    let innings = position.innings.map(usize::from);
    let advice =
        if position.prove { prove(&clues, innings) } else { solver::solve(&clues, innings) };
    let insights = position.explain.then(|| internal::insights(&clues, &[]));
    if !position.json {
        let read = |(number, Clue { pitch, score }): (usize, &Clue)| {
            say!(console_clue_read, number, pitch, score) + "\n"
        };
        let mut text: String = (1..).zip(clues.list()).map(read).collect();
        for (number, insight) in (1..).zip(insights.iter().flatten()) {
            text += &format!("{number:2}. {}\n", insight.words());
        }
        return crate::print(&(text + &matchpair_ui::describe_advice(&clues, advice)));
    }
    let mut json = json!({
        "clues": Vec::from_iter(clues.list().iter().map(Clue::to_string)),
        "candidates": clues.candidates().len(),
        "best": advice.best.to_string(),
        "wins": advice.exact.map(|value| value.wins),
        "total": advice.exact.map(|value| value.total),
        "exact": advice.exact.is_some(),
    });
    if clues.is_won() {
        json["won"] = true.into();
    }
    if let Some(insights) = insights {
        let steps: Vec<Step> = Steps::new(&clues).collect();
        let covered = Insight::covering(&insights, &steps, digits.count());
        json["insights"] = insights.iter().zip(covered).map(insight_json).collect();
        json["steps"] = steps.iter().map(step_json).collect();
    }
    crate::print(&format!("{json}\n"))
}

fn prove(clues: &Clues, innings: Option<usize>) -> Advice {
    let (start, mut due, mut shown) = (Instant::now(), PROGRESS_EVERY, String::new());
    let is_watched = io::stderr().is_terminal();
    // Progress that cannot be shown is no reason to stop.
    let advice = solver::prove(clues, innings, &mut |steps| {
        if is_watched && start.elapsed() >= due {
            due += PROGRESS_EVERY;
            shown = say!(
                console_searching,
                millions = steps / 1_000_000,
                seconds = start.elapsed().as_secs()
            );
            let _ = write!(io::stderr(), "\r{shown}");
        }
    });
    if !shown.is_empty() {
        let _ = write!(io::stderr(), "\r{:1$}\r", "", shown.len());
    }
    advice
}

/// Clues and steps count from 1.
fn insight_json((insight, steps): (&Insight, Vec<usize>)) -> Value {
    let from_one = |indexes: Vec<usize>| Vec::from_iter(indexes.iter().map(|index| index + 1));
    json!({ "text": insight.words(), "clues": from_one(insight.clues()), "steps": from_one(steps) })
}

/// Places, clues and steps count from 1.
fn step_json(step: &Step) -> Value {
    let mut json = match step.fact {
        Fact::Count { ref digits, count } => {
            json!({ "fact": "count", "digits": digits.iter().map(u8::to_string).collect::<String>(), "count": count })
        }
        Fact::At { digit, place } => {
            json!({ "fact": "at", "digits": digit.to_string(), "place": place + 1 })
        }
        Fact::NotAt { digit, place } => {
            json!({ "fact": "not_at", "digits": digit.to_string(), "place": place + 1 })
        }
        _ => json!({}),
    };
    json["clues"] = step.clues.iter().map(|index| index + 1).collect();
    json["steps"] = step.steps.iter().map(|index| index + 1).collect();
    json["text"] = step.text.as_str().into();
    json
}
