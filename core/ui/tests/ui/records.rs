//! Statistics, game codes and sharing.

use crate::harness::*;

#[test]
fn statistics_count_each_level_apart_and_assisted_games_apart() {
    let machine = Machine::new();
    machine.player(2).start_baseball().enter("567").quit();
    machine.player(3).start_baseball().enter("h/567").quit();
    let mut player = machine.player(1);
    player.start_baseball().enter("567").enter(SECRET).enter("/4");
    player.baseball_with(&["Hard"]).start_game().enter("567").quit().enter("t/a");
    player
        .sees("Hard Played: 1  Won: 0")
        .sees("Normal Played: 2  Won: 1 (50%) With hints: 1 played, 0 won");
    player.sees("Streak: 1 (best 1)").sees("Best: 2 innings").sees("Recent skill: 100%");
    player.sees("Innings  Wins        2         1 ####");
}

#[test]
fn only_the_first_attempt_at_a_code_counts() {
    let machine = Machine::new();
    let code = machine.player(1).start_baseball().enter("567").quit().code();
    machine
        .play(code)
        .sees("will not count")
        .enter(SECRET)
        .is_at(WIN)
        .enter("t/a")
        .sees("Played: 1  Won: 0");
}

#[test]
fn resetting_asks_first_and_keeps_settings_and_unfinished_games() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player
        .pick_preset("Starter")
        .start_game()
        .quit()
        .enter("")
        .feature("Export")
        .enter("3")
        .sees("(y/n): ")
        .enter("n");
    machine.player(2).start_game().enter("1 1");
    assert_eq!(machine.records().len(), 1);
    player
        .enter("3/y")
        .choose("Return")
        .choose("Statistics")
        .enter("a")
        .sees("Match Pair: no games yet");
    machine.player(3).start_game().enter("y").is_at(BOARD).sees("Starter").sees(" 1 |[");
}

#[test]
fn a_code_goes_straight_into_its_game_and_a_typo_into_a_message() {
    let mut player = player();
    player
        .feature("Play a game code")
        .enter("M8YG-AQG7-GMVX")
        .sees("typo")
        .enter(" m8yg aqg7 gmvk ");
    player.enter("1 1/1 2").sees("|[A][F]").quit().enter("").is_at(MAIN_MENU);
    player
        .feature("Play a game code")
        .enter("Game code: BOOO-4IJF-WP86")
        .sees("Daily 2027-03-15")
        .quit()
        .enter("")
        .is_at(BASEBALL_MENU);
}

#[test]
fn what_is_shared_has_the_result_and_a_link_but_no_pitch() {
    let mut player = Machine::new().launch(browser(), 1, Start::Menu(GameKind::Baseball));
    let code = player.enter("3/567/841").enter(SECRET).code();
    let expected = format!(
        "Number Baseball: Normal\nFound in 3 innings.\nSkill: 100%\nStreak: 1 win\n➖➖➖\n🟩🟩🟩\n🟡🟡🟡\n\
         Game code: {code}\nhttps://example.org/games/#{code}-W3-176A"
    );
    assert_eq!(player.enter("s").app.take_effect(), Some(Effect::Share(expected.clone())));
    assert_eq!(player.choose("Copy").app.take_effect(), Some(Effect::Copy(expected)));
}

#[test]
fn the_console_shares_in_ascii() {
    let text = player().start_baseball().enter("567/841").enter(SECRET).choose("Share").text();
    assert!(text.is_ascii() && text.contains("0S0B 0S3B 3S0B") && text.contains("Streak: 1 win"));
}

#[test]
fn a_share_of_wins_is_rounded_to_the_nearest() {
    let mut player = player();
    player.start_baseball().enter("567").quit();
    for _ in 0..2 {
        player.choose("Another game").win();
    }
    player.enter("t/a").sees("Won: 2 (67%)");
}

#[test]
fn continue_and_streaks_follow_the_order_of_play_though_the_clock_has_gone_back() {
    let machine = Machine::new();
    let start = machine.ms.get();
    machine.ms.set(start + 86_400_000);
    machine.player(2).start_baseball().quit().choose("Another game").enter("567");
    machine.ms.set(start);
    machine.player(1).enter("b/2/6/9/3").enter(SECRET).enter("t/a").sees("Streak: 1 (best 1)");
    machine.player(3).enter("b/l/1");
    machine.player(4).enter("b/c").sees("Grade 1 lock");
}

#[test]
fn all_the_figures_lead_with_the_daily_streaks_and_have_one_table_for_grades_and_one_for_rungs() {
    let mut player = player();
    player.enter("l/2/1 1/q/y//1/1 1/h/q/y///b/l/3/q/y//1/165//d").win();
    player.enter("//4/3/6/a").sees("*** Statistics *** Daily streaks Lock: 1 day (best 1)");
    player.sees("With hints Rung 1       0     0           1 Rung 2       1     0           0");
    player.sees("With hints Grade 1       2     1           0 Grade 3       1     0           0");
}
