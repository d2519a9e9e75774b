use crate::harness::*;

#[test]
fn the_start_is_a_banner_and_then_the_exact_main_menu() {
    let printed = plain().app.take_announcement();
    let menu = "*** Main Menu ***\n[1] Start Game\n[2] Settings\n[3] Useful feature(s) added\n\
                [4] Credits\n[5] Exit\n*****************\nOption (1-5): ";
    assert!(printed.ends_with(menu) && printed.contains("B opens Number Baseball"), "{printed}");
    player().enter("B").is_at(BASEBALL_MENU);
}

#[test]
fn settings_show_their_values_and_come_back_after_each_change() {
    let mut player = player();
    player.enter("2");
    for (lines, shown) in [
        ("1/6", "Board size        6x6"),
        ("1/4x6", "Board size        4x6"),
        ("1/ 2 16 ", "Board size        2x16"),
        ("1/", "Board size        2x16"),
        ("2/9", "Maximum trials    9"),
        ("2/1", "pure luck"),
        ("3/c-h", "Range of letters  C-H"),
        ("4/4", "Range of letters  A-Z"),
    ] {
        player.enter(lines).is_at(SETTINGS).sees(shown);
    }
    player.enter("5/1").sees("Match Pair: Expert").sees("| 2  2");
}

#[test]
fn a_bad_setting_is_refused_with_its_reason() {
    for (lines, reason) in [
        ("1/5", "odd number"),
        ("1/1x2", "2 to 16"),
        ("1/18", "2 to 16"),
        ("1/258", "2 to 16"),
        ("1/4x4x4", "2 to 16"),
        ("1/4x", "2 to 16"),
        ("1/x4", "2 to 16"),
        ("2/0", "1 to 9"),
        ("2/10", "1 to 9"),
        ("3/A", "One letter"),
        ("3/a-a", "One letter"),
        ("3/F-A", "backwards"),
        ("3/1-5", "two letters of A to Z"),
    ] {
        player()
            .enter("2")
            .enter(lines)
            .sees(reason)
            .enter("")
            .is_at(SETTINGS)
            .sees("Presets           Classic");
    }
}

#[test]
fn the_presets_are_as_listed() {
    let mut player = player();
    player.enter("2/4").sees("Starter  4x4, A-D, 5 trials").sees("Classic  8x8, A-F, 5 trials");
    player.sees("Tricky   8x8, A-L, 3 trials").sees("Expert   8x8, A-Z, 2 trials");
}

#[test]
fn every_feature_opens() {
    let screens = [
        BASEBALL_MENU,
        report("*** How to Play Match Pair"),
        Screen("*** Review: Match Pair", "Next: "),
        Screen("*** Daily puzzle", "Option (1-3): "),
        Screen("*** Play a game code", "Code: "),
        report("*** Statistics"),
        Screen("*** Export, import or reset", "Option (1-4): "),
        MAIN_MENU,
    ];
    for (number, screen) in (1..).zip(screens) {
        let mut player = dealt();
        player.quit().choose("Menu").choose("Useful feature");
        player.enter(&number.to_string()).is_at(screen);
    }
    player().feature("Review the last").sees("Finish a game first");
}

#[test]
fn credits_name_the_contributors_version_licence_and_libraries() {
    player()
        .enter("4")
        .sees("contributors")
        .sees(env!("CARGO_PKG_VERSION"))
        .sees("MIT")
        .sees("crossterm");
}

#[test]
fn exit_confirms_and_then_says_goodbye() {
    let mut player = plain();
    assert!(player.answer("5").ends_with("(y/n): "));
    assert!(player.answer("maybe").ends_with("(y/n): "));
    assert!(player.answer("N").ends_with("Option (1-5): "));
    assert!(player.answer("5/Y").contains("Goodbye") && player.app.has_exited());
}

#[test]
fn a_browser_says_goodbye_with_a_nearest_start_in() {
    Machine::new()
        .page()
        .enter("5/y")
        .sees("Goodbye")
        .click("[Enter] Play again", false)
        .is_at(MAIN_MENU);
}

#[test]
fn the_plain_console_never_waits_on_a_page_that_asks_nothing() {
    for lines in ["4", "?", "t", "1/q/y", "1/q/y/r", "1/q/y/s"] {
        assert!(plain().answer(lines).ends_with("Option (1-5): "), "{lines}");
    }
}

#[test]
fn arrows_and_enter_choose_from_a_menu() {
    player()
        .arrow(Direction::Down, 2)
        .send(Input::Enter)
        .is_at(SETTINGS)
        .send(Input::Escape)
        .is_at(MAIN_MENU);
}

#[test]
fn a_short_window_opens_on_the_menu_rather_than_the_banner() {
    player().resize(80, 12).sees("[1] Start Game").sees_no("Welcome");
}

#[test]
fn what_is_typed_is_echoed_as_harmless_text() {
    player().enter("<b>x<\u{2215}b>").sees("\"<b>x<\u{2215}b>\"");
    player().enter("\u{1b}[2J\u{9b}\u{202e}").sees("\"?[2j??\"");
    player().type_in("\u{1b}é").sees("Option (1-5): ?é");
    player().enter("й").sees("input method");
}

