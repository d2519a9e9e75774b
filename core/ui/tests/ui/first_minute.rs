//! What a new or returning player is shown without asking.

use matchpair_core::GameCode;
use matchpair_core::pairs::Rules;

use crate::harness::*;

const LESSON: &str = "If the number is 123";

#[test]
fn both_menus_continue_their_latest_game_and_offer_nothing_that_is_not_there() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.sees_no("Continue").sees_no("Review").sees_no("Share").enter("c").sees("No game is");
    player.enter("r").sees("Finish a game first").start_game().enter("1 1");
    machine.start(Start::Daily(DailyKind::Pairs, None)).enter("2 2/2 3/2 4");
    machine.player(1).start_baseball().enter("567");

    let mut player = machine.player(2);
    player.choose("Unfinished games").choose("Match Pair: Daily 2027-03-15").is_at(BOARD).quit();
    player
        .choose("Menu")
        .sees("[R] Review")
        .enter("b")
        .sees_no("Review")
        .choose("Continue")
        .sees("inning 2/")
        .quit();
    machine.player(2).choose("Continue").sees(" 1 |[A]");
}

#[test]
fn d_is_todays_puzzle_and_once_finished_its_result_with_a_replay() {
    let (machine, code) = (Machine::new(), GameCode::daily_baseball(march(15)));
    let mut player = machine.player(1);
    player.enter("b").sees_today("Baseball", "new").choose("Baseball").enter("012");
    player
        .send(Input::Back)
        .sees_today("Baseball", "under way")
        .choose("Baseball")
        .enter(&winning_lines(code));
    player
        .choose("Menu")
        .sees_today("Baseball", "won, 1-day streak")
        .start_game()
        .quit()
        .choose("Menu");
    player
        .choose("Baseball")
        .is_at(WIN)
        .sees("Found in 2 innings")
        .choose("Replay")
        .sees(", Replay");

    machine.imported_copy().player(1).enter("b/d").is_at(WIN).sees("2 innings").sees("[P] Replay");
    let mut script = machine.plain(Start::Daily(DailyKind::Baseball, None));
    assert!(script.app.take_announcement().contains("[P] Replay"));
    assert!(script.answer("p").ends_with("Pitch (inning 1/10): "));
}

