use matchpair_core::pairs::Rules;

use crate::harness::*;

#[test]
fn start_game_resumes_with_trials_spent_and_a_piece_face_up() {
    let machine = Machine::new();
    machine.player(1).start_game().enter("1 1/1 2/1 3");
    machine.player(2).enter("1").sees("(y/n): ").enter("y").sees("| 4  4 [E] 5 ");
    assert!(machine.records().is_empty());
}

#[test]
fn declining_to_resume_is_a_loss_only_if_a_move_was_made() {
    let machine = Machine::new();
    machine.player(1).enter("1");
    machine.launch(FrontEnd::Plain, 2, Start::Menu(GameKind::Pairs)).start_game().enter("1 1");
    assert!(machine.records().is_empty());
    machine.player(3).start_game().enter("n").quit().enter("t/a").sees("Played: 1  Won: 0");
}

#[test]
fn a_timed_game_resumes_with_its_time_its_notes_and_its_hints() {
    let machine = Machine::new();
    machine.player(1).start_baseball().enter("567/x567").wait(12);
    machine
        .player(2)
        .start_baseball()
        .enter("y")
        .sees("Time left: 18 s")
        .sees("-5--6--7-")
        .enter("h");
    machine
        .player(3)
        .start_baseball()
        .enter("y")
        .sees("Clock stopped")
        .enter(SECRET)
        .sees("(with hints)");
}

#[test]
fn other_rules_a_code_and_a_daily_each_keep_their_own_unfinished_game() {
    let machine = Machine::new();
    let starts =
        [Start::Code(first_code(Rules::default()).into()), Start::Daily(DailyKind::Pairs, None)];
    machine.player(2).start_game().enter("3 3");
    machine.start(starts[0]).enter("1 1");
    machine.start(starts[1]).enter("2 2");
    machine.player(3).pick_preset("Starter").start_game().sees("Row (1-4)").enter("4 4");
    machine.start(starts[0]).sees(" 1 |[");
    machine.start(starts[1]).sees(" 2 | 5 [");
    machine.player(4).pick_preset("Classic").start_game().enter("y").sees(" 3 | 5  5 [");
    machine.player(5).feature("Play a game code").click("M8YG-AQG7-GMVK", false).sees(" 1 |[A]");
}

#[test]
fn two_players_at_once_keep_each_others_results_and_settings() {
    let machine = Machine::new();
    let mut players = [machine.player(1), machine.player(2)];
    players[0].set("Maximum trials", "3");
    players[1].set("Range of letters", "A-C");
    for _ in 0..50 {
        for player in &mut players {
            player.start_game().enter("1 1").quit().enter("");
        }
    }
    assert_eq!(machine.records().len(), 100);
    assert!(machine.snapshot().len() < 20, "records are bundled");
    machine.player(3).enter("2").sees("trials    3").sees("A-C");
}

#[test]
fn dying_between_any_two_writes_leaves_the_last_move_or_the_one_before() {
    for changes in 0..40 {
        let machine = Machine::new();
        let mut player = machine.player(2);
        player.enter(&["1/q/y/"; 32].join("/"));
        let mut player = machine.player(1);
        player.start_baseball().enter("567");
        machine.changes_left.set(changes);
        player.enter(SECRET).wait(1);
        machine.changes_left.set(usize::MAX);
        let unfinished = machine.player(3).start_baseball().text().contains("1 move in");
        let records = machine.records().len();
        assert!(
            records == if unfinished { 32 } else { 33 },
            "{changes} changes, {records} records"
        );
    }
}

#[test]
fn start_up_and_moves_read_no_old_records() {
    let bytes_read = |games| {
        let machine = Machine::new();
        machine.import(crate::transfer::many_records(games)).unwrap();
        let mut daily = machine.start(Start::Daily(DailyKind::Baseball, None));
        machine.reads.set(0);
        machine.player(1).start_baseball().enter("567").enter(SECRET).wait(1).is_at(WIN);
        daily.enter("012").quit().sees("Still to play").wait(1);
        machine.reads.get()
    };
    assert_eq!(bytes_read(10), bytes_read(10_000));
}

