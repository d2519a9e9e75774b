//! Locks, the ladder and earlier dailies, from the command line.

use crate::program::Home;

#[test]
fn a_lock_prints_its_clues_asks_for_the_answer_and_ends_with_the_result() {
    let run = |input| Home::new().run("baseball --lock 1 --seed 1", input);
    let asked = [" 1  843  0 strikes, 0 balls", "Answer: ", "not 2", "Answer: "];
    run("32/165").prints_in_order(asked.into_iter().chain([
        "You win",
        "The number was 165",
        "Game code: K",
    ]));
    run("012/e").prints_in_order(["You lose", "012 breaks a clue", " 1. "]);
}

#[test]
fn the_ladder_starts_at_the_players_rung_or_at_any_other() {
    let home = Home::new();
    home.run("--ladder", "").prints("Match Pair: Rung 1");
    home.run("--ladder 7", "1 1\nq\ny\n").prints("Rung 7 asks you to remember 6 pieces");
    home.run("--ladder --plain", "y").prints("Match Pair: Rung 1");
}

#[test]
fn a_date_opens_that_days_puzzle_of_each_kind() {
    for (flags, title) in [
        ("--daily", "Match Pair: Daily 2024-02-29"),
        ("baseball --daily", "Number Baseball: Daily 2024-02-29"),
        ("baseball --lock daily", "Grade 3 lock, daily 2024-02-29"),
    ] {
        Home::new()
            .run(&format!("{flags} --date 2024-02-29"), "q\ny\n")
            .prints(title)
            .prints("does not count for your daily");
    }
}
