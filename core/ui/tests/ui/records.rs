//! Statistics, game codes, the daily puzzle and sharing.

use matchpair_core::{Date, GameCode};
use matchpair_ui::{Effect, GameKind, Start};

use crate::harness::*;

fn win_daily(machine: &Machine, day: u8) -> Player {
    let date = Date::new(2027, 3, day).unwrap();
    machine.today.set(date);
    let mut player = machine.start(Start::Daily(GameKind::Baseball));
    player.enter(&winning_lines(GameCode::daily_baseball(date)));
    player
}

#[test]
fn statistics_count_each_level_apart_and_assisted_games_apart() {
    let machine = Machine::new();
    machine.player(2).enter("b/3/q/y");
    machine.player(3).enter("b/3/h/q/y");
    let mut player = machine.player(1);
    player.enter("b/3/567").enter(SECRET).enter("/2/3/9/3/q/y/t");
    player
        .sees("Hard Played: 1  Won: 0")
        .sees("Normal Played: 2  Won: 1 (50%) Assisted: 1 played, 0 won");
    player.sees("Streak: 1 (best 1)").sees("Best: 2 innings").sees("Recent skill: 100%");
    player.sees("  2  1 #").sees("High Distinction  1 #");
}

#[test]
fn only_the_first_attempt_at_a_code_counts() {
    let machine = Machine::new();
    let code = machine.player(1).enter("b/3/q/y").code();
    let mut again = machine.start(Start::Code(code));
    again.sees("will not count").enter(SECRET).sees("You win").enter("t").sees("Played: 1  Won: 0");
}

#[test]
fn resetting_asks_first_and_keeps_settings_and_unfinished_games() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter("2/4/1/5/1/q/y//3/7/3").sees("(y/n): ").enter("n");
    machine.player(2).enter("1/1 1");
    assert_eq!(machine.records().len(), 1);
    player.enter("3/y/4/6").sees("Match Pair: no games yet");
    machine.player(3).enter("1/y").sees("Starter").sees("[");
}

#[test]
fn a_code_goes_straight_into_its_game_and_a_typo_into_a_message() {
    let mut player = player();
    player.enter("3/5/M8YG-AQG7-GMVX").sees("typo").enter(" m8yg aqg7 gmvk ");
    player.enter("1 1/1 2").sees("|[A][F]").enter("q/y/").sees("*** Main Menu");
    player
        .enter("3/5/Game code: BOOO-4IJF-WP86")
        .sees("Daily 2027-03-15")
        .enter("q/y/")
        .sees("[4] Quit Game");
}

#[test]
fn the_daily_is_classic_or_normal_with_no_clock_for_everyone() {
    let play = |seed, lines| {
        let mut player = Machine::new().player(seed);
        player.enter("2/4/1/5/b/2/3/9/4/3/4").enter(lines);
        (player.text(), player.enter("q/y").code().to_string())
    };
    assert_eq!(play(1, "1"), play(2, "1"));
    assert!(play(1, "1").0.contains("Row (1-8)") && play(1, "1").1 == "M8YG-AHJF-WP8G");
    assert!(play(1, "2").0.contains("Innings left: 10  No clock"));
}

#[test]
fn a_daily_streak_grows_by_the_day_and_ends_with_a_gap_or_a_lost_first_attempt() {
    let machine = Machine::new();
    win_daily(&machine, 1).sees("Daily streak: 1 day");
    win_daily(&machine, 2).sees("Daily streak: 2 days");
    win_daily(&machine, 2).sees("Daily streak: 2 days");
    machine.today.set(Date::new(2027, 3, 3).unwrap());
    machine.player(1).enter("3/4").sees("new, streak 2 days");
    win_daily(&machine, 4).sees("Daily streak: 1 day");
    machine.today.set(Date::new(2027, 3, 5).unwrap());
    machine.start(Start::Daily(GameKind::Baseball)).enter("q/y");
    win_daily(&machine, 5).enter("t").sees("Daily streak: 0 days (best 2)");
}

#[test]
fn a_daily_won_under_a_wrong_future_date_is_left_out_of_the_streak() {
    let machine = Machine::new();
    win_daily(&machine, 30);
    win_daily(&machine, 1);
    win_daily(&machine, 2).sees("Daily streak: 2 days");
}

#[test]
fn a_past_daily_played_by_its_code_mends_no_streak() {
    let machine = Machine::new();
    win_daily(&machine, 1);
    win_daily(&machine, 3);
    let missed = GameCode::daily_baseball(Date::new(2027, 3, 2).unwrap());
    machine
        .start(Start::Code(missed))
        .enter(&winning_lines(missed))
        .enter("t")
        .sees("1 day (best 1)");
}

#[test]
fn what_is_shared_has_the_result_and_a_link_but_no_pitch() {
    let mut player = Machine::new().launch(browser(), 1, Start::Menu(GameKind::Baseball));
    let code = player.enter("3/567/841").enter(SECRET).code();
    let expected = format!(
        "Number Baseball: Normal\nFound in 3 innings.\n0S0B 0S3B 3S0B\n\
         Game code: {code}\nhttps://example.org/games/#{code}"
    );
    assert_eq!(player.enter("s").app.take_effect(), Some(Effect::Share(expected)));
}