#[test]
fn damage_is_set_aside_whole_and_the_player_is_told() {
    let illegal_move =
        |text: &str| text.replace("\"1 2\"", "\"1 1\"").replace("\"8x8\"", "\"3x3\"");
    let damages: [&dyn Fn(&str) -> String; 3] =
        [&|text| text[..40].into(), &|_| String::new(), &illegal_move];
    for damage in damages {
        let machine = Machine::new();
        machine.player(1).start_game().enter("1 1/1 2");
        for bytes in machine.files.borrow_mut().values_mut() {
            *bytes = damage(str::from_utf8(bytes).unwrap()).into();
        }
        let damaged = machine.snapshot();
        let told = machine.player(2).start_game().is_at(BOARD).app.take_announcement();
        assert!(
            told.contains("kept as damaged/settings") && told.contains("kept as damaged/playing"),
            "{told}"
        );
        assert!(
            damaged
                .iter()
                .all(|(name, bytes)| machine.snapshot()[&format!("damaged/{name}")] == *bytes)
        );
    }
}

#[test]
fn data_from_a_newer_version_is_never_overwritten_even_if_it_appears_mid_game() {
    let machine = Machine::new();
    let mut early = machine.player(1);
    early.start_game().enter("1 1");
    for bytes in machine.files.borrow_mut().values_mut() {
        *bytes = br#"{"format":"matchpair","version":2,"settings":"another shape"}"#.into();
    }
    let newer = machine.snapshot();
    early.enter("1 2").sees("newer version").quit();
    machine
        .player(2)
        .sees("newer version")
        .pick_preset("Starter")
        .start_game()
        .enter("1 1")
        .quit()
        .enter("")
        .feature("Export")
        .enter("3/y")
        .send(Input::Leave);
    assert_eq!(machine.snapshot(), newer);
}

#[test]
fn every_unfinished_game_can_be_found_and_one_with_no_move_is_not_offered() {
    let machine = Machine::new();
    machine.player(1).choose("Versus").choose("Friend").enter("1 1");
    let mut opened = machine.player(2);
    opened.pick_preset("Starter").start_game();
    let mut player = machine.player(3);
    player
        .sees("Continue: Versus Friend, 1 move in")
        .sees_no("Unfinished")
        .start_game()
        .is_at(BOARD);
    // Its deal made way for another, but the window that has it open can still play it.
    opened.enter("2 2").is_at(BOARD).sees(" 2 | 5 [");

    let mut player = machine.player(4);
    player.sees("Unfinished games: 1 more").choose("Unfinished games").sees_no("0 moves");
    player.choose("Match Pair: Versus Friend").sees("Row (1-8)").sees(" 1 |[A]");
}

#[test]
fn a_screen_reads_the_records_once_at_most() {
    let machine = Machine::new();
    machine.import(crate::transfer::many_records(10_000)).unwrap();
    let all: usize = machine.snapshot().values().map(Vec::len).sum();
    let times_read = |play: &mut dyn FnMut()| {
        machine.reads.set(0);
        play();
        (machine.reads.get() + all / 2) / all
    };
    assert_eq!(times_read(&mut || _ = machine.player(1).choose("Versus").enter("x/?//9")), 1);
    let code = Start::Code(first_code(Rules::default()).into());
    for _ in ["begun", "resumed"] {
        assert_eq!(times_read(&mut || _ = machine.start(code).enter("1 1/1 2")), 1);
    }
    let mut player = machine.start(Start::Versus(GameKind::Pairs, Opponent::Friend));
    assert_eq!(
        times_read(&mut || _ = player.enter("1 1").quit().enter("x/").sees("Player 2 has 1")),
        0
    );
}

#[test]
fn hints_go_on_after_a_reload() {
    let (unbroken, reloaded) = (Machine::new(), Machine::new());
    let mut player = unbroken.player(1);
    player.start_baseball().enter("567/012");
    let bookmarks = reloaded.player(1).start_baseball().enter("567/012").app.bookmarks();
    for line in ["h", "w", "w", "348", "h", "h"] {
        assert_eq!(reloaded.reload(&bookmarks).answer(line), player.answer(line));
    }
    reloaded.reload(&bookmarks).sees("Best pitch: ");
    reloaded.player(1).start_game().enter("1 1/h");
    reloaded.player(2).choose("Continue").sees("Show where").enter("h").sees("Try row 1, column 2");
}
