//! The digits 1 to 9, from the difficulty screen to the statistics.

use matchpair_ui::blocks::Mark;

use crate::harness::*;

fn without_zero(machine: &Machine) -> Player {
    let mut player = machine.player(1);
    player.baseball_with(&["Off", "1 to 9"]).sees("Level: Normal, no zero");
    player
}

#[test]
fn the_choice_is_saved_and_leaves_the_menus_numbers_alone() {
    let machine = Machine::new();
    without_zero(&machine);
    let mut player = machine.player(2);
    player.enter("b/2").sees("1 to 9 (*)").sees("Option (1-9): ");
    player.enter("z/9").sees_no("no zero");
}

#[test]
fn a_game_refuses_zero_and_its_hints_review_and_statistics_follow() {
    let machine = Machine::new();
    let mut player = without_zero(&machine);
    player.start_game().sees("3 different digits from 1 to 9").enter("012").sees("012 has a 0");
    assert_eq!(player.roles(Role::Note).concat().replace(' ', ""), "123456789");
    assert!(matches!(player.scene().keypad, Keypad::Digits([Mark::Crossed, Mark::None, ..])));
    player.enter("h").sees("504 numbers").enter("h").sees("Best pitch: 123").enter("987");

    let mut player = machine.player(2);
    player.enter("b/c").sees("Normal, no zero").sees("Pitch (inning 2/10)").quit();
    player
        .enter("r/?")
        .sees("Perfect play takes 4.64")
        .enter("//t")
        .sees("Baseball: Normal, no zero");
}

#[test]
fn a_duel_and_a_challenge_follow_it() {
    let mut player = without_zero(&Machine::new());
    player.enter("v/perfect/120").sees("cannot have a 0").enter("123/045").sees("045 has a 0");
    player.sees("Versus Perfect, no zero").quit();
    player.choose("A number for a friend").enter("705").sees("cannot have a 0").enter("795");
    Machine::new().start(Start::Code(player.shared_link())).sees("no zero").enter("795").is_at(WIN);
}

#[test]
fn the_worked_example_pitches_no_zero() {
    let mut player = player();
    player.enter("b/2/8/z/9/3").sees("If the number is 1234");
    assert!(player.roles(Role::Digit).iter().all(|digit| digit != "0"));
    assert_eq!(player.roles(Role::Digit).len(), 10);
}
