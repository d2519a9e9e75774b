//! The player's notes: on the clues, in the grid, and in their turns with a phone's keypad.

use crate::harness::*;

/// The first grade 3 lock of seed 1 is `302=1S1B 652=1S0B 148=0S1B 895=0S1B`, and its answer 082.
const LOCK: &str = "b/l/3";

#[test]
fn a_tap_on_a_digit_of_a_clue_crosses_it_out_everywhere_then_marks_it_then_leaves_it() {
    let mut player = Machine::new().phone();
    player.enter(LOCK).click("5", false);
    assert_eq!(player.roles(Role::Crossed), ["5", "5"]);
    assert_eq!(player.click("5", true).roles(Role::Marked), ["5", "5"]);
    player.click("5", false);
    assert!(player.roles(Role::Crossed).is_empty() && player.roles(Role::Marked).is_empty());
}

#[test]
fn the_sentence_about_the_notes_is_only_for_ears() {
    let mut player = player();
    assert!(player.enter(LOCK).answer("x5").contains("Crossed out: 5"));
    player.sees("-5-").sees_no("Crossed out");
}

#[test]
fn notes_are_cleared_in_one_step_which_undo_takes_back() {
    let mut player = player();
    let noted = player.enter(LOCK).enter("c").sees("no notes").enter("x5/m2 @3").text();
    player.click("[C] Clear", false).click("[C] Clear", true).sees_no("-5-").sees_no("(2)");
    assert_eq!(player.click("[U] Undo", false).text(), noted);
}

#[test]
fn one_friend_cannot_bring_back_the_notes_that_the_other_has_cleared() {
    player().enter("b/v/1/123/456/x9/c").enter("789/u").sees_no("-9-").enter("c").sees_no("-9-");
}

#[test]
fn a_digit_that_is_noted_at_a_place_shows_in_the_answer_until_one_is_typed_there() {
    let mut player = player();
    assert_eq!(player.enter(LOCK).enter("m2 @3").sees("__2  one try").roles(Role::Placed), ["2"]);
    assert!(player.type_in("089").sees("089  one try").roles(Role::Placed).is_empty());
}

#[test]
fn number_baseballs_grid_stays_whole_at_80x24_while_the_oldest_innings_scroll() {
    let mut player = player();
    player.resize(80, 24).baseball_with(&["Easy", "Off", "Four digits"]).start_game();
    player.enter("0123/0124/0125/0126/0127/0128/0129/0132/0134/0135/g/h");
    player.sees("All").sees("4th").sees("0135");
}

#[test]
fn placed_digits_show_on_the_clues_and_complete_the_answer() {
    let mut player = player();
    assert_eq!(player.enter(LOCK).enter("m2 @3").roles(Role::Marked), ["2", "2"]);
    player.enter("").sees("3 digits, not 0").enter("m8 @2/m0 @1/").is_at(WIN);
    Machine::new().player(1).enter(LOCK).enter("m2 @3/08").is_at(WIN);
    assert!(plain().answer("b/l/3/m2 @3/m8 @2/m0 @1/").contains("3 digits, not 0"));
}

fn digits_that_are(player: &Player, wanted: fn(&Span) -> bool) -> String {
    player.spans().into_iter().filter(wanted).map(|span| span.text).collect()
}

#[test]
fn what_is_supposed_has_a_look_of_its_own_is_no_answer_and_goes_when_it_is_refuted() {
    let mut player = Machine::new().start(Start::Code(typing::link("K000-2T87-KFK0").unwrap()));
    let mut has_supposed_a_place = false;
    for _ in 0..12 {
        let text = player.enter("h").text();
        let supposed = digits_that_are(&player, |span| span.is_supposed);
        if text.contains("So ") || text.contains("supposed wrongly") {
            assert_eq!(supposed, "", "{text}");
        } else if !digits_that_are(&player, |it| it.is_supposed && it.role == Role::Placed)
            .is_empty()
        {
            has_supposed_a_place = true;
            player.sees("supposed").sees_no("one try").enter("").sees("4 digits, not 0");
        }
    }
    assert!(has_supposed_a_place);
}

#[test]
fn clearing_the_notes_takes_the_colour_off_what_a_hint_had_found() {
    let mut player = player();
    assert_ne!(digits_that_are(player.enter(LOCK).enter("h"), |span| span.is_new), "");
    assert_eq!(digits_that_are(player.enter("c"), |span| span.is_new), "");
}

#[test]
fn the_notes_of_a_timed_game_have_a_tip_of_their_own_and_keep_the_pause_key() {
    let mut player = practised().phone();
    player.start_baseball().enter("012/g").sees("cross it out").sees_no("OK").choose("Pause");
    player.is_at(PAUSE);
}

#[test]
fn taps_past_the_last_place_do_nothing() {
    let mut player = practised().phone();
    player.start_baseball();
    "34567".chars().for_each(|digit| _ = player.send(Input::Digit(digit)));
    player.send(Input::Backspace).send(Input::Digit('9')).send(Input::Enter).sees("349: ");
}

#[test]
fn neither_a_hint_nor_a_reload_takes_the_keypad_away() {
    let (machine, start) = (Machine::new(), Start::Code(typing::link("B000-33X0-3BG1").unwrap()));
    let open = || {
        let mut player = machine.launch(browser(), 1, start);
        player.send(Input::Touch(true));
        player
    };
    let mut player = open();
    player.enter("013").type_in("4").click("[H] Hint", false).sees("is not");
    for player in [player, open()] {
        assert!(!player.scene().notepad.unwrap().is_open);
    }
}
