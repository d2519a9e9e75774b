//! The text of every screen, on a console and on a phone.

use matchpair_ui::{GameKind, Input, Part, Role, Start};

use crate::harness::*;
use crate::transfer::with_version_1;

/// Each has a name and the lines that lead to it. The page's tests visit the same ones.
pub(crate) fn screens() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../fixtures/screens.txt").lines().map(|screen| screen.split_once(':').unwrap())
}

fn every_screen(width: usize) -> String {
    let screen = |(name, lines): (&str, &str)| {
        let mut player = with_version_1().launch(browser(), 1, Start::Menu(GameKind::Pairs));
        player.send(Input::Resize { width, height: None });
        if !lines.is_empty() {
            player.enter(lines);
        }
        let text = player.text();
        let fits = |line: &str| line.chars().count() <= width || line.starts_with("https:");
        assert!(text.lines().all(fits), "{name} is wider than {width}:\n{text}");
        format!(
            "======== {name}\n{}\n",
            text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
        )
    };
    screens().map(screen).collect()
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
fn every_screen_has_at_most_one_main_action_and_four_keys() {
    for (name, lines) in screens() {
        let mut player = with_version_1().launch(browser(), 1, Start::Menu(GameKind::Pairs));
        let view = player.send(Input::Dress).enter(lines).app.view();
        let keys = view.lines.iter().zip(&view.parts).filter(|(_, part)| **part == Part::Keys);
        let keys = keys.flat_map(|(spans, _)| spans).filter(|span| span.action.is_some());
        assert!(keys.count() <= 4 && player.roles(Role::Main).len() <= 1, "{name}");
    }
}

#[test]
fn a_result_leaves_its_code_to_share_and_its_luck_to_review() {
    let mut player = player();
    player.start_baseball().enter("567/012").enter(SECRET).wait(1);
    player.sees("Skill: 100%").sees_no("Luck").sees_no("Game code");
    player.sees("[A] Rematch  [R] Review  [S] Share  [Enter] Menu");
    assert_eq!(player.send(Input::Dress).roles(Role::Figure), ["3 innings", "100% skill"]);
    player.choose("Review").sees("+1.97").choose("Back").choose("Share").sees("Game code");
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
