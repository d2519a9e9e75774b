//! Input that was meant for the last screen, and where the player was on it.

use crate::harness::*;

#[test]
fn the_second_half_of_a_double_tap_does_nothing_on_the_next_screen() {
    let mut player = practised().player(1);
    player.enter("b").click("[3] Start Game", false).click("[H] Hint", true).sees("Time left");
    player.click("[H] Hint", false).sees("Clock stopped");
}

#[test]
fn a_doubled_or_held_enter_does_not_skip_the_result_and_a_later_one_works() {
    let mut player = player();
    player
        .start_baseball()
        .type_in(SECRET)
        .send(Input::Enter)
        .send(Input::Enter)
        .is_at(WIN)
        .pause(500);
    for _ in 0..100 {
        player.send(Input::Enter).is_at(WIN).pause(30);
    }
    player.pause(200).send(Input::Enter).is_at(SCOREBOARD);
}

#[test]
fn enter_held_on_a_menu_entry_does_not_close_what_it_opened() {
    let mut player = player();
    player.arrow(Direction::Down, 4);
    player.send(Input::Enter).pause(500).send(Input::Enter).is_at(report("*** Credits"));
}

#[test]
fn a_doubled_or_held_enter_starts_no_clock() {
    let mut player = Machine::new().player(1);
    player.enter("b");
    for (line, waiting) in [("3", "Your first pitch starts the clock"), ("p", "[P] Resume")] {
        player.type_in(line).send(Input::Enter).pause(500).send(Input::Enter).sees(waiting);
        player.pause(500).send(Input::Enter).sees_no(waiting);
    }
}

#[test]
fn taps_under_way_when_time_runs_out_start_nothing() {
    let mut player = pitching();
    player.type_in("1").wait(30);
    for _ in 0..3 {
        player.pause(400).click("[N] No clock", false).is_at(LOSS);
    }
    player.pause(600).click("[N] No clock", false).is_at(SCOREBOARD);
}

#[test]
fn an_enter_long_after_half_a_pitch_works() {
    pitching().type_in("18").wait(30).wait(3).send(Input::Enter).is_at(SCOREBOARD);
}

#[test]
fn half_a_pitch_survives_a_pause_however_it_ends() {
    let resumes: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player,
        |player| player.click("[P] Resume", false),
        |player| player.send(Input::Enter),
    ];
    for resume in resumes {
        let mut player = pitching();
        player.type_in("78").send(Input::Cover).is_at(PAUSE);
        resume(&mut player).type_in("9").send(Input::Enter).sees("789: ");
    }
}

#[test]
fn a_pending_row_is_shown_and_a_whole_position_replaces_it() {
    dealt().enter("3").sees("Row 3. Now").enter("x").sees("Row 3: ").enter("1 1").sees(" 1 |[A]");
}

#[test]
fn the_cursor_stays_where_it_was_through_a_question() {
    let mut player = dealt();
    player.arrow(Direction::Down, 2).send(Input::Enter);
    player.arrow(Direction::Right, 1).send(Input::Enter);
    player.enter("q/n").send(Input::Arrow(Direction::Down));
    let cursor = player.spans().into_iter().find(|span| span.selected).unwrap();
    assert!(cursor.name.unwrap().starts_with("Row 2, column 2"));
}

#[test]
fn a_double_tap_is_one_action_and_two_quick_different_ones_both_count() {
    let mut helper = Machine::new().start(Start::Helper { no_zero: false });
    helper.click("0 strikes, 1 ball", false).click("0 strikes, 1 ball", true).sees("252 numbers");
    helper.click("1 strike, 0 balls", true).sees(" 3   ").enter("out");
    helper.click("[U] Undo", false).click("[U] Undo", true).sees(" 3   561").sees(" 2   431  S");
    player()
        .start_baseball()
        .enter("567")
        .click("[H] Hint", false)
        .click("[H] Best pitch", true)
        .sees("no right digit")
        .sees_no("Best pitch:");
    dealt().click("Row 1, column 1", false).click("Row 1, column 2", true).sees("|[A][F]");
}

#[test]
fn a_doubled_enter_is_one_answer_wherever_it_comes() {
    let doubled = |player: &mut Player, typed| {
        _ = player.type_in(typed).send(Input::Enter).pause(200).send(Input::Enter)
    };
    let mut pitching = player();
    doubled(pitching.start_baseball(), "567");
    pitching.sees("567: 0 strikes").sees_no("not 0");

    for secret in ["123", ""] {
        let mut duel = Machine::new().start(Start::Versus(GameKind::Baseball, Opponent::Friend));
        doubled(&mut duel, secret);
        duel.sees("Player 2, choose").pause(700).send(Input::Enter).is_at(SCOREBOARD);
    }

    let mut picking = player();
    doubled(picking.start_game().enter("1 2").send(Input::Arrow(Direction::Right)), "");
    picking.sees("|[A][F]");
}

#[test]
fn a_paste_joins_the_line_being_typed_and_runs_nothing() {
    let mut player = dealt();
    player.send(Input::Paste("1 1\r\nq\ry\n")).is_at(BOARD).sees_no("[A]");
    assert_eq!(player.app.typed(), "1 1 q y");
    player.send(Input::Escape).type_in("1").send(Input::Paste(" 1\n")).sees_no("[A]");
    player.send(Input::Enter).sees("[A]");
}

#[test]
fn a_paste_that_is_too_long_is_refused_at_once_and_leaves_the_line_alone() {
    let mut player = player();
    player.type_in("1").send(Input::Paste(&"2".repeat(4096))).sees("4 KB");
    player.send(Input::Paste(&"\n".repeat(MAX_PASTE_BYTES + 1))).sees("64 KB");
    assert_eq!(player.app.typed(), "1");
}

#[test]
fn a_pasted_puzzle_runs_none_of_its_screens_keys() {
    player().enter("b/l/p").send(Input::Paste("682 1S0B\nu\nq\n614 0S1B")).sees("30 numbers fit");
}
