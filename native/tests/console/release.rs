//! What the first release stored and printed. Its own build wrote the fixtures, which never change.

use std::fs;
use std::path::Path;

use crate::program::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-1");

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.file_type().unwrap().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

fn released_home() -> Home {
    let home = Home::new();
    copy_folder(&Path::new(FIXTURES).join("data"), home.path());
    home
}

#[test]
fn its_data_folder_opens_whole() {
    let exported = fs::read_to_string(Path::new(FIXTURES).join("export.json")).unwrap();
    assert_eq!(released_home().run("export", "").prints("records").out, exported);
}

#[test]
fn its_games_resume_and_its_results_count_as_they_did() {
    let home = released_home();
    home.run("", "1/y").prints("3 moves in").prints("Starter").prints("Row (1-4): ");
    home.run("baseball", "3/y").prints("-5--6--7-").prints("(1)").prints("Pitch (inning 2/6): ");
    home.run("--code M8YG-AKN3-5F1E", "").prints("Daily 2026-12-25").prints(" 2 | 5 [");
    home.run("baseball", "r").prints("Daily 2026-12-25").prints("Found in 2 innings");
    // This one was left unfinished as a third attempt.
    home.run(&format!("--code {BASEBALL_CODE}"), SECRET).prints("Found in 2 innings");
    home.run("", "3/6")
        .prints("Starter\nPlayed: 16  Won: 0")
        .prints("Hard\nPlayed: 15  Won: 0 (0%)\nAssisted: 1 played")
        .prints("Normal\nPlayed: 2  Won: 2")
        .prints("Best: 2 innings");
}

/// In a script, `$` gives the arguments, `?` a prompt to wait for, `>` a line to type, and `<` the
/// start of a line that is printed before the next prompt.
#[test]
fn its_plain_scripts_get_the_same_prompts_and_games() {
    for name in ["menus", "pairs", "pairs-lost", "baseball", "code"] {
        let script = fs::read_to_string(format!("{FIXTURES}/scripts/{name}.txt")).unwrap();
        let lines = || script.lines().map(|line| (&line[..1], line.get(2..).unwrap_or_default()));
        let of_kind = |wanted| lines().filter(move |line| line.0 == wanted).map(|line| line.1);
        let typed = of_kind(">").collect::<Vec<_>>().join("/");
        let run = Home::new().run(of_kind("$").next().unwrap(), &typed);
        // Nothing is echoed in a pipe, so only a prompt ends a line in this way.
        let prompts = run.out.lines().filter_map(|line| line.strip_suffix(' '));
        assert_eq!(prompts.collect::<Vec<_>>(), of_kind("?").collect::<Vec<_>>(), "{name}");
        let mut printed = run.out.lines();
        for (_, text) in lines().filter(|line| matches!(line.0, "?" | "<")) {
            assert!(printed.any(|line| line.starts_with(text)), "{name}: no {text:?}");
        }
        assert_eq!(run.status, 0, "{name}");
    }
}
