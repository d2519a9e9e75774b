//! What `matchpair solve` makes of some clues, for the console and for JavaScript.

use matchpair_core::baseball::insights::{self, Finding, Insight, Technique};
use matchpair_core::baseball::{Clue, ClueError, Clues, Guess};
use matchpair_core::solver::Advice;
use serde::Serialize;

use crate::parts::baseball::advice::describe_advice;
use crate::words::{Words, phrases, sentences};

/// The coach compares each clue with every other, so a long list would take minutes to explain.
const MOST_EXPLAINED: usize = 100;
const MOST_REPEATS_NAMED: usize = 6;

/// Adds the clues in `list`, or says why they cannot all hold, or that they are too many to explain.
pub fn with_clues(mut clues: Clues, list: &[Clue], explains: bool) -> Result<Clues, String> {
    if explains && list.len() > MOST_EXPLAINED {
        return Err(say!(too_many_clues, most = MOST_EXPLAINED, found = list.len()));
    }
    for (number, &clue) in (1usize..).zip(list) {
        if let Err(error) = clues.push(clue) {
            let repeating = match error {
                ClueError::Zero(_) => Vec::new(),
                _ => clues.fitting_with_repeats(list),
            };
            return Err(sentences([
                say!(clue_refused, number, error),
                only_repeats_fit(&repeating),
            ]));
        }
    }
    Ok(clues)
}

/// Says that only these `numbers` fit, each of which repeats a digit. Empty if there are none.
fn only_repeats_fit(numbers: &[Guess]) -> String {
    match numbers.len() {
        0 => String::new(),
        1..=MOST_REPEATS_NAMED => say!(only_repeats_fit, numbers = phrases::list(numbers)),
        count => say!(only_many_repeats_fit, count, number = numbers[0]),
    }
}

/// The clues as they were read, their insights if asked for, and the advice.
pub fn text(clues: &Clues, advice: Advice, explains: bool) -> String {
    let read = |(number, Clue { pitch, score }): (usize, &Clue)| {
        say!(console_clue_read, number, pitch, score) + "\n"
    };
    let mut text: String = (1..).zip(clues.list()).map(read).collect();
    if explains {
        for (number, insight) in (1..).zip(insights::explain(clues, &[], Technique::Adding)) {
            text += &format!("{number:2}. {}\n", insight.words());
        }
    }
    text + &describe_advice(clues, advice)
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct Solution<'a> {
    best: String,
    candidates: usize,
    clues: Vec<String>,
    exact: bool,
    insights: Option<Vec<InsightJson>>,
    passed_over: Option<&'a [String]>,
    #[serialize_always]
    total: Option<usize>,
    #[serialize_always]
    wins: Option<usize>,
    won: Option<bool>,
}

#[derive(Serialize)]
struct InsightJson {
    clues: Vec<usize>,
    settles: Vec<Settled>,
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "is", rename_all = "lowercase")]
enum Settled {
    In { digit: u8 },
    Out { digit: u8 },
    At { digit: u8, place: u8 },
}

/// What [`text`] says, with the lines that were `passed_over`, as one JSON object,
/// in which places and clues count from 1.
pub fn json(clues: &Clues, advice: Advice, explains: bool, passed_over: &[String]) -> String {
    let insights = explains.then(|| insights::explain(clues, &[], Technique::Adding));
    let solution = Solution {
        best: advice.best.to_string(),
        candidates: clues.candidates().len(),
        clues: clues.list().iter().map(Clue::to_string).collect(),
        exact: advice.exact.is_some(),
        insights: insights.map(|all| all.iter().map(insight_json).collect()),
        passed_over: Some(passed_over).filter(|lines| !lines.is_empty()),
        total: advice.exact.map(|value| value.total),
        wins: advice.exact.map(|value| value.wins),
        won: clues.is_won().then_some(true),
    };
    serde_json::to_string(&solution).expect("it has no maps, and its fields cannot fail")
}

fn insight_json(insight: &Insight) -> InsightJson {
    let settled = |finding| match finding {
        Finding::In(digit) | Finding::Elsewhere(digit, _) => Some(Settled::In { digit }),
        Finding::Out(digit) => Some(Settled::Out { digit }),
        Finding::At(digit, place) => Some(Settled::At { digit, place: place + 1 }),
        Finding::OnlyAt(..) | Finding::NotAt(..) => None,
    };
    InsightJson {
        clues: insight.clues().iter().map(|index| index + 1).collect(),
        settles: insight.finds().into_iter().filter_map(settled).collect(),
        text: insight.words(),
    }
}
