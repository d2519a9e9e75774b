use matchpair_core::baseball::{Lock, LockGrade};
use matchpair_core::{GameCode, Seeds};

use crate::harness::*;

const LOCK: Screen = Screen("Number Baseball: Grade ", "Answer: ");

/// The answer to the first lock that a run with the seed of 1 deals.
fn first_answer(grade: u32) -> String {
    Lock::new(LockGrade::new(grade).unwrap(), Seeds::new(1).draw()).solution().to_string()
}

#[test]
fn a_malformed_answer_costs_nothing_and_the_right_one_wins() {
    let (mut player, answer) = (player(), first_answer(1));
    player.enter("b/l/1/12").sees("has 3 digits, not 2").enter("112").sees("repeated");
    player.enter("1a2").sees("still have your try").is_at(LOCK).enter(&answer).is_at(WIN);
    player
        .sees(&format!("The number was {answer}"))
        .choose("Share")
        .sees("Game code: K")
        .choose("Back");
    player
        .choose("Explain")
        .choose("All steps")
        .sees(" 1. ")
        .sees(&format!("The number was {answer}."));
}

#[test]
fn a_wrong_answer_loses_and_is_shown_a_clue_that_it_breaks() {
    let lock = Lock::new(LockGrade::ALL[3], Seeds::new(1).draw());
    let pitch = lock.clues().list()[0].pitch;
    let mut player = player();
    player.enter("b/l/4").enter(&pitch.to_string()).is_at(LOSS).sees(&format!(" 1 > {pitch}"));
    player.sees(&format!("{pitch} breaks a clue: {pitch} would have scored 4 strikes"));
    player.choose("Explain").sees("Step 1 of");
}

#[test]
fn hints_fill_the_grid_until_it_holds_the_answer() {
    for grade in 1..=5 {
        let mut player = player();
        player.enter(&format!("b/l/{grade}"));
        assert!((0..30).any(|_| player.enter("h").text().contains("is settled")));
        let text = player.text();
        let marked = |place| {
            text.lines()
                .find(|line| line.starts_with(place) && line.contains('('))?
                .split(['(', ')'])
                .nth(1)
        };
        let answer: String = ["1st", "2nd", "3rd", "4th"].into_iter().filter_map(marked).collect();
        player.enter(&answer).is_at(WIN).sees("(with hints)");
    }
}

#[test]
fn a_lock_is_resumed_with_its_notes_and_travels_by_export_and_by_code() {
    let machine = Machine::new();
    let before = machine.player(1).enter("b/l/2/x45 @2/h").text();
    assert_eq!(machine.player(2).enter("b/l/2").text(), before);
    let mut player = machine.imported_copy().player(3);
    assert_eq!(player.enter("b/c").text(), before);

    let (answer, text) = (first_answer(2), player.quit().choose("Share").text());
    assert!(!text.contains(&answer), "{text}");
    let code = text.lines().find_map(|line| line.strip_prefix("Game code: ")).unwrap();
    Machine::new()
        .player(4)
        .feature("Play a game code")
        .enter(code)
        .is_at(LOCK)
        .enter(&answer)
        .is_at(WIN);
}

#[test]
fn three_unaided_solves_in_a_row_suggest_the_next_grade() {
    let mut player = player();
    player.enter("b/l/1/h");
    for _ in 0..3 {
        player.win().is_at(WIN).sees_no("Try grade").choose("Another game");
    }
    player.win().sees("Try grade 2!").enter("t");
    player.sees("Grade 1       3     3           1");
    player
        .choose("Back")
        .choose("Menu")
        .sees("[N] Play Grade 2 lock")
        .enter("n")
        .is_at(LOCK)
        .sees("Grade 2");
}

#[test]
fn the_daily_lock_has_a_streak_of_its_own() {
    let machine = Machine::new();
    for (day, path) in [(1, "b/l/d"), (2, "3/4/l")] {
        machine
            .on(day)
            .player(day.into())
            .enter(path)
            .win()
            .sees(&format!("Daily streak: {day} day"));
    }
    machine.player(1).enter("b").sees_today("Baseball", "new").enter("l").sees("won, 2-day streak");
    machine.player(1).enter("b/t/a").sees("Lock: 2 days (best 2)");
}

#[test]
fn the_plain_console_explains_a_lock_from_whichever_menu_it_ends_at() {
    let machine = Machine::new();
    machine.on(3);
    let mut player = machine.plain(Start::Menu(GameKind::Pairs));
    player.enter("3/4/l");
    assert!(
        player.answer(&winning_lines(GameCode::daily_lock(march(3)))).contains("E at the menu")
    );
    assert!(player.answer("e").contains(" 1. "));
}

