//! `matchpair solve`.

use std::io;

use matchpair_core::baseball::Clues;
use matchpair_core::solver;

use crate::cli::Position;

pub(crate) fn run(position: &Position) -> io::Result<()> {
    let mut clues = Clues::new(position.digits);
    for (number, &clue) in (1..).zip(&position.clues) {
        clues.push(clue).map_err(|error| io::Error::other(format!("clue {number}: {error}")))?;
    }
    let advice = solver::solve(&clues, position.innings.map(usize::from));
    if !position.json {
        return crate::print(&matchpair_ui::describe_advice(&clues, advice));
    }
    let json = serde_json::json!({
        "candidates": clues.candidates().len(),
        "best": advice.best.to_string(),
        "wins": advice.exact.map(|value| value.wins),
        "total": advice.exact.map(|value| value.total),
        "exact": advice.exact.is_some(),
    });
    crate::print(&format!("{json}\n"))
}
