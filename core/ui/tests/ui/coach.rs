use matchpair_core::{GameCode, GameRules, Seeds, baseball};
use matchpair_ui::blocks::Mark;

use crate::harness::*;

/// A game with no clock, on a secret that gives the scores of a known hard case.
fn against_819() -> Player {
    let rules = baseball::Rules { clock: baseball::Clock::Off, ..Default::default() };
    let mut seeds = Seeds::new(1);
    let mut codes = std::iter::repeat_with(|| GameCode {
        rules: GameRules::Baseball(rules),
        seed: seeds.draw(),
    });
    Machine::new()
        .start(Start::Code(codes.find(|&code| winning_lines(code) == "819").unwrap().into()))
}

#[test]
fn a_baseball_hint_gives_a_step_before_the_answer_and_stops_the_clock_for_good() {
    let mut player = player();
    player.start_baseball().enter("567/h").sees("567 has no right digit. 5, 6 and 7 are out.");
    player
        .sees(" 1 > 567")
        .sees_no("Best pitch:")
        .enter("H")
        .sees("Best pitch: ")
        .sees("at worst it leaves");
    player
        .enter("012")
        .wait(999)
        .sees("Clock stopped")
        .sees_no(" > ")
        .enter("h")
        .sees_no("Best pitch:");
    player.enter(SECRET).is_at(WIN).sees("(with hints)");
}

#[test]
fn each_inning_and_each_w_brings_a_new_step() {
    let (mut player, mut given) = (against_819(), Vec::new());
    for pitch in ["123", "456", "789", "791", "279"] {
        player.enter(pitch);
        let hints = [player.answer("h"), player.answer("w")];
        given.extend(hints);
    }
    given.retain(|hint| !hint.starts_with("No further step"));
    assert!(
        given.len() >= 8 && (1..given.len()).all(|index| !given[..index].contains(&given[index])),
        "{given:#?}"
    );
}

#[test]
fn a_hint_skips_what_is_in_the_notes_and_stays_until_the_next_pitch() {
    let mut player = against_819();
    player
        .enter("456/123/x456/h")
        .sees_no("no right digit")
        .sees("123 has no strike")
        .sees(" 2 > 123");
    player
        .enter("x1")
        .sees("123 has no strike")
        .enter("11")
        .sees("123 has no strike")
        .sees("3 digits");
    player.enter("789").sees_no("has no strike");
}

#[test]
fn the_numbers_are_listed_once_few_remain() {
    against_819().enter("891/h/h").sees("Only 198, 819 and 981 still fit. Best pitch: ");
}

#[test]
fn the_opening_hint_says_that_any_pitch_will_do() {
    player()
        .start_baseball()
        .enter("h")
        .sees("720 numbers still fit")
        .enter("h")
        .sees("Best pitch: 012. Any other");
}

#[test]
fn a_four_digit_estimate_is_labelled_as_one() {
    let mut player = player();
    player
        .baseball_with(&["Hard", "Four digits"])
        .start_game()
        .enter("0123/h/h")
        .sees_no("estimate");
    player
        .enter("0132/1023/h/h")
        .sees("(an estimate)")
        .quit()
        .choose("Review")
        .choose("Help")
        .sees("~ marks an estimate");
}

#[test]
fn a_pairs_hint_says_what_is_known_before_where_it_is() {
    let mut player = dealt();
    player.enter("h").sees("No two pieces that you have seen match").sees_no("column 1");
    player.choose("Show where").sees("Try row 1, column 1").sees_no("Show where");
    player.enter("1 1/1 4/1 2/1 5/h").sees("seen both pieces of a pair").sees_no("column 4");
    player.enter("h").sees("D is at row 1, column 4 and at row 1, column 5");
    player.enter("1 6/h").sees("seen another A").sees_no("column 1");
    player.enter("h").sees("A is at row 1, column 1, seen on turn 1");
    player.quit().sees("(with hints)");
}

#[test]
fn a_pairs_hint_knows_when_a_match_is_certain() {
    let mut player = Machine::new().player(7);
    player.set("Board size", "2").set("Maximum trials", "1").start_game();
    player.enter("1 1/1 2/2 1/h").sees("must match").sees_no("would lose");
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
    let Keypad::Digits(marks) = player.scene().keypad else { panic!("no digits") };
    assert_eq!(Mark::spell(&marks), ".m...x.x..");
    player.type_in("18").click("Note on 8", false).type_in("4").send(Input::Enter);
    player.is_at(WIN).sees_no("with hints");
}

#[test]
fn a_review_is_offered_by_the_result_both_menus_and_the_features_menu() {
    let [baseball, pairs] = ["*** Review: Number Baseball", "*** Review: Match Pair"]
        .map(|title| Screen(title, "Next: "));
    let mut player = player();
    player.start_baseball().enter(SECRET).choose("Review").is_at(baseball);
    player.choose("Close").choose("Menu").choose("Review").is_at(baseball);
    player.choose("Close").choose("Quit Game").feature("Review the last").is_at(baseball);
    player.choose("Close").choose("Return").start_game().quit().choose("Review").is_at(pairs);
    player.choose("Close").choose("Menu").choose("Review").is_at(pairs);
}