#[test]
fn every_note_that_the_clues_do_not_support_is_named_and_taken_off() {
    let mut player = player();
    player
        .enter("b/l/3/m 1/m 4/h")
        .sees("1 and 4 are in. The clues do not show")
        .sees_no("(1)")
        .sees_no("(4)");
    player
        .enter("h")
        .sees("302 and 148 together hold")
        .enter("x02/m1 @1/m9 @2/h")
        .sees("taken off");
    player
        .enter("h")
        .sees("9 is second, 9 is in, and 2 is out. The clues do not show")
        .enter("h")
        .sees_no("taken off");
}

#[test]
fn notes_that_clash_are_never_said_to_settle_the_lock() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player
        .enter("b/l/3/h/h/h/h/h/h")
        .sees("Every place is settled")
        .enter("m 1 @3")
        .sees_no("settled");
    machine
        .player(1)
        .enter("b/c")
        .sees_no("settled")
        .enter("h")
        .sees("1 is third, and 1 is in. The clues do not");
}

#[test]
fn a_long_supposition_takes_several_hints_and_only_its_last_writes_a_note() {
    let machine = Machine::new();
    let mut player = machine.player(1);
    player.enter("b/l/5/h/h/h");
    let grid = |player: &Player| {
        String::from_iter(player.text().lines().filter(|it| it.starts_with("All")))
    };
    let before = grid(&player);
    player.enter("h").sees("Suppose").sees("Then ");
    assert_eq!(grid(&player), before);
    let second = player.enter("h").sees("We are supposing that").text();
    assert_eq!(machine.player(2).enter("b/c").text(), second);
    assert!((0..3).any(|_| player.enter("h").text().contains("But")));
    assert!(player.spans().iter().any(|span| span.is_supposed), "what clashes is still shown");
    assert_ne!(grid(&player), before);
}

#[test]
fn a_tap_on_a_dailys_hint_asks_first_and_a_typed_h_does_not() {
    let mut player = player();
    player.enter("b/l/d").click("[H] Hint", false).sees("ends your daily streak").enter("n");
    player.sees("(ends streak)").click("[H] Hint", false).enter("y").sees(" > ").sees_no("streak");
    crate::harness::player().enter("b/l/d/h").sees(" > ");
}

#[test]
fn the_one_try_is_told_where_the_answer_is_typed_and_the_help_fits_the_grade() {
    player()
        .enter("b/l/2/h")
        .sees("one try")
        .enter("?")
        .sees("Compare two clues")
        .sees_no("suppose");
    player().enter("b/l/5/?").sees("suppose that one digit");
    assert!(
        plain()
            .answer("b/l/1")
            .ends_with("You have one try.\n[H] Hint  [?] Help  [Q] Quit\nAnswer: ")
    );
}

#[test]
fn a_lock_is_shared_as_a_puzzle_that_can_be_pasted_back_in_any_language() {
    for (language, grade) in Language::all().flat_map(|it| (1..=5).map(move |grade| (it, grade))) {
        let mut sender = Machine::new().page();
        let answer = first_answer(grade);
        sender.enter(&format!("g/{}/b/l/{grade}/{answer}/s", language.tag()));
        let Some(Effect::Share(message)) = sender.app.take_effect() else { panic!("not shared") };
        assert_eq!(message.matches("K000-").count(), 1, "{message}");
        assert!(!message.contains(&answer), "{message}");

        let mut friend = player();
        friend.enter("b/l/p");
        message.lines().for_each(|line| _ = friend.send(Input::Line(line.as_bytes())));
        friend.choose("Explain").choose("All steps").sees(&format!("The number was {answer}"));
    }
}

#[test]
fn a_friend_is_asked_to_solve_the_lock_and_sends_back_how_it_went() {
    let text = player().enter("b/l/1/165/s").sees("nothing is right").sees_no("Opened").text();
    let link = text.lines().find_map(|line| line.strip_prefix("Game code: ")).unwrap();
    let mut friend = player();
    friend.feature("Play a game code").enter(link).sees("Your friend solved this. Can you?");
    friend.enter("165").choose("Send result").sees("Opened the lock").sees_no("nothing is right");
}

#[test]
fn six_clues_the_grid_and_any_hint_fit_80x24_in_every_language() {
    for language in Language::all() {
        let mut player = player();
        player.in_colour(80, 24).enter(&format!("g/{}/3/5/K000-2T87-KFK0", language.tag()));
        for _ in 0..14 {
            let count = |role| player.roles(role).len();
            assert_eq!(
                [Role::Note, Role::Noted, Role::NotedIn].map(count).iter().sum::<usize>(),
                50
            );
            player.enter("h").sees_no("PgDn").sees(" ?").sees("[Q]");
        }
    }
}
