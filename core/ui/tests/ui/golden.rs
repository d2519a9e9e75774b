//! The text of every screen, on a console and on a phone.

use matchpair_ui::{GameKind, Input, Start};

use crate::harness::*;
use crate::transfer::with_version_1;

const SCREENS: &[(&str, &str)] = &[
    ("main menu", ""),
    ("settings", "2"),
    ("board size", "2/1/3x3"),
    ("maximum trials", "2/2"),
    ("range of letters", "2/3"),
    ("presets", "2/4"),
    ("features", "3"),
    ("pairs help", "3/2"),
    ("daily", "3/4"),
    ("code entry", "3/5"),
    ("statistics", "3/6"),
    ("saved data", "3/7"),
    ("reset", "3/7/3"),
    ("credits", "4"),
    ("exit", "5"),
    ("goodbye", "5/y"),
    ("resume", "1"),
    ("pairs game", "2/4/2/5/1/1 4/1 5/1 1/1 2"),
    ("pairs hint", "1/y/h"),
    ("quit", "1/y/q"),
    ("pairs lost", "1/y/1 2/1 1/1 2/1 1/1 2/1 1/1 2"),
    ("pairs won", "2/1/2/5/1/1 1/1 2/1 1/2 1/1 2/2 2"),
    ("pairs review", "1/y/1 2/1 1/1 3/q/y/r"),
    ("pairs share", "s"),
    ("welcome", "b"),
    ("baseball help", "b/1"),
    ("difficulty", "b/2"),
    ("baseball game", "b/3/y/m1/012"),
    ("baseball hint", "b/3/y/012/h"),
    ("pause", "b/3/y/p"),
    ("baseball won", "b/2/1/9/3/567/012/184"),
    ("baseball lost", "b/2/8/9/3/0123/0124/0125/0126/0127/0128/0129"),
    ("baseball review", "b/2/1/9/3/567/012/345/134/184/r"),
    ("four-digit review", "b/2/8/9/3/0123/0124/4567/q/y/r"),
    ("baseball share", "b/s"),
];

fn every_screen(width: usize) -> String {
    let screen = |(name, lines): &(&str, &str)| {
        let mut player = with_version_1().launch(browser(), 1, Start::Menu(GameKind::Pairs));
        player.send(Input::Resize { width, height: None });
        if !lines.is_empty() {
            player.enter(lines);
        }
        let text = player.text();
        let fits = |line: &str| line.len() <= width || line.starts_with("https:");
        assert!(text.lines().all(fits), "{name} is wider than {width}:\n{text}");
        format!(
            "======== {name}\n{}\n",
            text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
        )
    };
    SCREENS.iter().map(screen).collect()
}

#[test]
fn every_screen_at_80_columns() {
    insta::assert_snapshot!(every_screen(80));
}

#[test]
fn every_screen_at_32_columns() {
    insta::assert_snapshot!(every_screen(32));
}

#[test]
fn a_plain_game_of_each_kind() {
    let mut player = plain();
    let mut transcript = player.app.take_announcement();
    for line in "b/3/567/x567/h/184/r/4/2/1/2/5/1/1/1/1 2/q/y/5/y".split('/') {
        transcript += line;
        transcript += &player.answer(line);
    }
    insta::assert_snapshot!(transcript);
}
