use std::io::{Read, Write};

use matchpair_core::pairs::Rules;

use crate::program::*;

/// Shared with the Windows build's tests.
pub(crate) fn win_and_lose_both_games(home: &Home) {
    let win = format!("1/{}/5/y", winning_picks(Rules::default()).join("/"));
    let run = home.run("--seed 1", &win);
    run.prints("You win").prints("Goodbye");
    assert!(run.out.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
    home.run("--seed 1 --trials 1", "1/1/1/1/2").prints("You lose").prints("|[A][F][E]");
    home.run("baseball --seed 1", "3/012/184/4").prints("You win").prints("High Distinction");
    let lost = home.run("baseball --seed 1 --level hard", "3/012/013/014/015/016/017/4");
    lost.prints("You lose").prints("The number was 184");
}

#[test]
fn both_games_are_won_and_lost_in_plain_ascii() {
    win_and_lose_both_games(&Home::new());
}

#[test]
fn end_of_input_leaves_at_once_with_status_0_and_counts_no_loss() {
    for lines in ["", "1/1 1", "1/3", "1/q", "b/3/012", "b/3/p", "2/1", "5"] {
        let home = Home::new();
        assert!(!home.run("", lines).prints("Main Menu").out.contains("You lose"));
        assert_eq!(home.records(), 0);
    }
}

#[test]
fn crlf_a_byte_order_mark_and_a_last_line_with_no_end_are_all_read() {
    feed(Home::new().command("baseball --seed 1"), "\u{feff}3\r\n184".into()).prints("You win");
}

#[test]
fn bytes_that_are_not_text_and_a_huge_line_are_refused_and_the_game_goes_on() {
    let home = Home::new();
    let mut game = Dialogue::start(&home, "--seed 1");
    game.send(b"1\n\xff\xfe\n").until("not UTF-8 text.\nRow (1-8): ");
    for _ in 0..100 {
        game.send(vec![b'1'; 1 << 20]);
    }
    game.send("\n").until("4 KB.\nRow (1-8): ");
    game.send("1 1\n").until("[A]");
    #[cfg(target_os = "linux")]
    assert!(status_figure(format!("/proc/{}/status", game.0.id()), "VmHWM") < 20_000);
}

#[test]
fn the_clock_ends_a_piped_game_and_half_a_pitch_does_not_reach_the_menu() {
    let home = Home::new();
    home.leave_time(1500);
    let mut game = Dialogue::start(&home, &format!("--code {BASEBALL_CODE}"));
    assert!(game.send("18").until("Option (1-4): ").contains("You lose. Ran out of time"));
    game.send("4\n").until("too late.\nOption (1-4): ");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut game = Dialogue::start(&home, "");
    game.until("Option (1-5): ");
    drop(game.0.stdout.take());
    let mut complaints = String::new();
    // Another test's fork can hold the pipe open for a moment, so one line may not be enough.
    while game.0.stdin.as_mut().unwrap().write_all(b"4\n").is_ok() {}
    game.0.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
    assert_eq!((game.0.wait().unwrap().code(), &*complaints), (Some(0), ""));
}

#[test]
fn a_script_meets_the_main_menu_whatever_was_played_last() {
    let home = Home::new();
    home.run("baseball", "3/567").prints("567: ");
    home.run("", "1").prints("Row (1-8): ");
}
