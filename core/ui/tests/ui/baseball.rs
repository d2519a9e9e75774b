use crate::harness::*;

#[test]
fn the_welcome_screen_has_its_menu_its_keys_and_the_level() {
    let mut player = player();
    player.enter("b").sees("####").sees("@****").sees("Level: Normal");
    player.sees("| [1] How to Play (F1)").sees("| [2] Select Difficulty (F2)");
    player.sees("| [3] Start Game").sees("| [4] Quit Game");
    player
        .send(Input::Function(1))
        .is_at(report("*** How to Play Baseball"))
        .enter("/?")
        .is_at(report("*** How to Play Baseball"));
    player.enter("").send(Input::Function(2)).enter("3/9").sees("Level: Hard");
}

#[test]
fn quit_game_returns_to_where_the_player_came_from() {
    player().enter("b/4").is_at(MAIN_MENU).enter("3/1/4").is_at(MAIN_MENU);
    let from_shell = Start::Menu(GameKind::Baseball);
    assert!(Machine::new().plain(from_shell).enter("4").app.has_exited());
}

#[test]
fn the_instructions_take_their_figures_from_the_rules() {
    let mut player = player();
    player
        .enter("b")
        .choose("How to Play")
        .sees("If the number is 123: 156 S..  Strike: the 1 is in the right place.");
    player.sees("Easy    20 innings, 120 s").sees("Hard    6 innings, 30 s").sees("Locks");
    player.choose("More").sees("grade: Normal High Distinction  1-3  Distinction       4-5 ");
    let mut player = self::player();
    player.baseball_with(&["Hard", "Four digits"]).choose("How to Play");
    player.sees("Normal  11 innings, 60 s").choose("More").sees("4 digits High Distinction  1-4");
}

#[test]
fn the_first_page_of_each_help_fits_80x24_with_its_example_and_the_plain_console_prints_the_rest() {
    for lines in ["?", "l/?", "b/?", "b/l/5/?"] {
        let mut player = player();
        player.resize(80, 24).enter(lines).sees_no("PgDn").sees_no("counted separately");
        assert!(
            player.scene().body.iter().any(|block| matches!(block, Block::Example(_))),
            "{lines}"
        );
        assert!(plain().answer(lines).replace('\n', " ").contains("counted separately"), "{lines}");
    }
}

#[test]
fn a_pitch_is_read_however_it_is_typed() {
    for line in ["123", "１２３", "1 2 3", " 123\r"] {
        pitching().enter(line).sees("123: 1 strike, 0 balls").sees("Pitch (inning 2/10): ");
    }
    pitching().enter("012").sees("012: 0 strikes, 1 ball");
}

#[test]
fn each_bad_pitch_has_its_own_message_and_costs_no_inning() {
    for (line, message) in [
        ("12", "3 digits, not 2"),
        ("1234", "3 digits, not 4"),
        ("1a3", "0 to 9 only"),
        ("-12", "0 to 9 only"),
        ("112", "1 is repeated"),
        ("567", "already thrown in inning 1"),
    ] {
        pitching().enter("567").enter(line).sees(message).sees("Pitch (inning 2/10): ");
    }
}

#[test]
fn the_scoreboard_shows_every_inning_with_the_innings_and_time_left() {
    let mut player = pitching();
    player.sees("3 different digits. 0 can be first");
    player.enter("567/841").wait(7).sees(" 1   567  . . .    . . .   OUT");
    player.sees(" 2   841  . . .    B B B").sees("Innings left: 8  Time left: 23 s");
}

#[test]
fn the_clock_ends_the_game_with_no_key_pressed_and_points_to_the_kinder_clocks() {
    let mut player = pitching();
    let mut ticks = 0;
    while player.app.is_playing() {
        player.now = player.app.deadline().unwrap();
        player.send(Input::Tick);
        ticks += 1;
    }
    assert_eq!((ticks, player.now), (30, Duration::from_secs(30)));
    player.is_at(LOSS).sees("out of time").sees("also has a clock per pitch");
}

#[test]
fn a_late_pitch_neither_counts_nor_reaches_the_next_screen() {
    let mut player = pitching();
    player.now = Duration::from_secs(31);
    player.enter(SECRET).is_at(LOSS).sees("after 0 innings").sees_no("Type one");
}