#[test]
fn korean_is_shown_as_it_is_typed_and_takes_two_columns_a_syllable() {
    let mut player = player();
    assert_eq!(player.type_in("아웃").sees("Option (1-5): 아웃").view().caret().unwrap().1, 18);
    player.send(Input::Enter).sees("\"아웃\" is not on the menu");
}

#[test]
fn a_line_that_is_too_long_or_not_utf_8_is_refused() {
    player().send(Input::Line(b"\xff1")).sees("not UTF-8").is_at(MAIN_MENU);
    player().enter(&format!("{}1", " ".repeat(4096))).sees("4 KB").is_at(MAIN_MENU);
    player().enter(&format!("{}1", " ".repeat(4095))).sees("Row (1-8)");
    player().type_in(&"1".repeat(5000)).send(Input::Enter).sees("4 KB");
}

#[test]
fn nothing_wakes_the_host_while_no_clock_runs() {
    for lines in ["", "1/1 1/1 2", "b/3/p", "b/3/h", "b/2/6/9/3"] {
        assert_eq!(player().enter(lines).app.deadline(), None, "{lines}");
    }
    assert_eq!(player().start_baseball().enter(SECRET).wait(1).app.deadline(), None);
}

#[test]
fn a_question_takes_only_the_letters_of_its_answers() {
    let mut player = dealt();
    player.enter("q/yes").sees("Type one of the letters below").enter("no").sees("Quit and lose");
    player.enter("Y").is_at(LOSS);
}

#[test]
fn a_size_is_stepped_by_tap_or_arrow_past_any_that_would_be_refused_and_saved_only_when_used() {
    let mut player = player();
    player
        .enter("2/1/4x5/1")
        .click("Rows: more", false)
        .sees("Use 6x5")
        .sees(" 6 | 5  5  5  5  5 |");
    player.click("Rows: more", true).send(Input::Arrow(Direction::Left)).sees("Use 8x4");
    player.choose("Cancel").sees("4x5").enter("1");
    player.arrow(Direction::Down, 20).arrow(Direction::Right, 20);
    assert_eq!(player.roles(Role::Unusable), ["[-]", "[+]"]);
    player.choose("Use 2x16").sees("Board size is now 2x16.");
}

#[test]
fn trials_and_letters_are_stepped_within_their_limits() {
    for (setting, direction, value) in [
        ("2", Direction::Up, "9"),
        ("2", Direction::Down, "1"),
        ("3", Direction::Left, "A-B"),
        ("3/w-y/3", Direction::Right, "A-Z"),
    ] {
        let mut player = player();
        player.enter("2").enter(setting).arrow(direction, 30);
        player.choose(&format!("Use {value}")).sees(&format!("is now {value}."));
    }
}

#[test]
fn difficulty_shows_what_is_on() {
    let mut player = player();
    player.enter("b/2").choose("Hard").choose("Off").choose("1 to 9");
    let on = ["[3] Hard (*)", "[6] Off (*)", "[7] Three digits (*)", "1 to 9 (*)"];
    assert_eq!(player.roles(Role::Chosen), on);
}

#[test]
fn quitting_can_keep_the_game_for_later_and_its_clock_waits() {
    let mut player = pitching();
    player.enter("567").wait(10).enter("q").choose("Keep for later");
    player.is_at(BASEBALL_MENU).sees("The game is kept").wait(60).choose("Continue");
    player.sees("inning 2/10").sees("Time left: 20 s");
    assert!(plain().answer("1/q/k").contains("Please answer y or n"));
}

#[test]
fn the_main_action_of_a_games_menu_is_continue_or_else_start_game() {
    let mut player = player();
    assert_eq!(player.roles(Role::Main), ["[1] Start Game"]);
    player.start_game().enter("1 1").send(Input::Back);
    assert_eq!(player.roles(Role::Main), ["[C] Continue"]);
    assert_eq!(player.enter("b").roles(Role::Main), ["[3] Start Game"]);
    player.start_game().enter("567").send(Input::Back);
    assert_eq!(player.roles(Role::Main), ["[C] Continue"]);
}

#[test]
fn continue_at_the_main_menu_leads_to_the_latest_game_of_either_kind() {
    let machine = Machine::new();
    machine.player(1).start_game().enter("1 1").send(Input::Back).start_baseball().enter("567");
    let mut player = machine.player(2);
    player.is_at(MAIN_MENU).sees("Number Baseball: Normal, 1 move in").choose("Continue");
    player.is_at(SCOREBOARD).quit().choose("Menu").is_at(BASEBALL_MENU);
    player.choose("Quit Game").choose("Continue").is_at(BOARD);
}

#[test]
fn number_baseball_is_an_entry_whose_menu_says_where_quit_game_and_escape_lead() {
    let mut player = player();
    player.click("[B] Number Baseball", false).sees("[4] Quit Game (to Main Menu)");
    player.send(Input::Escape).is_at(MAIN_MENU).send(Input::Escape).sees("Leave matchpair?");

    let mut from_a_shell = Machine::new().start(Start::Menu(GameKind::Baseball));
    from_a_shell.sees("[4] Quit Game (to the shell)").send(Input::Escape);
    assert!(from_a_shell.app.has_exited());
}
