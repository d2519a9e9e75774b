//! The text of every screen, and of a few of them in a narrow view.

use crate::harness::*;

/// Each has a name and the lines that lead to it. The page's tests visit the same ones.
pub(crate) fn screens() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../fixtures/screens.txt").lines().map(|screen| screen.split_once(':').unwrap())
}

/// Between them these have every kind of block, and so are enough to hold a renderer or a language to.
pub(crate) fn sampled_screens() -> impl Iterator<Item = (&'static str, &'static str)> {
    let names = include_str!("../fixtures/sampled-screens.txt").lines();
    names.map(|name| screens().find(|screen| screen.0 == name).unwrap())
}

/// A screen's `text` under its `name`, for a snapshot.
pub(crate) fn entry(name: &str, text: &str) -> String {
    format!(
        "======== {name}\n{}\n",
        Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
    )
}

/// A player with the sample data, who has typed these `lines` and been told only of the last.
pub(crate) fn visit(front_end: FrontEnd, language: Language, lines: &str) -> Player {
    let mut player = with_version_1().speaking(language, front_end);
    for line in lines.split_terminator('/') {
        player.app.take_announcement();
        player.enter(line);
    }
    player
}

/// The same on the page, once the coach has had its turn.
pub(crate) fn on_the_page(lines: &str) -> Player {
    let mut player = visit(browser(), Language::ENGLISH, lines);
    player.send(Input::Tick);
    player
}

#[test]
fn every_screen_with_what_a_screen_reader_is_told() {
    let screen = |(name, lines)| {
        let mut player = on_the_page(lines);
        entry(name, &format!("{}Spoken: {}", player.text(), player.app.take_announcement()))
    };
    insta::assert_snapshot!(String::from_iter(screens().map(screen)));
}

#[test]
fn each_kind_of_block_at_32_columns_by_touch() {
    let screen = |(name, lines)| {
        entry(name, &on_the_page(lines).send(Input::Touch(true)).send(Input::Resize(32)).text())
    };
    insta::assert_snapshot!(String::from_iter(sampled_screens().map(screen)));
}

/// A screen has room for four keys, and the plain console lists them all. So a key that is added
/// to a full screen shows up here, as one that a finger can no longer reach there.
#[test]
fn only_the_keys_that_are_known_to_do_without_a_place_are_left_off_a_screen() {
    let mut left_off = Vec::new();
    // The plain console has no lesson, and goes straight into the game.
    for (name, lines) in screens().filter(|(name, _)| *name != "lesson") {
        let view = on_the_page(lines).view();
        let keys = view.lines.iter().filter(|line| line.part == Part::Keys);
        let keys = keys.flat_map(|line| &line.spans).filter(|span| span.action.is_some());
        let shown = Vec::from_iter(keys.map(|key| key.text.split_inclusive(']').next().unwrap()));
        assert!(shown.len() <= 4, "{name}");

        let printed = visit(FrontEnd::Plain, Language::ENGLISH, lines).app.take_announcement();
        let is_the_same_screen = printed.ends_with(&view.prompt);
        let listed = printed.lines().rfind(|line| line.contains("[?] Help"));
        for key in listed.filter(|_| is_the_same_screen).iter().flat_map(|line| line.split("  ")) {
            if !shown.iter().any(|letter| key.starts_with(letter)) {
                left_off.push(format!("{name}: {key}"));
            }
        }
    }
    // A blank puzzle shows its other keys as soon as there is something for them to do.
    left_off.retain(|key| !key.starts_with("puzzle: "));
    assert_eq!(left_off, ["main menu: [S] Share", "welcome: [?] Help"]);
}

#[test]
fn a_result_leaves_its_code_to_share_and_its_luck_to_review() {
    let mut player = player();
    player.start_baseball().enter("567/012").enter(SECRET).wait(1);
    player.sees("Skill: 100%").sees_no("Luck").sees_no("Game code");
    player.sees("[A] Another game  [R] Review  [S] Share  [Esc] Menu");
    assert_eq!(player.figures(), ["3 innings", "100% skill"]);
    player
        .choose("Review")
        .sees("saved you 1.97")
        .choose("Close")
        .choose("Share")
        .sees("Game code");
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
