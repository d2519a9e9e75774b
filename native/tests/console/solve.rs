use serde_json::{Value, json};

use crate::program::Home;

fn solve(arguments: &str) -> Value {
    serde_json::from_str(
        &Home::new().run(&format!("solve --json {arguments}"), "").prints("}\n").out,
    )
    .unwrap()
}

#[test]
fn the_json_has_candidates_best_wins_total_and_exact() {
    let whole =
        json!({ "candidates": 720, "best": "012", "wins": 720, "total": 3575, "exact": true });
    assert_eq!(solve(""), whole);
    assert_eq!(solve("--innings 5")["wins"], 563);
    assert_eq!(solve("012=0s1b,345=0S1B")["total"], 343);
    let estimate =
        json!({ "candidates": 5040, "best": "0123", "wins": null, "total": null, "exact": false });
    assert_eq!(solve("--digits 4"), estimate);
}

#[test]
fn words_name_the_pitch_and_label_an_estimate() {
    Home::new().run("solve 012=1S2B", "").prints("Candidates: 3 (021 102 210)\nBest pitch: ");
    Home::new().run("solve --digits 4 0123=0S1B", "").prints("(an estimate)");
}

#[test]
fn contradicting_clues_get_status_1_and_the_first_that_cannot_hold() {
    let run = Home::new().run("solve 012=0S0B 345=0S1B 021=1S0B 120=1S0B", "");
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(
        run.err.contains("clue 3: 021=1S0B cannot hold") && !run.err.contains("120"),
        "{}",
        run.err
    );
}