#[test]
fn a_review_says_what_was_known_before_the_worst_pitch_and_shows_the_coachs_line() {
    let mut player = player();
    player
        .start_baseball()
        .enter("567/576")
        .enter(SECRET)
        .wait(1)
        .sees("Skill: 66%")
        .choose("Review")
        .sees("Skill: 66% Luck saved you 2.97 innings.");
    player.sees("The number was 184.").sees("Luck saved you").choose("Mistake");
    player.sees("576 wastes an inning. The clues already showed that 5, 6 and 7 are out.");
    player
        .sees("and 576 up to 210")
        .enter("0")
        .sees("the coach takes")
        .sees(": 567, ")
        .sees(", 184.");
}

#[test]
fn a_sensible_second_pitch_is_good_and_one_that_teaches_nothing_costs_an_inning_on_hard_too() {
    against_819()
        .enter("123/456")
        .quit()
        .choose("Review")
        .enter("2")
        .sees("456 is a good pitch")
        .enter("m")
        .sees("no mistake");
    let mut player = player();
    player.baseball_with(&["Hard"]).start_game().enter("567/576/657/675/756/765").choose("Review");
    assert_eq!(player.sees("Luck saved you").text().matches("wasted   012     1.00").count(), 5);
}

#[test]
fn a_game_cut_short_is_not_judged() {
    let mut player = player();
    player
        .start_baseball()
        .enter("567/012")
        .wait(30)
        .wait(1)
        .sees_no("Skill")
        .choose("Review")
        .sees("too short");
    player.choose("Close").enter("t").sees_no("Recent skill");
    dealt().enter("1 4/1 5").quit().choose("Review").sees("too short").sees_no("Skill:");
}

#[test]
fn a_pairs_review_goes_to_each_slip_and_calls_extra_blind_misses_luck() {
    let mut player = dealt();
    player.enter("2 1/1 2").enter(&["1 1/1 3"; 5].join("/")).choose("Review");
    player.enter("m").sees("Turn 2 of 6").enter("m/m/m/m").sees("Turn 6 of 6").sees("avoided");
    let mut player = crate::harness::player();
    player.set("Board size", "4").set("Range of letters", "A-B").start_game();
    let luck = "extra misses on new pieces were bad luck";
    player.win().choose("Review").sees("Skill: 100%").sees_no(luck);

    // Perfect memory starts with the top row, which in this deal is a pair.
    let mut player = Machine::new().player(7);
    player.set("Board size", "2").start_game().enter("1 1/2 1/1 1/1 2/2 1/2 2");
    player.choose("Review").sees("never seen: 1.").sees("this board takes 0 misses").sees(luck);
}

#[test]
fn the_grid_takes_a_tap_or_a_typed_line_and_is_saved_with_the_game() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.start_baseball().enter("012/x 45 @2/m1 @1").sees("2nd  0 -1- 2  3 -4--5- 6");
    player.click("Note on 7 third", false).sees("3rd  0 -1- 2  3  4  5  6 -7-");
    player.enter("x4 @4").sees("a place from 1 to 3").sees("Pitch (inning 2/10)");
    machine.player(2).enter("b/c").sees("2nd  0 -1- 2  3 -4--5- 6").enter("g").sees_no("2nd");
}

#[test]
fn a_hint_writes_its_conclusion_in_the_notes() {
    against_819().enter("456/h/123").sees("-4--5--6-").enter("h").sees("1st  0 -1- 2");
}

#[test]
fn a_hint_first_points_out_a_note_that_the_clues_do_not_support_whether_or_not_it_is_true() {
    // The secret has an 8 and no 7, but the clues say nothing of either.
    for (note, noted) in [("x7", "7 is out"), ("x8", "8 is out"), ("m8", "8 is in")] {
        let mut player = against_819();
        player.enter("456").enter(note).enter("h").sees(noted).sees_no("456 has");
        player.enter("w").sees("456 has no right digit");
    }
}

#[test]
fn a_review_advises_the_secret_only_if_no_other_pitch_was_as_good() {
    // After 891, 198 and 981 are as good as 819.
    let mut player = against_819();
    player.enter("891/567/819/r");
    let text = player.text();
    let row = text.lines().find(|line| line.contains("567 OUT")).unwrap();
    assert!(row.contains("198") || row.contains("981"), "{row}");
}

#[test]
fn a_review_lists_the_numbers_left_at_any_inning() {
    let mut player = against_819();
    player.enter("891/567/819/r/3").sees("fitted: 198, 819, 981").enter("r 2").sees("198 819 981");
    player.choose("Back").enter("r 3").sees("After inning 3, 1 number was still possible:");
    player.choose("Back").enter("4").sees("no move 4").enter("r 1").sees("198 819 981");

    let mut printed = plain();
    printed.start_baseball().enter("567").enter(SECRET);
    assert!(printed.answer("r 1").contains("210 numbers were still possible:\n012 013 014"));
}

#[test]
fn the_figures_in_the_review_of_a_loss_add_up() {
    let mut player = player();
    player.baseball_with(&["Hard", "Off"]).start_game().enter("012/013/014/015/016/017/r");
    let text = (player.text() + &player.enter("?").text()).replace('\n', " ");
    let after = |words: &str| -> f64 {
        let rest = text.split_once(words).unwrap_or_else(|| panic!("no {words} in {text}")).1;
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    let expected = after("Perfect play takes ") + after("added to that: ");
    let taken = after("luck counts your ") + after("luck counts your 6 and ");
    assert!((expected - taken + after("Bad luck cost you ")).abs() < 0.001, "{text}");
}
