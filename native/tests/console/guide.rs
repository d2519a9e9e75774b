//! Runs each example of the player's guide, as it stands there.

use std::fs;

use crate::program::{Home, feed};

#[test]
fn each_chapter_of_the_guide_has_an_example_that_prints_what_it_shows() {
    let guide = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/guide.md"));
    let guide = guide.unwrap().replace('\r', "");
    let chapters = Vec::from_iter(guide.split("\n## ").skip(1));
    assert_eq!(chapters.len(), 8);
    for chapter in chapters {
        let (home, example) = (Home::new(), chapter.split("```").nth(1).expect(chapter));
        let runs = Vec::from_iter(example.split("\n$ matchpair ").skip(1));
        assert!(!runs.is_empty(), "{example}");
        runs.into_iter().for_each(|run| check(&home, run));
    }
}

/// A `run` is the arguments, and then lines that are typed or printed.
fn check(home: &Home, run: &str) {
    let (arguments, lines) = run.split_once('\n').unwrap_or((run, ""));
    let (arguments, file) = arguments.split_once(" > ").unwrap_or((arguments, "printed"));
    let typed = lines.lines().filter_map(|line| Some(line.strip_prefix("> ")?.to_owned() + "\n"));
    let mut command = home.command(arguments);
    command.current_dir(home.path());
    let result = feed(command, String::from_iter(typed).into());
    fs::write(home.path().join(file), &result.out).unwrap();
    result.prints_in_order(lines.lines().filter(|line| !line.starts_with("> ")));
}