#[test]
fn a_half_typed_pitch_and_its_enter_do_not_skip_the_result() {
    for rest in ["", "4"] {
        let mut player = pitching();
        player
            .type_in("18")
            .wait(30)
            .type_in(rest)
            .send(Input::Enter)
            .is_at(LOSS)
            .sees_no("Type one");
        player.pause(1000).send(Input::Enter).is_at(SCOREBOARD);
    }
}

#[test]
fn the_clock_stops_while_the_clues_are_covered() {
    let covers = [
        (Input::Line(b"p"), "p"),
        (Input::Line(b"?"), ""),
        (Input::Line(b"q"), "n"),
        (Input::Cover, ""),
    ];
    for (cover, uncover) in covers {
        let mut player = pitching();
        player.enter("567").wait(10).send(cover).wait(60).sees_no("567");
        player.enter(uncover).sees("Time left: 20 s").sees("567").wait(1).sees("Time left: 19 s");
    }
    pitching()
        .wait(10)
        .resize(20, 6)
        .wait(60)
        .resize(80, 24)
        .is_at(PAUSE)
        .enter("")
        .sees("Time left: 20 s");
}

#[test]
fn a_pitch_typed_while_paused_resumes_and_is_thrown() {
    pitching().enter("p/567").sees("Pitch (inning 2/10): ");
}

#[test]
fn the_clock_can_be_per_pitch_or_off() {
    practised()
        .player(1)
        .baseball_with(&["Per pitch"])
        .start_game()
        .wait(29)
        .enter("567")
        .wait(29)
        .sees("Time left: 1 s")
        .wait(1)
        .is_at(LOSS);
    player()
        .baseball_with(&["Off"])
        .start_game()
        .wait(9999)
        .sees("No clock")
        .enter(SECRET)
        .is_at(WIN);
}

#[test]
fn the_result_tells_the_outcome_the_number_and_the_grade_and_offers_a_rematch() {
    let mut player = pitching();
    player
        .enter("567/568/569/184")
        .is_at(WIN)
        .sees("The number was 184")
        .sees("Grade: Distinction");
    player.enter("a").sees("Pitch (inning 1/10): ").sees("Time left: 30 s");
    player.quit().sees("You lose. Quit").sees_no("184").sees_no("Grade");
    player.enter("").choose("Select Difficulty").choose("Hard").choose("Done").start_game();
    player.enter("012/013/014/015/016/017").sees("You lose. Ran out of innings");
}

#[test]
fn the_plain_console_goes_straight_on_to_the_welcome_menu() {
    let printed = plain().start_baseball().answer(SECRET);
    assert!(printed.contains("You win") && printed.ends_with("@\nOption (1-4): "), "{printed}");
}

#[test]
fn four_digits_add_an_inning_and_double_the_clock() {
    player()
        .baseball_with(&["Four digits"])
        .start_game()
        .sees("Pitch (inning 1/11): ")
        .sees("Time left: 60 s")
        .enter("123")
        .sees("4 digits, not 3");
}

#[test]
fn digits_and_lamps_grow_with_the_window() {
    let mut player = player();
    player.start_baseball().enter("148");
    for (width, height, digit, lamp) in
        [(32, 12, 3, 3), (80, 24, 5, 3), (120, 30, 15, 3), (200, 60, 55, 15)]
    {
        let cells = |player: &Player, role| player.roles(role).concat().len();
        player.in_colour(width, height);
        assert_eq!(
            [cells(&player, Role::Digit) / 3, cells(&player, Role::Strike)],
            [digit, lamp],
            "{width}"
        );
    }
}

#[test]
fn the_advice_after_a_loss_on_time_fits_the_clock_that_was_on() {
    for (clock, suggests_per_pitch) in [("Per game", true), ("Per pitch", false)] {
        let mut player = player();
        player.baseball_with(&[clock]).start_game().enter("567").wait(31).is_at(LOSS);
        for _ in ["by keys", "by touch"] {
            let text = player.sees("Too fast?").text().replace('\n', " ");
            assert_eq!(
                text.contains("per pitch") || text.contains("each pitch"),
                suggests_per_pitch,
                "{text}"
            );
            player.send(Input::Touch(true));
        }
    }
}
