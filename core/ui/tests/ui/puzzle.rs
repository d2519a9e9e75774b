//! Solve a puzzle.

use crate::explanations::FAMOUS;
use crate::harness::*;

const PUZZLE: &str = "b/l/p";
const PASTED: &str = "Can you open it?//Clue 1:/6 8 2/One number is correct and well placed/\
    614: one digit is right but in the wrong place/- 206 two are right but misplaced/\
    738 NOTHING IS CORRECT//780 - one is right but wrongly placed";

#[test]
fn a_pasted_puzzle_is_shown_as_it_was_read_and_its_answer_waits_to_be_asked_for() {
    let mut player = player();
    player.enter(PUZZLE).enter(PASTED).sees("1 number fits").sees("206  . . .    B B .");
    player.sees_no("042").sees_no("not a clue").choose("Explain").sees("Step 1 of");
    player.sees("738 has no right digit").choose("Close").sees("1 number fits");
}

#[test]
fn the_plain_console_reads_a_puzzle_and_prints_every_step() {
    let mut player = plain();
    let read = player.answer(&format!("{PUZZLE}/{PASTED}"));
    assert!(read.contains("1 number fits") && read.ends_with("Clue 6: ") && !read.contains("042"));
    let explained = player.answer("e");
    assert!(explained.contains(" 5. ") && explained.contains("The number was 042."), "{explained}");
}

#[test]
fn a_clue_is_tapped_in_as_its_digits_and_two_counts_in_either_order() {
    let mut player = Machine::new().phone();
    player.enter(PUZZLE).enter("682").click("Right digit, wrong place: 2", false);
    assert_eq!(player.roles(Role::Chosen), ["2 (*)"]);
    player.click("Right digit, right place: 2", false).sees("no number gives that score");
    player.click("Right digit, wrong place: 0", false).click("Right digit, right place: 1", false);
    player.sees("126 numbers fit").sees_no("Right digit");
    assert_ne!(player.scene().keypad, Keypad::None);
}

#[test]
fn several_numbers_are_listed_and_clues_that_clash_are_named() {
    let mut player = player();
    player.enter(PUZZLE).enter("682=1S 206=2B 579=0").sees("6 numbers fit").sees_no("042");
    player.choose("List them").sees("012 032 042").choose("Back");
    player
        .enter("614 1B/012 out")
        .sees("No number fits")
        .sees("206 and 012 cannot be true together");
    assert_eq!(player.roles(Role::Lit), [" 2 >", " 5 >"]);
    player.enter("e").sees("no answer to explain").enter("u").sees_no("No number fits");
}

#[test]
fn a_reload_keeps_the_clues_and_an_open_explanation_and_going_back_keeps_the_clues() {
    let mut player = Machine::new().reload(&with(FAMOUS).enter("e").app.bookmarks());
    player.sees("Step 1 of").choose("Close").sees("1 number fits");
    player.send(Input::Back).enter("p").sees("5 clues read");
}

fn with(text: &str) -> Player {
    let mut player = Machine::new().phone();
    player.enter(PUZZLE).send(Input::Paste(text));
    player
}

#[test]
fn the_first_pitch_gives_the_length_and_undo_takes_back_one_thing_at_a_time() {
    let mut player = player();
    player.enter(PUZZLE).choose("4 digits").choose("5 digits").sees("_____").enter("682 out");
    player
        .sees("210 numbers")
        .enter("1234")
        .sees("has 3 digits")
        .enter("123")
        .sees("Score for 123");
    player.enter("u").sees("210 numbers").enter("u/u").sees("nothing to undo");
    player.enter("1234/1s").sees("480 numbers fit");
}

#[test]
fn lines_that_arrive_one_by_one_are_read_again_together() {
    let mut player = plain();
    let printed = player.answer(&format!(
        "{PUZZLE}/Lock no. 12/Nothing is right/905/One is right/and well placed/714"
    ));
    assert!(printed.ends_with("Clue 3: "), "{printed}");
    assert!(
        printed.contains(" 1  905  0 strikes, 0 balls (out)\n 2  714  1 strike, 0 balls"),
        "{printed}"
    );
}

#[test]
fn an_unread_line_holds_back_the_answer_through_a_reload_until_it_is_mended_or_removed() {
    let text = format!(
        "{FAMOUS}\n142 two are corect\nOne is right but misplaced, I think\n\n753 all wrong\nOne is well placed"
    );
    let mut player = Machine::new().reload(&with(&text).app.bookmarks());
    player
        .sees("5 clues read")
        .sees("\"corect\"")
        .sees("One more line")
        .enter("e")
        .sees("no answer");
    player
        .choose("Change")
        .click("Right digit, right place: 2", false)
        .click("Right digit, wrong place: 0", false);
    player.sees("6 clues read").sees("clue for 753").enter("t 042").sees("no answer");
    player.choose("Remove").choose("Explain").sees("Step 1 of");
}