#[test]
fn the_menus_read_no_more_with_10000_daily_records_than_with_100() {
    let bytes_read = |count| {
        let (machine, mut date) = (Machine::new(), march(15));
        let record = |index| {
            let code = GameCode::daily_baseball(date);
            let end = if index % 3 == 2 { "lost" } else { "won" };
            let record =
                format!(r#"{{"code":"{code}","at":1,"end":"{end}","score":5,"daily":"{date}"}}"#);
            date = date.previous().unwrap();
            record
        };
        let records: Vec<_> = (0..count).map(record).collect();
        machine.import(document("records", records.join(","))).unwrap();
        machine.reads.set(0);
        machine.player(1).enter("b").sees_today("Baseball", "won, 2-day streak");
        machine.reads.get()
    };
    assert_eq!(bytes_read(100), bytes_read(10_000));
}

#[test]
fn a_daily_says_beforehand_what_a_hint_costs_and_afterwards_that_it_was_assisted() {
    let mut player = player();
    player.enter("b/d").sees("[H] Hint (ends streak)").enter("hint").sees_no("ends streak");
    player.enter(&winning_lines(GameCode::daily_baseball(march(15)))).sees("You took a hint");
    player.choose("Menu").sees_today("Baseball", "won with hints");
}

#[test]
fn the_empty_board_says_what_to_do_and_what_the_numbers_mean() {
    dealt().sees("If they differ, both lose a trial").enter("1 1").sees_no("A miss");
    assert!(plain().answer("1").contains("If they differ, both lose a trial"));
}

#[test]
fn the_first_timed_game_waits_on_an_example_until_the_first_pitch() {
    let machine = Machine::new();
    machine.start(Start::Daily(DailyKind::Baseball, None)).sees_no(LESSON).quit();
    let mut player = machine.player(1);
    player.start_baseball().sees(LESSON).sees("561 B..  Ball").wait(99).enter("12").wait(99);
    assert_eq!(player.sees(LESSON).app.deadline(), None);
    player.enter("567").sees_no(LESSON).wait(4).sees("Time left: 26 s").quit();
    player.choose("Menu").choose("Baseball").choose("Replay").quit().choose("Menu");
    player.start_game().sees_no(LESSON).wait(4).sees("Time left: 26 s");
}

#[test]
fn the_example_holds_the_clock_of_the_plain_console_too_but_not_of_a_seeded_run() {
    let seeded = Machine::new().open(FrontEnd::FullScreen, |setup| setup.storage = None);
    for (mut player, waits) in [(seeded, false), (plain(), true)] {
        assert_eq!(player.start_baseball().wait(30).app.is_playing(), waits);
    }
}

#[test]
fn a_friends_link_to_a_timed_game_opens_paused_on_the_rules() {
    let mut player =
        practised().launch(browser(), 1, Start::Code("B000-37G7-GMV6".parse().unwrap()));
    player.sees(LESSON).wait(60).is_at(SCOREBOARD).choose("Start").wait(1).sees("Time left: 29 s");
}

#[test]
fn a_loss_on_time_offers_a_game_with_no_clock_and_remembers_that() {
    let machine = practised();
    let mut player = machine.player(1);
    player.start_baseball().wait(30).is_at(LOSS).choose("No clock").sees("clock is off");
    machine.player(2).enter("b").sees("no clock");
    player.sees("No clock").wait(999);
    player.is_at(SCOREBOARD).quit().sees_no("[N]").choose("Menu").sees("10 innings, no clock");
    assert!(plain().start_baseball().wait(30).answer("n").contains("No clock"));
}

#[test]
fn words_about_the_clock_follow_its_setting() {
    let mut player = practised().player(1);
    player
        .baseball_with(&["Per pitch"])
        .enter("?/m")
        .sees("again with each pitch")
        .sees_no("whole game");
    player.enter("/").start_game().wait(30).is_at(LOSS).sees_no("per pitch");
}

#[test]
fn a_pitch_shows_in_its_row_as_it_is_typed_and_notes_show_on_earlier_ones() {
    let mut player = player();
    player.start_baseball().enter("567/x5/m7").sees(" 2   ___").type_in("1-8").sees(" 2   18_");
    assert_eq!(
        (player.roles(Role::Crossed), player.roles(Role::Marked)),
        (vec!["5".into()], vec!["7".into()])
    );
}

#[test]
fn a_tap_takes_a_note_through_its_three_states() {
    let mut player = player();
    player.start_baseball().enter("567");
    for shown in ["-4-", "(4)", " 3  4  5 "] {
        player.click("Note on 4", true).sees(shown);
    }
}

#[test]
fn letters_have_colours_and_a_loss_points_to_the_fatal_pieces_partner() {
    let mut player = player();
    player.set("Maximum trials", "2").start_game().enter("1 6/1 3/1 1/1 2");
    let tints: Vec<_> = player.spans().iter().filter_map(|span| span.tint).collect();
    assert_eq!(tints, [0, 5]);
    player
        .enter("1 1/1 4")
        .is_at(LOSS)
        .sees("The A that ran out of trials had a partner at row 1, column 6");
    assert_eq!(player.roles(Role::Matched), ["[A]"]);
}

#[test]
fn a_touch_screen_gets_advice_that_fits_it_and_a_keypad_only_for_digits() {
    for (lines, has_keypad) in [
        ("2", false),
        ("2/2", false),
        ("1", false),
        ("1/q/y", false),
        ("b/3/567/p/p", true),
        ("4", false),
    ] {
        let mut player = Machine::new().phone();
        player.enter(lines).sees_no("Enter").sees_no("Type").sees_no("X 45");
        assert_eq!(matches!(player.scene().keypad, Keypad::Digits(_)), has_keypad, "{lines}");
    }
}

#[test]
fn a_large_terminal_has_the_game_in_its_middle() {
    let text = player().in_colour(200, 60).start_game().text();
    let (line, row) = text.lines().enumerate().find(|(_, line)| line.contains(" 4 |")).unwrap();
    let right = text.lines().map(|line| line.trim_end().len()).max().unwrap();
    let margins = [row.len() - row.trim_start().len(), 200 - right];
    assert!((24..32).contains(&line) && margins[0].abs_diff(margins[1]) < 8, "{text}");
}

#[test]
fn status_prompt_message_and_keys_stay_in_view_in_every_inning_and_on_every_board() {
    for (width, height) in [(80, 24), (40, 20), (60, 14)] {
        let mut player = player();
        player.baseball_with(&["Easy", "Four digits"]).resize(width, height).start_game();
        for (inning, pitch) in
            (2..).zip((0..20).map(|n| format!("{}{}89", n / 5, (n / 5 + 1 + n % 5) % 8)))
        {
            player.enter(&pitch).sees("Innings left").sees(&format!("{pitch}: ")).sees("[Q] Quit");
            player
                .sees(&format!("(inning {inning}/"))
                .sees(&format!("{inning:2}   ____"))
                .sees("Strikes");
        }
        if width == 80 {
            player.sees(" 1   0189").sees("20   3089").sees_no("PgDn");
        }
    }
    let mut player = player();
    player.set("Board size", "16").resize(60, 14).start_game().enter("16 16");
    player.sees("Pairs left").sees("14 15 16").sees("16 |").sees("column 16: ").sees("[Q] Quit");
}

#[test]
fn back_goes_up_one_screen_and_keeps_the_game() {
    let machine = Machine::new();
    let mut player = machine.page();
    player.start_baseball().enter("567").wait(3).enter("?");
    assert_eq!((player.app.depth(), player.app.game()), (3, GameKind::Baseball));
    let bookmarks = player.send(Input::Back).is_at(SCOREBOARD).enter("p").app.bookmarks();
    player
        .send(Input::Back)
        .is_at(BASEBALL_MENU)
        .send(Input::Back)
        .send(Input::Back)
        .is_at(MAIN_MENU);
    machine.reload(&bookmarks).sees("Time left: 27 s").quit();
    machine.reload(&bookmarks).is_at(LOSS);
}

#[test]
fn what_people_type_for_a_pitch_a_key_or_a_link_is_understood() {
    let mut player = player();
    player
        .start_baseball()
        .enter("1-2-3")
        .sees("123: 1 strike")
        .enter("help")
        .is_at(report("*** How"));
    player.enter("/Hint").sees("Clock stopped").enter("quit").sees("Quit and lose");
    let code = first_code(Rules::default());
    for link in
        [format!("https://example.org/#{code}."), format!("(see https://example.org/#{code})")]
    {
        assert_eq!(typing::link(&link).map(|link| link.code), Ok(code));
    }
}

#[test]
fn the_plain_console_prints_each_banner_once() {
    let told = plain().answer("b/3/q/y/4/b/4");
    assert_eq!(
        (told.matches("to Number Baseball").count(), told.matches("Welcome").count()),
        (1, 0)
    );
}

#[test]
fn the_first_timed_game_offers_no_clock_and_remembers_it() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.start_baseball().sees("Time left: 30 s").sees("[Enter] Start  [N] No clock");
    player.choose("No clock").is_at(SCOREBOARD).sees("No clock").wait(60).is_at(SCOREBOARD);
    let mut later = machine.player(2);
    later.enter("b").sees("10 innings, no clock").enter("t/a").sees("no games yet");
    Machine::new()
        .player(1)
        .feature("Play a game")
        .enter("B000-37G7-GMV6")
        .sees("[Enter] Start  [?] Help");
}
