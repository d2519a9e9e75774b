//! Guess my number.

use matchpair_core::baseball::{Digits, Guess};

use crate::harness::*;

fn helper(no_zero: bool) -> Player {
    Machine::new().start(Start::Helper { no_zero })
}

fn reloaded(player: &Player) -> Player {
    Machine::new().reload(&player.app.bookmarks())
}

#[test]
fn the_coach_guesses_a_number_from_taps_with_or_without_a_zero() {
    for (no_zero, secret) in [(false, "970"), (true, "719")] {
        let mut player = helper(no_zero);
        while let Some(pitch) = player.view().prompt.strip_prefix("Score for ") {
            assert!(!(no_zero && pitch.contains('0')));
            let [pitch, secret] =
                [&pitch[..3], secret].map(|text| Guess::parse(text, Digits::Three).unwrap());
            player.click(&pitch.score(secret).to_string(), false);
        }
        player.sees(&format!("Your number is {secret}")).choose("Again").sees("Think of 3");
    }
}

#[test]
fn the_helper_takes_any_notation_a_pitch_of_ones_own_and_undo_and_names_a_conflict() {
    let mut player = helper(false);
    player
        .sees("Score for 012: ")
        .enter("아웃")
        .sees("210 numbers")
        .enter("345=1A0B")
        .enter("678")
        .sees("Score for 678: ");
    player
        .enter("1 ball")
        .sees(" 3   678")
        .enter("304=2S")
        .sees("innings 1, 2 and 4 disagree")
        .sees("not taken. Undo removes inning 3.");
    player
        .enter("u")
        .sees_no("678  ")
        .enter("2 1")
        .sees("not clear which")
        .enter("z")
        .sees("no zero");
}

#[test]
fn the_games_own_scoreboard_is_read_line_by_line() {
    let (mut on_screen, mut in_print) = (player(), plain());
    let lamps = on_screen.start_baseball().enter("567/012/348").text();
    let words = in_print.start_baseball().enter("567/012").answer("348");
    for scoreboard in [lamps, words] {
        let mut player = helper(false);
        for row in scoreboard
            .lines()
            .filter(|line| [" 1 ", " 2 ", " 3 "].iter().any(|row| line.starts_with(row)))
        {
            player.enter(row);
        }
        assert_eq!(
            reloaded(&player).text(),
            helper(false).enter("567=0S0B 012=0S1B 348=0S2B").text()
        );
    }
}

#[test]
fn one_game_has_one_notation_whatever_the_order_and_through_a_reload() {
    for lines in ["123=1B1C/456=1B", "456=1B/123=1B1C"] {
        helper(false).enter(lines).sees("456  S . .    . . .");
    }
    reloaded(helper(false).enter("123=1B1C")).enter("456=1B").sees("456  S . .    . . .");
}

#[test]
fn no_zero_is_shown_refuses_a_zero_at_once_and_is_named_as_a_cause() {
    let mut player = helper(true);
    player.enter("045").sees("045 has a 0").sees("Score for 123: ");
    // These are the true scores of 105.
    player
        .enter("123=1S/456=1B")
        .sees("Guess my number: no zero")
        .enter("789=0")
        .sees("If your number has a 0, choose Allow 0");
    player.choose("Allow 0").enter("789=0").sees(" 3   789").sees_no("no zero");
}

#[test]
fn a_pitch_of_ones_own_outlasts_a_reload_and_the_clues_outlast_back_but_not_quit() {
    reloaded(helper(false).enter("9-8-7")).sees("Score for 987: ");
    let mut player = helper(false);
    reloaded(player.enter("out/987")).sees("210 numbers").sees("Score for 987: ");
    player
        .send(Input::Back)
        .choose("Versus")
        .choose("Guess my")
        .sees("210 numbers")
        .sees("Score for 987: ");
    player.choose("Quit").choose("Guess my").sees("Think of 3").sees("Score for 012: ");
}

#[test]
fn undo_takes_back_only_the_pitch_that_waits_for_its_score() {
    let mut player = helper(false);
    let after_the_clue = player.enter("1b").text();
    assert_eq!(player.enter("789").sees("Score for 789: ").choose("Undo").text(), after_the_clue);
    player.choose("Undo").enter("789").choose("Undo").sees("Score for 012: ").sees_no("Undo");
}

#[test]
fn a_pasted_game_is_read_whole_and_takes_the_place_of_the_one_under_way() {
    let mut player = helper(false);
    player
        .enter("out")
        .send(Input::Paste("My game\nNothing is right\n905\nOne is right and well placed\n714"));
    player.sees(" 1   905").sees(" 2   714  S").sees_no("012 ");
    player
        .send(Input::Paste("123 1S\n456 one is right"))
        .sees("456 does not give")
        .sees(" 2   714  S");
}

#[test]
fn the_fewest_scores_that_clash_are_named_and_lit_even_if_a_repeat_would_fit() {
    let clues = "012=0S0B/345=0S0B/067=1S0B/869=1S0B";
    let mut guessing = helper(false);
    guessing.enter(clues).sees("innings 1, 2 and 4 disagree").sees_no("666");
    let mut solving = player();
    solving.enter("b/l/p").enter(clues).sees("012, 345 and 869 cannot be true together");
    solving.sees("repeated digit would fit").sees_no("666");
    for player in [guessing, solving] {
        assert_eq!(player.roles(Role::Lit).len(), 3);
    }
}

#[test]
fn every_result_is_spoken() {
    assert!(helper(false).answer("345=3S0B").contains("Your number is 345."));
    assert!(player().enter("k").answer("p").contains("February 2027"));
    let mut player = player();
    player.start_baseball().answer(SECRET);
    assert_eq!(player.wait(1).app.take_announcement(), "Skill: 100%.");
}
