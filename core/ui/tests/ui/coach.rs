use matchpair_ui::{Input, Keypad, Mark};

use crate::harness::*;

#[test]
fn a_baseball_hint_gives_the_reason_before_the_answer_and_stops_the_clock_for_good() {
    let mut player = player();
    player
        .start_baseball()
        .enter("567/h")
        .sees("567 was out, so 5, 6 and 7 are not in it. In all, 210 numbers remain.");
    player.sees_no("Best pitch:").enter("H").sees("Best pitch: ");
    player.enter("012").wait(999).sees("Clock stopped").enter("h").sees_no("Best pitch:");
    player.enter(SECRET).is_at(WIN).sees("(assisted)");
}

#[test]
fn the_opening_hint_says_that_any_pitch_will_do() {
    player()
        .start_baseball()
        .enter("h")
        .sees("720 numbers remain")
        .enter("h")
        .sees("Best pitch: 012. Any other");
}

#[test]
fn a_four_digit_estimate_is_labelled_as_one() {
    player().baseball_with(&["Four digits"]).start_game().enter("h/h").sees("(an estimate)");
}

#[test]
fn a_pairs_hint_says_what_is_known_before_where_it_is() {
    let mut player = player();
    player.start_game().enter("h").sees("No pair has been seen").sees("row 1, column 1 is safe");
    player.enter("1 1/1 4/1 2/1 5/h").sees("seen both pieces of a pair").sees_no("column 4");
    player.enter("h").sees("D is at row 1, column 4 and at row 1, column 5");
    player.enter("1 6/h").sees("seen another A").sees_no("column 1");
    player.enter("h").sees("A is at row 1, column 1, seen on turn 1");
    player.quit().sees("(assisted)");
}

#[test]
fn a_pairs_hint_calls_nothing_safe_when_a_miss_would_lose() {
    player()
        .set("Maximum trials", "1")
        .start_game()
        .enter("h")
        .sees("a miss would lose")
        .sees_no("safe");
}

#[test]
fn the_notepad_takes_a_tap_or_a_command_and_is_no_hint() {
    let mut player = player();
    player.start_baseball().enter("/x 5 6/M1").click("Note on 7", false).enter("x6");
    player.sees("-5- 6 -7-").sees("(1)").sees("Pitch (inning 1/10)");
    let Keypad::Digits(marks) = player.app.view().keypad else { panic!("no digits") };
    assert_eq!(Mark::spell(&marks), ".m...x.x..");
    player.type_in("18").click("Note on 8", false).type_in("4").send(Input::Enter);
    player.is_at(WIN).sees_no("assisted");
}

#[test]
fn a_review_is_offered_by_the_result_both_menus_and_the_features_menu() {
    let mut player = player();
    player.start_baseball().enter("567/576").enter(SECRET).enter("r").sees("ruled out by inning 1");
    player.enter("//r").sees("Skill: 66%").sees("Luck:  +2.97").sees("Grade: High Distinction");
    player
        .enter("")
        .choose("Quit Game")
        .feature("Review the last")
        .is_at(report("*** Review: Number Baseball"));
    let mut player = crate::harness::player();
    player
        .start_game()
        .enter("1 1/1 2/1 1/1 3")
        .quit()
        .enter("r")
        .sees("Avoidable misses      1")
        .sees("seen on turn 1");
    player
        .enter("//r")
        .is_at(report("*** Review: Match Pair"))
        .enter("")
        .feature("Review the last")
        .is_at(report("*** Review: Match Pair"));
}
