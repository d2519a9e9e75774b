//! What each release stored and dealt. Each folder of fixtures is named for the commit whose build
//! wrote it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::program::*;

fn fixture(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/{release}/{name}"))
}

/// The name and the text of each file in a folder of fixtures.
fn texts(release: &str, folder: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(fixture(release, folder)).unwrap().map(|entry| entry.unwrap().path());
    let texts: Vec<_> =
        paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect();
    assert!(!texts.is_empty());
    texts
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn released_home(release: &str) -> Home {
    let home = Home::new();
    copy_folder(&fixture(release, "data"), home.path());
    home
}

#[test]
fn the_data_folder_of_3f3598b_opens_whole() {
    let exported = fs::read_to_string(fixture("3f3598b", "export.json")).unwrap();
    assert_eq!(released_home("3f3598b").run("export", "").prints("records").out, exported);
}

#[test]
fn the_games_of_3f3598b_resume_and_its_results_count_as_they_did() {
    let home = released_home("3f3598b");
    home.run("", "1/y").prints("3 moves in").prints("Starter").prints("Row (1-4): ");
    home.run("baseball", "3/y").prints("-5--6--7-").prints("(1)").prints("Pitch (inning 2/6): ");
    home.run("--code M8YG-AKN3-5F1E", "").prints("Daily 2026-12-25").prints(" 2 | 5 [");
    home.run("baseball", "r").prints("Daily 2026-12-25").prints("Found in 2 innings");
    // This one was left unfinished as a third attempt.
    home.run(&format!("--code {BASEBALL_CODE}"), SECRET).prints("Found in 2 innings");
    home.run("", "3/6")
        .prints("Starter\nPlayed: 16  Won: 0")
        .prints("Hard\nPlayed: 15  Won: 0 (0%)\nWith hints: 1 played")
        .prints("Normal\nPlayed: 2  Won: 2")
        .prints("Best: 2 innings");
}

#[test]
fn the_later_data_folders_and_their_exports_open_whole() {
    for (release, summary) in [
        ("4da66ee", "6 new results and 5 unfinished games"),
        ("45a25a4", "12 new results and 5 unfinished games"),
        ("0e0023b", "5 new results and 4 unfinished games"),
        ("b6a4d5c", "4 new results and 5 unfinished games"),
    ] {
        let file = fs::read(fixture(release, "export.json")).unwrap();
        let released: Value = serde_json::from_slice(&file).unwrap();
        let imported = Home::new();
        imported.import(file).prints(summary);
        for saved in [released_home(release).saved(), imported.saved()] {
            assert_eq!(saved["settings"], released["settings"]);
            let mut records = saved["records"].as_array().unwrap().clone();
            for game in released["games"].as_array().unwrap() {
                // The moves of an older daily puzzle are now in its record alone.
                let has_its_moves =
                    |record: &Value| record["at"] == game["at"] && record["played"].is_string();
                assert!(
                    saved["games"].as_array().unwrap().contains(game)
                        || records.iter().any(has_its_moves),
                    "no {game}"
                );
            }
            for record in &mut records {
                record
                    .as_object_mut()
                    .unwrap()
                    .retain(|field, _| !["played", "opponent_starts", "dare"].contains(&&**field));
            }
            assert_eq!(Value::from(records), released["records"]);
        }
    }
}

#[test]
fn the_matches_of_4da66ee_resume_and_are_tallied_as_they_were() {
    let home = released_home("4da66ee");
    home.run("", "v").prints("Player 1 has 1, Player 2 has 0").prints("0 won, 1 lost, 0 drawn");
    home.run("--versus regular", "y").prints(" 1 | 4  4  5  5 |").prints("Your turn");
    home.run("--versus friend", "y").prints(" 3 | 5  5 [").prints("Player 2: 1");
    home.run("baseball", "v/r").prints("Player 2 has 0, 1 drawn").prints("was 034");
    home.run("baseball --versus perfect", "y/462")
        .prints("Your number: 841")
        .prints("-5--6--7-")
        .prints("You win");
    home.run("--code B000-43N3-5F1R", "").prints("Daily 2026-12-25, Replay").prints("inning 2/");
}

#[test]
fn the_locks_rungs_and_dares_of_45a25a4_resume_and_count_as_they_did() {
    let home = released_home("45a25a4");
    home.run("--ladder", "y").prints("3 moves in").prints("Match Pair: Rung 4");
    home.run("baseball", "l").prints("[N] Play Grade 2 lock");
    home.run("baseball --lock 3", "").prints("-0--1--2--3- 4  5 (6)");
    home.run("baseball --lock daily --date 2026-12-21", "").prints("2026-12-21").prints("-1-");
    home.run("--code B000-45HA-BVYF", "184").prints("to beat: 4 innings").prints("You beat");
    home.run("baseball --versus friend", "y").prints("no zero").prints("(1)");
    home.run("", "3/6").prints("Grade 1       4     4").prints("Rung 3       1     1");
}

#[test]
fn the_hints_and_notes_of_b6a4d5c_resume_and_its_results_count_as_they_did() {
    let home = released_home("b6a4d5c");
    home.run("--code K000-2T87-KFK0", "").prints("(2)(3)(4)-5--6--7--8--9-").prints("Answer: ");
    home.run("--code B000-37G7-GMV6", "184").prints("-3- 4 -5--6-").prints("(with hints)");
    home.run("--ladder 2", "y").prints("3 moves in").prints("Match Pair: Rung 2");
    home.run("baseball --versus regular --no-zero", "y").prints(" 1  628  1 strike, 0 balls");
    home.run("", "3/6").prints("Lock: ").prints("Rung 1       1     0");
}

#[test]
fn the_games_and_grids_of_0e0023b_resume_and_its_results_count_as_they_did() {
    let home = released_home("0e0023b");
    home.run("--code B000-33X0-3BG1", "").prints("2nd  0 -1- 2  3 -4-").prints("inning 2/");
    home.run("--ladder 2", "y").prints("3 moves in");
    home.run("baseball --versus friend", "y").prints("Player 2's turn").prints("(1)");
    home.run("", "3/6").prints("Classic\nPlayed: 1 ").prints("Normal\nPlayed: 2  Won: 1");
}

/// Each line has a code, its answer and its clues.
#[test]
fn the_lock_codes_of_45a25a4_deal_the_same_locks() {
    let pinned = fs::read_to_string(fixture("45a25a4", "lock-codes.txt")).unwrap();
    for line in pinned.lines() {
        let [code, answer, clues @ ..] = &Vec::from_iter(line.split(' '))[..] else { panic!() };
        let run = Home::new().run(&format!("--seed 1 --code {code}"), answer);
        for (number, clue) in (1..).zip(clues) {
            let [pitch, strikes, balls, _] = Vec::from_iter(clue.split(['=', 'S', 'B']))[..] else {
                panic!()
            };
            let row = format!("{number:2}  {pitch}  {strikes} strike");
            let row = run.out.lines().find(|line| line.starts_with(&row));
            assert!(row.is_some_and(|row| row.contains(&format!(", {balls} ball"))), "{line}");
        }
        run.prints("You win");
    }
    assert_eq!(pinned.lines().count(), 100);
}

/// In a script, `$` gives the arguments, `>` a line to type, and `<` the start of a line that is then
/// printed. They hold the numbers of the menus and the course of the games, and no other wording.
#[test]
fn the_same_seeds_codes_links_and_lines_give_the_same_games() {
    for (name, script) in ["3f3598b", "4da66ee", "45a25a4"].map(|it| texts(it, "scripts")).concat()
    {
        let lines = || script.lines().map(|line| (&line[..1], line.get(2..).unwrap_or_default()));
        let of_kind = |wanted| lines().filter(move |line| line.0 == wanted).map(|line| line.1);
        let typed = of_kind(">").collect::<Vec<_>>().join("/");
        let run = Home::new().run(of_kind("$").next().unwrap(), &typed);
        let mut printed = run.out.lines();
        for text in of_kind("<") {
            assert!(printed.any(|line| line.starts_with(text)), "{name}: no {text:?}");
        }
        assert_eq!(run.status, 0, "{name}");
    }
}

#[test]
fn challenge_prints_one_line_whose_code_says_that_a_friend_chose_the_number() {
    let printed = Home::new().run("challenge 7310", "").out;
    let code = printed.strip_prefix("Game code: ").and_then(|rest| rest.strip_suffix('\n'));
    Home::new()
        .run(&format!("--code {}", code.unwrap()), "7310")
        .prints("A friend chose")
        .prints("Normal")
        .prints("No clock")
        .prints("You win");
}
