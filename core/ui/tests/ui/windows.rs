//! One game, or one set of settings, open in two windows. `a` is the one that falls behind.

use matchpair_core::pairs::Rules;

use crate::harness::*;

/// Both windows on one timed game, after one pitch.
fn both_pitching() -> (Machine, Player, Player) {
    let machine = Machine::new();
    let (mut a, mut b) = (machine.player(1), machine.player(2));
    a.start_baseball().enter("567");
    b.start_baseball().is_at(RESUME_IT).choose("Yes");
    (machine, a, b)
}

fn moves_saved(machine: &Machine) -> usize {
    machine.saved("games")[0]["moves"].as_array().unwrap().len()
}

#[test]
fn the_further_save_survives_and_a_stale_move_is_not_played() {
    let (machine, code) = (Machine::new(), first_code(Rules::default()));
    let lines = winning_lines(code);
    let picks: Vec<&str> = lines.split('/').collect();
    let mut a = machine.play(code);
    a.enter(&picks[..2].join("/"));
    machine.play(code).enter(&picks[2..42].join("/"));
    a.enter("8 8").is_at(BOARD).sees("now at move 42");
    assert_eq!(moves_saved(&machine), 42);
    a.enter(&picks[42..].join("/")).is_at(WIN);
}

#[test]
fn a_window_catches_up_on_unpausing_on_a_tick_on_a_look_and_on_leaving() {
    for (paused, input, screen) in [
        (true, Input::Line(b"p"), SCOREBOARD),
        (true, Input::Look, PAUSE),
        (false, Input::Tick, PAUSE),
        (false, Input::Cover, PAUSE),
        (false, Input::Leave, SCOREBOARD),
    ] {
        let (machine, mut a, mut b) = both_pitching();
        if paused {
            a.enter("p");
        }
        b.enter("012/013");
        a.send(input).is_at(screen).sees("now at move 3");
        assert_eq!(moves_saved(&machine), 3);
    }
}

#[test]
fn a_forgotten_clock_neither_loses_the_game_nor_disturbs_the_window_in_use() {
    let (machine, mut a, mut b) = both_pitching();
    for _ in 0..5 {
        a.wait(20).is_at(PAUSE);
        b.wait(1).is_at(SCOREBOARD);
    }
    b.sees("Time left: 25 s").enter(SECRET).is_at(WIN);
    assert_eq!(machine.records().len(), 1);
}

#[test]
fn a_game_that_was_won_quit_or_declined_elsewhere_is_over_here_too() {
    for (ending, told) in
        [(SECRET, "won elsewhere"), ("q/y", "ended elsewhere"), ("", "ended elsewhere")]
    {
        let (machine, mut a, mut b) = both_pitching();
        match ending {
            "" => _ = machine.player(3).start_baseball().choose("No").quit(),
            lines => _ = b.enter(lines),
        }
        let before = machine.records();
        a.enter(SECRET).is_at(BASEBALL_MENU).sees(told);
        assert_eq!(machine.records(), before);
        machine.player(4).start_baseball().is_at(SCOREBOARD);
    }
}

#[test]
fn a_stale_answer_neither_quits_nor_declines_a_game_that_has_gone_on() {
    let (machine, mut a, mut b) = both_pitching();
    let mut c = machine.player(3);
    c.start_baseball().sees("1 move in");
    a.enter("q");
    b.enter("012");
    a.enter("y").is_at(SCOREBOARD);
    c.enter("n").is_at(RESUME_IT).sees("game, 2 moves in");
    assert!(machine.records().is_empty());
}

#[test]
fn a_hint_in_one_window_makes_a_win_in_the_other_assisted() {
    let (_, mut a, mut b) = both_pitching();
    b.enter("h");
    a.enter(SECRET).is_at(WIN).sees("(with hints)");
}

#[test]
fn a_hint_on_another_machine_is_imported_before_or_after_the_win() {
    for imported_first in [true, false] {
        let (here, mut a, _) = both_pitching();
        let there = here.copy();
        there.player(3).start_baseball().choose("Yes").enter("h");
        let file = there.export();
        if imported_first {
            here.import(&file).unwrap();
        }
        a.enter(SECRET).is_at(WIN).wait(1);
        here.import(&file).unwrap();
        here.player(4).enter("b/t/a").sees("Played: 0").sees("With hints: 1 played, 1 won");
    }
}

#[test]
fn a_game_finished_on_another_machine_is_not_offered_whatever_the_clocks_say() {
    let (here, mut a, _) = both_pitching();
    let there = here.copy();
    there.ms.set(1);
    there.player(3).start_baseball().choose("Yes").enter(SECRET);
    here.import(there.export()).unwrap();
    a.enter("012").sees("won elsewhere").start_game().is_at(SCOREBOARD).sees("inning 1/");
}

#[test]
fn the_first_releases_leftover_beside_its_record_is_not_offered() {
    let machine = Machine::new();
    let store = |name: &str, list: &str, rest: &str| {
        machine.store(name, document(list, format!(r#"{{"code":"B000-37G7-GMV6",{rest}}}"#)));
    };
    store("playing/B000-37G7-GMV6", "games", r#""origin":"menu","at":1,"moves":["567"]"#);
    store("recent/1", "records", r#""at":2,"end":"won","score":2"#);
    machine.player(2).start_baseball().is_at(SCOREBOARD).sees("inning 1/");
}

#[test]
fn both_windows_show_the_settings_that_are_saved() {
    let machine = Machine::new();
    let (mut a, mut b) = (machine.player(1), machine.player(2));
    b.baseball_with(&["Hard"]);
    a.baseball_with(&["Off"]).sees("Level: Hard  6 innings, no clock");
    b.send(Input::Look).sees("Level: Hard  6 innings, no clock");
}

#[test]
fn the_clock_runs_in_the_window_that_was_last_used() {
    let (_, mut a, mut b) = both_pitching();
    b.wait(1);
    a.wait(1).is_at(PAUSE);
    b.wait(1);
    a.choose("Resume");
    for _ in 0..3 {
        b.wait(1).is_at(PAUSE);
        a.wait(1).is_at(SCOREBOARD);
    }
    a.sees("Time left: 25 s");
}

#[test]
fn a_notice_about_one_game_is_not_shown_on_the_next() {
    for looks_first in [false, true] {
        let (machine, start) = (Machine::new(), Start::Code(first_code(Rules::default()).into()));
        let mut first = machine.start(start);
        machine.start(start).enter("1 1/1 2");
        if looks_first {
            first.send(Input::Look).sees("went on elsewhere");
        }
        first.send(Input::Open(Start::Code("B000-45HA-BVYF".parse().unwrap())));
        first.is_at(SCOREBOARD).sees_no("elsewhere");
    }
}

#[test]
fn statistics_and_a_dailys_result_take_in_a_win_in_another_window() {
    let machine = Machine::new();
    let [mut statistics, mut result] = [1, 2].map(|seed| machine.player(seed));
    statistics.enter("b/t/a").sees("no games yet");
    result.enter("dm").quit().sees("[DB]");
    machine.player(3).enter("db").win();
    statistics.send(Input::Look).sees("Played: 1  Won: 1");
    result.send(Input::Look).sees_no("[DB]").sees("[DL]");
}
