//! The daily puzzle, and replays.

use matchpair_core::{Date, GameCode};

use crate::harness::*;

const DAILY: Start = Start::Daily(DailyKind::Baseball, None);

/// Wins the puzzle of a `day` on that day, as a replay if it has been played.
fn win_daily(machine: &Machine, day: u8) -> Player {
    let mut player = machine.on(day).start(DAILY);
    if !player.app.is_playing() {
        player.choose("Replay");
    }
    player.enter(&secret(day)).is_at(WIN);
    player
}

#[test]
fn the_daily_is_classic_or_normal_with_no_clock_for_everyone() {
    let play = |seed, lines| {
        let mut player = Machine::new().player(seed);
        player
            .pick_preset("Starter")
            .baseball_with(&["Hard"])
            .choose("Quit Game")
            .feature("Daily puzzle")
            .enter(lines);
        (player.text(), player.quit().code().to_string())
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
    win_daily(&machine, 2).choose("Menu").sees_today("Baseball", "won, 2-day streak");
    machine.on(3).player(1).feature("Daily puzzle").sees("new, 2-day streak");
    win_daily(&machine, 4).sees("Daily streak: 1 day");
    machine.on(5).start(DAILY).quit();
    win_daily(&machine, 5).enter("t/a").sees("Baseball: 0 days (best 2)");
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
    let missed = GameCode::daily_baseball(march(2));
    machine.play(missed).win().enter("t/a").sees("1 day (best 1)");
}

fn secret(day: u8) -> String {
    winning_lines(GameCode::daily_baseball(march(day)))
}

#[test]
fn a_replay_says_so_in_its_game_its_result_and_its_share_also_after_a_restart() {
    let code = Machine::new().player(1).start_baseball().quit().code();
    let daily = GameCode::daily_baseball(march(15));
    for code in [daily, code] {
        let machine = Machine::new();
        machine.play(code).sees_no("Replay").quit().sees_no("Replay:");
        machine.play(code).sees(", Replay").enter("x1");
        let mut again = machine.play(code);
        again.is_at(SCOREBOARD).sees(", Replay").win().is_at(WIN).sees("Replay");
        machine.player(1).enter("b").enter("s").sees(", Replay");
    }
}

#[test]
fn a_replay_never_counts_even_with_the_clock_set_back() {
    let machine = Machine::new();
    machine.start(DAILY).quit();
    machine.ms.set(machine.ms.get() - 300_000);
    win_daily(&machine, 15).sees_no("Daily streak").enter("t/a").sees("Played: 1  Won: 0");
}

#[test]
fn tomorrows_daily_from_a_friend_further_east_counts_for_its_day() {
    let link = Start::Code(GameCode::daily_baseball(march(15)).into());
    for finished_early in [false, true] {
        let machine = Machine::new();
        win_daily(&machine, 14);
        let mut early = machine.start(link);
        early.sees("Daily 2027-03-15");
        if finished_early {
            early.enter(&secret(15));
        } else {
            win_daily(&machine, 15);
        }
        win_daily(&machine, 16).sees("Daily streak: 3 days");
    }
}

#[test]
fn the_daily_screen_left_open_past_midnight_shows_the_new_day_when_looked_at() {
    let machine = Machine::new();
    win_daily(&machine, 14);
    let mut player = machine.player(1);
    player.feature("Daily puzzle").sees("2027-03-14").sees("won, 1-day streak");
    machine.on(15);
    player.send(Input::Look).sees("2027-03-15").sees("Number Baseball  new, 1-day streak");
}

#[test]
fn a_daily_begun_before_midnight_is_offered_after_it_and_the_streak_stands_meanwhile() {
    let machine = Machine::new();
    win_daily(&machine, 13);
    machine.on(14).start(DAILY).enter("012");
    let mut player = machine.on(15).player(1);
    player.feature("Daily puzzle").sees("new, 1-day streak").choose("Yesterday's Number Baseball");
    player
        .sees("Daily 2027-03-14")
        .sees("inning 2/")
        .enter(&secret(14))
        .sees("Daily streak: 2 days");
}

#[test]
fn the_first_and_last_dates_have_dailies() {
    for date in [Date::new(1, 1, 1), Date::new(9999, 12, 31)].map(Result::unwrap) {
        let machine = Machine::new();
        machine.today.set(date);
        let lines = winning_lines(GameCode::daily_baseball(date));
        machine
            .start(DAILY)
            .enter(&lines)
            .sees("Daily streak: 1 day")
            .enter("t/a")
            .sees("(best 1)");
    }
}

#[test]
fn the_summary_of_the_dailies_is_made_again_from_the_records() {
    let machine = Machine::new();
    (1..=15).for_each(|day| drop(win_daily(&machine, day)));
    machine.files.borrow_mut().remove("days-baseball").unwrap();
    machine.player(1).feature("Daily puzzle").sees("won, 15-day streak");
}

#[test]
fn w_before_any_hint_warns_of_the_streak_and_costs_nothing() {
    Machine::new()
        .start(DAILY)
        .enter("012/w")
        .sees("A hint ends your daily streak")
        .enter(&secret(15))
        .sees("Daily streak: 1 day")
        .sees_no("with hints");
}

#[test]
fn an_open_day_between_two_wins_joins_them_only_once_it_is_won() {
    for lines in ["x1", "012"] {
        let machine = Machine::new();
        win_daily(&machine, 1);
        let mut open = machine.on(2).start(DAILY);
        open.enter(lines);
        win_daily(&machine, 3).enter("t/a").sees("Baseball: 1 day (best 1)");
        machine.player(1).feature("Daily puzzle").sees("Yesterday's");
        open.enter(&secret(2)).enter("t/a").sees("Baseball: 3 days (best 3)");
    }
}

#[test]
fn todays_daily_keeps_its_review_and_share_after_yesterdays_and_through_an_import() {
    let machine = Machine::new();
    let mut late = machine.on(14).start(DAILY);
    late.enter("012");
    win_daily(&machine, 15);
    late.enter(&secret(14)).is_at(WIN);
    for machine in [machine.imported_copy(), machine] {
        machine.start(DAILY).sees("[S] Share").choose("Review").sees("Daily 2027-03-15");
    }
}

#[test]
fn after_a_reset_a_replay_that_was_unfinished_is_the_attempt_that_counts() {
    let machine = Machine::new();
    win_daily(&machine, 15).choose("Replay").enter("012");
    let mut player = machine.player(1);
    player
        .feature("Export")
        .choose("Reset")
        .choose("Yes")
        .choose("Return")
        .choose("Number Baseball");
    player
        .sees_today("Baseball", "under way")
        .choose("Baseball")
        .sees_no("Replay")
        .enter(&secret(15));
    player
        .sees("Daily streak: 1 day")
        .choose("Menu")
        .sees_today("Baseball", "won, 1-day streak")
        .enter("t/a")
        .sees("Played: 1");
}

#[test]
fn a_result_says_when_the_next_daily_is_due_once_all_of_todays_are_played() {
    let mut player = win_daily(&Machine::new(), 4);
    player.sees_no("The next one").choose("Lock").quit().choose("Match Pair").quit();
    player.sees("The next one comes at midnight, on 2027-03-05.");
}

#[test]
fn the_calendar_marks_each_day_and_opens_an_earlier_one_for_no_streak() {
    let machine = Machine::new();
    win_daily(&machine, 1);
    let mut player = win_daily(&machine, 3);
    player.choose("Calendar").sees("Baseball (*)").sees("[ 1]   2  [ 3]   4 ");
    player.enter("4").sees("2027-03-04 has not come yet").enter("32").sees("from 1 to 31");
    player
        .click("2027-03-02: new", false)
        .sees("Daily 2027-03-02")
        .sees_no("ends streak")
        .enter("012");

    let mut player = machine.player(2);
    player.enter("b/c").sees("Daily 2027-03-02").enter(&secret(2));
    player
        .is_at(WIN)
        .sees("does not count for your daily")
        .choose("Calendar")
        .sees("[ 1] + 2+ [ 3]");
    player.enter("").sees_today("Baseball", "won, 1-day streak").enter("t/a").sees("(best 1)");
}

#[test]
fn the_calendar_turns_to_other_months_and_kinds_but_not_to_the_future() {
    let machine = Machine::new();
    let mut player = machine.on(9).player(1);
    player.feature("Daily puzzle").choose("Calendar").sees("Match Pair (*)");
    assert_eq!(player.roles(Role::Unusable), ["[N] >"]);
    player
        .enter("p/p/p")
        .sees("December 2026")
        .sees("       1    2    3    4    5    6 ")
        .enter("n/n/n/l/8");
    player
        .enter(&winning_lines(GameCode::daily_lock(march(8))))
        .is_at(WIN)
        .sees_today("Lock", "new");
    player.choose("Menu").sees("+ 8+").enter("m").sees_no("[ 8]").enter("2026-12-20/1 1").quit();
    assert_eq!(player.code(), GameCode::daily_pairs(Date::new(2026, 12, 20).unwrap()));
}

fn from_the_calendar(machine: &Machine, day: u8) -> Player {
    let mut player = machine.player(1);
    player.enter("b/k").enter(&day.to_string());
    player
}

#[test]
fn only_yesterdays_puzzle_has_grace() {
    for first_lines in ["x1", "012"] {
        let machine = Machine::new();
        win_daily(&machine, 1);
        let mut left_open = machine.on(2).start(DAILY);
        left_open.enter(first_lines);
        win_daily(&machine, 3);
        machine.on(4);
        let copy = machine.copy();
        for (machine, mut late) in [(&copy, from_the_calendar(&copy, 2)), (&machine, left_open)] {
            late.enter(&secret(2)).is_at(WIN).sees("does not count for your daily streak");
            late.choose("Calendar").sees("[ 1] + 2+ [ 3]");
            machine
                .player(1)
                .enter("b")
                .sees_today("Baseball", "new, 1-day streak")
                .enter("t/a")
                .sees("(best 1)");
        }
    }
}

#[test]
fn todays_puzzle_counts_though_it_was_opened_as_an_earlier_one_while_the_clock_was_ahead() {
    let machine = Machine::new();
    machine.on(20).player(1).enter("b/l/k/15").sees_no("ends streak");
    let mut player = machine.on(15).player(2);
    player.enter("b/l").sees("Daily Lock: under way").enter("d").sees("ends streak");
    player.win().sees("Daily streak: 1 day");
    player.choose("Menu").sees("won, 1-day streak");
}

#[test]
fn a_dailys_code_is_named_for_its_day_after_that_day() {
    Machine::new()
        .play(GameCode::daily_baseball(march(14)))
        .sees("Number Baseball: Daily 2027-03-14")
        .enter(&secret(14))
        .sees("does not count");
}

#[test]
fn both_menus_have_the_three_dailies_and_a_result_leads_to_those_still_to_play() {
    let machine = Machine::new();
    let mut player = machine.on(3).player(1);
    player.resize(80, 24).choose("Lock").sees("daily 2027-03-03");
    player.win().sees("Still to play today").sees_no("[DL]");
    player.choose("Match Pair").enter("1 1");
    for menu in [GameKind::Pairs, GameKind::Baseball] {
        player.send(Input::Open(Start::Menu(menu)));
        assert_eq!(player.roles(Role::Done), ["[DL] Lock"]);
        player.sees_today("Lock", "won, 1-day streak").sees_today("Match Pair", "under way");
    }
}

#[test]
fn the_page_opens_on_the_game_last_played() {
    let machine = Machine::new();
    machine.start(Start::LastPlayed).is_at(MAIN_MENU).enter("b/l/1");
    machine.start(Start::LastPlayed).is_at(BASEBALL_MENU).enter("4").is_at(MAIN_MENU);
    machine.player(1).start_game().quit();
    machine.start(Start::LastPlayed).is_at(MAIN_MENU);
}

#[test]
fn the_calendar_tells_a_day_under_way_shows_a_lost_ones_result_and_keeps_its_month() {
    let mut player = player();
    player.enter("k/p/3/1 1").send(Input::Back).sees("< 3>").enter("3/q/y");
    player.choose("Calendar").sees("February 2027").sees("- 3-").enter("4/q/y/");
    player.enter("3").is_at(LOSS).sees("Replay").send(Input::Back).enter("b");
    let bookmarks = player.app.bookmarks();
    player.reopen(&bookmarks).sees("February 2027").sees("Baseball (*)");
}

#[test]
fn a_streak_that_depends_on_yesterdays_puzzle_says_so_and_leads_to_it() {
    let machine = Machine::new();
    (1..=3).for_each(|day| _ = win_daily(&machine, day));
    machine.on(4).start(DAILY);
    let warning = "Yesterday's Baseball: finish it today to keep your streak";
    win_daily(&machine, 5)
        .sees("Daily streak: 1 day")
        .sees(warning)
        .choose("Calendar")
        .sees("< 4>");
    let mut player = machine.player(1);
    player.sees_today("Baseball", "won, 3-day streak at risk").sees(warning);
    player.choose("Yesterday's Baseball").enter(&secret(4)).sees("Daily streak: 5 days");
    player.sees_no(warning).choose("Menu").sees_today("Baseball", "won, 5-day streak");
}

#[test]
fn an_earlier_result_names_its_game_and_day_and_has_a_streak_only_if_it_is_part_of_it() {
    let machine = Machine::new();
    [1, 3, 4].into_iter().for_each(|day| _ = win_daily(&machine, day));
    from_the_calendar(&machine, 3).sees("Number Baseball: Daily 2027-03-03").sees("streak: 2 days");
    from_the_calendar(&machine, 1)
        .sees("Daily 2027-03-01")
        .sees_no("Daily streak")
        .choose("Share")
        .sees_no("streak");
}

#[test]
fn a_game_is_shared_with_a_streak_of_wins_only_if_it_is_one_of_them() {
    let mut player = player();
    player.start_baseball().enter(SECRET).choose("Share").sees("Streak: 1 win");
    player.enter("/a/h").quit().choose("Share").sees_no("Streak");
}

#[test]
fn menus_results_and_statistics_wake_at_midnight_to_show_the_new_day() {
    let machine = Machine::new();
    machine.until_tomorrow.set(Some(Duration::from_secs(90)));
    let (mut result, mut menu) = (win_daily(&machine, 1), machine.player(1));
    let mut statistics = machine.player(1);
    statistics.feature("Statistics").enter("a").sees("Baseball: 1 day");
    assert_eq!(menu.app.deadline(), Some(Duration::from_secs(90)));
    result.wait(1).sees_no("[DB]");
    machine.on(3);
    menu.wait(90).sees_today("Baseball", "new");
    result.wait(90).sees("[DB]").sees("Daily 2027-03-01").sees_no("Daily streak");
    statistics.wait(90).sees("Baseball: 0 days");
}

#[test]
fn an_imported_win_keeps_its_review_and_share_where_that_puzzle_was_quit_later() {
    let (there, here) = (Machine::new(), Machine::new());
    win_daily(&there, 15);
    here.ms.set(there.ms.get() + 60_000);
    here.start(DAILY).enter("987").quit();
    here.import(there.export()).unwrap();
    here.start(DAILY).is_at(WIN).sees("[S] Share").sees("[R] Review");
}

#[test]
fn a_hint_in_todays_puzzle_ends_the_streak_at_once_and_quit_warns_that_it_would() {
    let machine = Machine::new();
    win_daily(&machine, 14);
    let mut player = machine.on(15).player(1);
    player.sees_today("Baseball", "new, 1-day streak");
    player
        .enter("db/012/q")
        .sees("Quitting ends your daily streak.")
        .enter("n/h/q")
        .sees_no("streak");
    player.enter("k").sees_today("Baseball", "under way");
}

#[test]
fn a_streak_counts_no_day_that_has_not_come() {
    let machine = Machine::new();
    let tomorrows = GameCode::daily_baseball(march(16));
    machine.play(tomorrows).enter(&secret(16)).is_at(WIN).sees_no("streak");
    machine.player(1).sees_today("Baseball", "new");
    machine.on(16).player(1).sees_today("Baseball", "won, 1-day streak");
}