#[test]
fn any_clue_is_changed_or_removed_by_a_tap_or_by_its_number_or_digits() {
    let mut player = with(FAMOUS);
    player.click("Change clue 2: 614", false).click("Right digit, right place: 1", false);
    player.click("Right digit, wrong place: 0", false).sees("614  S . .    . . .").sees("5 clues");
    player.click("Change clue 3: 206", false).choose("Remove").sees("4 clues").sees_no("206");
    player.enter("c 1/683/1b").sees("683  . . .    B . .").enter("x 738").sees("3 clues read");
    player.enter("c 3").send(Input::Escape).sees("3 clues").enter("x 9").sees("Say which clue");
}

#[test]
fn a_second_puzzle_replaces_the_first_and_one_clue_is_added_to_it() {
    let mut player = with(FAMOUS);
    player.send(Input::Paste("1234 out\n5678 1A1B")).sees("2 clues").sees_no("682");
    player
        .send(Input::Paste("9012 1A0B"))
        .sees("3 clues")
        .send(Input::Paste("hello"))
        .sees("No clue was found");
    player.choose("New").sees("No clues yet").choose("Undo").sees("3 clues");
    // Android's keyboard types what is pasted into the text field.
    player
        .choose("New")
        .choose("Paste")
        .send(Input::Typed("Try this: 714 1S 905 out"))
        .pause(1000)
        .send(Input::Enter);
    player.sees("2 clues").choose("Back").choose("Solve a puzzle").sees("714  S");
}

#[test]
fn an_answer_of_ones_own_is_checked_and_the_clue_that_it_breaks_is_shown() {
    let mut player = with(FAMOUS);
    player.choose("Check").enter("012").sees("012 breaks a clue: 614 would have scored 1 strike");
    assert_eq!(player.roles(Role::Lit), [" 2 >"]);
    player.enter("042").sees("042 fits every clue").choose("Back").sees("5 clues read");
}

#[test]
fn five_digits_with_six_clues_fit_80x24_and_are_explained() {
    let mut player = player();
    let text = "71490=1S1B 28365=0S3B 50217=0S2B 93846=2S1B 16052=0S2B 84723=0S2B";
    player
        .in_colour(80, 24)
        .enter(PUZZLE)
        .send(Input::Paste(text))
        .sees("6 clues read")
        .sees_no("PgDn");
    assert_eq!(player.roles(Role::Ball).len(), 11);
    player.enter("e");
    assert_eq!(player.sees_no("PgDn").roles(Role::Ball).len(), 11);
}

#[test]
fn an_answer_that_repeats_a_digit_is_told_that_they_must_differ() {
    let mut player = with("169 1S\n160 1S\n746 1S\n328 1S");
    player.enter("t 366").sees("all digits must differ").sees_no("fits every clue");
    player.enter("t 148").sees("148 fits every clue");
}

#[test]
fn the_lines_that_a_paste_passed_over_can_be_seen() {
    with("Can you open it?\n682 1S\n614 1B\nHave fun!")
        .click("[L] 2 lines passed over", false)
        .sees("Can you open it? Have fun!");
}

#[test]
fn by_taps_a_clues_digits_are_changed_a_removal_is_undone_and_a_half_made_clue_is_dropped() {
    let mut player = with(FAMOUS);
    player.click("Change clue 2: 614", false).choose("Digits");
    assert_ne!(player.scene().keypad, Keypad::None);
    player.enter("615").sees("615  . . .    B . .").sees_no("614");
    player.click("Change clue 2: 615", false).choose("Remove").sees("4 clues").choose("Undo");
    player.sees("5 clues").enter("123").choose("Back").sees("5 clues").sees_no("123");
}

#[test]
fn a_repeated_digit_is_spoken_of_at_once_and_a_doubtful_score_for_it_is_not_taken() {
    let mut player = with("682 1S");
    player
        .enter("112")
        .sees("112 has 1 more than once")
        .click("Right digit, right place: 1", false);
    player.click("Right digit, wrong place: 0", false).sees("1 clue read").sees_no("Not all read");
    player.click("Right digit, right place: 0", false).click("Right digit, wrong place: 0", false);
    player.sees("2 clues read");
}

#[test]
fn a_heading_that_names_bulls_and_cows_still_holds_after_a_clue_is_removed() {
    with("Bulls and cows\n275 2B\n804 0B").enter("x 804").sees("275  S S .    . . .");
}
