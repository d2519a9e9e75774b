//! One habit of keys: on every screen one thing is lit, Enter does it, and Esc goes back.

use crate::golden::{on_the_page, screens};
use crate::harness::*;

#[test]
fn on_every_screen_one_thing_is_lit_and_enter_does_it() {
    for (name, lines) in screens() {
        let (mut pressing, mut clicking) = (on_the_page(lines), on_the_page(lines));
        match &Vec::from_iter(clicking.spans().into_iter().filter(|it| it.role == Role::Main))[..] {
            [lit] => {
                clicking.send(Input::Click { action: lit.action.clone().unwrap(), double: false });
                let says_enter = pressing.view().prompt.contains("go back");
                assert!(!says_enter || lit.text.ends_with("Back"), "{name}");
                assert_eq!(pressing.send(Input::Enter).text(), clicking.text(), "{name}");
            }
            // What is lit is then the place to type, and Enter leaves for no other screen.
            [] => {
                let depth = pressing.app.depth();
                assert!(!pressing.scene().asks_nothing, "{name}");
                assert_eq!(pressing.send(Input::Enter).app.depth(), depth, "{name}");
            }
            several => panic!("{name} has {} things lit", several.len()),
        }
    }
}

#[test]
fn on_every_screen_esc_goes_back_or_asks_whether_to_leave() {
    for (name, lines) in screens().filter(|(name, _)| !["goodbye", "pause"].contains(name)) {
        let mut player = on_the_page(lines);
        let (depth, before) = (player.app.depth(), player.view().prompt);
        player.send(Input::Escape);
        let is_asked = player.scene().question.is_some();
        let has_left_a_step = name.starts_with("puzzle") && player.view().prompt != before;
        assert!(player.app.depth() < depth || is_asked || has_left_a_step, "{name}");
    }
    on_the_page("b/3/y/p").send(Input::Escape).sees("Pitch (inning");
}

#[test]
fn on_every_screen_each_key_that_is_shown_is_understood() {
    // These say why a key has nothing to do just now.
    let is_fair = |told: &str| {
        ["There are no notes", "There is no answer"].iter().any(|it| told.starts_with(it))
    };
    for (name, lines) in screens() {
        let keys = on_the_page(lines).spans().into_iter().filter(|it| it.text.contains("] "));
        for (label, action) in keys.filter_map(|key| Some((key.text, key.action?))) {
            let mut player = on_the_page(lines);
            player.send(Input::Click { action, double: false });
            let said = player.app.showing().unwrap().said(true);
            let spans = said.iter().flat_map(|line| &line.spans);
            let refusal = spans.filter(|it| it.role == Role::Bad).find(|it| !is_fair(&it.text));
            assert_eq!(refusal, None, "{name}: {label}");
        }
    }
}

#[test]
fn the_lit_answer_to_a_question_loses_nothing() {
    for lines in ["1", "1/y/q", "3/7/3", "b/3/y/q", "3/5/B000-45HA-BVYF-W4-48F0/567/h?"] {
        let machine = with_version_1();
        let mut player = machine.player(1);
        assert!(player.enter(lines).scene().question.is_some(), "{lines}");
        let kept =
            |machine: &Machine| (machine.records(), machine.export().matches("assisted").count());
        let before = kept(&machine);
        player.pause(1000).send(Input::Enter);
        assert_eq!(kept(&machine), before, "{lines}");
    }
}

#[test]
fn q_at_the_main_menu_asks_to_exit_and_r_explains_a_lock() {
    player().enter("q").sees("Leave matchpair?");
    player().enter("b/l/1/012/r").sees("The reasoning");
    assert!(plain().answer("q").contains("not on the menu"));
}

#[test]
fn a_pitch_can_be_filled_in_any_order_by_arrows_or_taps() {
    let mut player = pitching();
    player.type_in("012").send(Input::Arrow(Direction::Left));
    player.send(Input::Arrow(Direction::Left)).type_in("7").send(Input::Enter).sees("072: ");
    let third =
        player.spans().into_iter().rfind(|it| it.role == Role::Blanks).unwrap().action.unwrap();
    player.send(Input::Click { action: third, double: false });
    "3456".chars().for_each(|digit| _ = player.send(Input::Digit(digit)));
    player.send(Input::Enter).sees("453: ");
    player.send(Input::Arrow(Direction::Right)).type_in("9").send(Input::Enter).sees("3 digits");
    player.send(Input::Arrow(Direction::Right)).type_in("x9").send(Input::Enter).sees("-9-");
}

#[test]
fn typing_goes_around_the_digits_that_the_notes_have_placed_or_over_them() {
    for (typed, pitch) in
        [("1", "916"), ("91", "916"), ("916", "916"), ("51", "516"), ("512", "512")]
    {
        pitching().enter("m9@1/m6@3").type_in(typed).send(Input::Enter).sees(&format!("{pitch}: "));
    }
}

#[test]
fn u_undoes_any_note_and_placing_a_digit_marks_it() {
    let mut player = pitching();
    player.enter("x2/x4/m2@1").sees("All  0  1 (2) 3 -4-");
    player.choose("Undo").sees("All  0  1 -2- 3 -4-").enter("c/u").sees("-2- 3 -4-");
    player.enter("u").sees("-2- 3  4").enter("u").sees_no("-2-");
    player.enter("567/h").sees("-5-").enter("u").sees_no("-5-");
}

#[test]
fn every_result_can_be_shared_and_a_console_copies_it() {
    let mut player = dealt();
    player.enter("1 1/1 2").quit().choose("Share").sees(". a miss").choose("Copy");
    assert!(matches!(player.app.take_effect(), Some(Effect::Copy(it)) if it.contains("Game code")));
    player.enter("/q/dl/012/s").sees("daily 2027-03-15").sees("stayed shut");
    pitching().enter("567").wait(31).wait(1).choose("Share");
}

#[test]
fn a_stale_daily_is_named_by_its_game_and_is_not_the_main_action() {
    let machine = Machine::new();
    machine.player(1).enter("db/012");
    machine.shift_clock(6 * 86_400_000);
    let mut player = machine.player(1);
    assert_eq!(
        player.enter("b").sees("Continue: Number Baseball: Daily").roles(Role::Main),
        ["[3] Start Game"]
    );
}

#[test]
fn versus_and_the_ladder_say_what_will_be_played_and_what_is_under_way() {
    let mut player = player();
    player.enter("v").sees("Played at: Classic").enter("1/1 1/q/k/").pick_preset("Starter");
    player
        .enter("v")
        .sees("Played at: Starter")
        .sees("Continue: Versus Friend, Classic")
        .enter("c/q/k/");
    player.enter("l/2/1 1/q/y/q/").sees("Ladder: last played: Rung 2");
}
