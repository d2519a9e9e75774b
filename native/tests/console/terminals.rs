//! The full-screen console.

use std::io::Read;
use std::thread::sleep;
use std::time::Duration;

use matchpair_core::pairs::Rules;
use portable_pty::native_pty_system;
use rustix::process::Signal;

use crate::program::*;
use crate::terminal::{Terminal, command, size};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
pub(crate) const F1: &str = "\x1bOP";
const F2: &str = "\x1bOQ";

fn start(arguments: &str, first_words: &str) -> Terminal {
    let mut terminal = Terminal::start(&Home::new(), &format!("{arguments} --seed 1"));
    terminal.sees(first_words);
    terminal
}

fn pairs() -> Terminal {
    start(&format!("--code {PAIRS_CODE}"), "Row (1-8):")
}

fn timed(home: &Home, ms: u64, flags: &str) -> Terminal {
    home.leave_time(ms);
    let mut terminal = Terminal::start(home, &format!("--code {BASEBALL_CODE} {flags}"));
    terminal.sees("Pitch (inning 2/10):");
    terminal
}

fn time_saved(home: &Home) -> u64 {
    home.saved()["games"][0]["time_left_ms"].as_u64().unwrap()
}

#[test]
fn match_pair_is_won_and_lost() {
    pairs()
        .enter(&winning_picks(Rules::default()).join("/"))
        .sees("You win")
        .settle()
        .enter("q")
        .sees("Main Menu");
    pairs().enter(&["1/1/1/2"; 5].join("/")).sees("You lose").sees("[A]  [F]  [E]");
}

#[test]
fn number_baseball_is_won_and_lost() {
    let mut terminal = start("baseball", "Level: Normal");
    terminal.press(F1).sees("How to Play Baseball").enter("").press(F2).enter("3/9/3");
    terminal.press("0122\x7f\n189\x084\r").sees("You win!  Found in 2 innings");
    terminal
        .enter("a/012/013/014/015/016/017")
        .sees("You lose")
        .settle()
        .enter("q/4")
        .sees("Goodbye");
    assert_eq!(terminal.status(), 0);
}

#[test]
fn arrows_and_the_mouse_pick_pieces_and_menu_entries() {
    let mut terminal = start("", "Main Menu");
    let (row, column) = terminal.find("[1] Start");
    let (row, column) = terminal.click(row, column).find("|  5    5");
    terminal.press(DOWN).press(RIGHT).press(" ").sees("|  5  >[F]<  5 ");
    terminal.click(row, column + 2).click(row, column + 2).sees("| [A]  [F]   5 ");
    terminal.click(row, column + 13).sees("|  4    4   [E]   5 ").sees("Misses: 1");
}

#[test]
fn wide_characters_are_shown_and_erased_whole() {
    let mut terminal = pairs();
    terminal.press("아웃1").sees("Row (1-8): 아웃1").press("\x7f\x7f2").sees("Row (1-8): 아2  ");
}

#[test]
fn a_long_line_is_read_to_its_end_and_refused() {
    pairs().enter(&"1".repeat(6000)).sees("4 KB").enter("1 1").sees("| [A]   5 ");
}

#[test]
fn only_what_changed_is_repainted_and_mouse_motion_paints_nothing() {
    let mut terminal = pairs();
    terminal.sees("[Q] Quit").until("caret", |screen| !screen.hide_cursor());
    terminal.look(|output| output.bytes.clear());
    terminal.press(&"\x1b[<35;7;7M".repeat(50)).press("3").sees("Row (1-8): 3");
    assert!(terminal.look(|output| output.bytes.len()) < 40);

    terminal.until("caret", |screen| !screen.hide_cursor()).look(|output| output.bytes.clear());
    terminal.enter(" 3").sees("Row 3, column 3");
    let sent = terminal.look(|output| String::from_utf8_lossy(&output.bytes).into_owned());
    assert!(
        !sent.contains("\x1b[2J") && !sent.contains(['|', '+']) && !sent.contains(" 5 "),
        "{sent:?}"
    );
}

#[test]
fn pieces_in_play_are_red_unless_no_color_is_set() {
    let mut coloured = pairs();
    let (row, column) = coloured.enter("1 1/1 2").find("[A]  [F]");
    let cell = |offset| {
        coloured.look(|output| output.parser.screen().cell(row, column + offset).unwrap().clone())
    };
    assert_eq!([1, 6].map(|letter| cell(letter).fgcolor()), [vt100::Color::Idx(88); 2]);
    assert_ne!(cell(1).bgcolor(), cell(6).bgcolor());

    let mut terminal = start("NO_COLOR=1 --trials 2", "Main Menu");
    let (row, column) = terminal.enter("1/1 1/1 2/1 3").press(UP).find("| 1  1 [E]");
    terminal.until("cursor and warning", |screen| {
        screen.cell(row, column + 1).unwrap().inverse()
            && screen.cell(row, column + 4).unwrap().underline()
    });
    let is_coloured =
        |cell: &vt100::Cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2];
    terminal.look(|output| {
        assert!(
            !(0..24 * 80)
                .filter_map(|at| output.parser.screen().cell(at / 80, at % 80))
                .any(is_coloured)
        );
    });
}

#[test]
fn a_dumb_terminal_or_the_plain_flag_gets_no_escape_codes() {
    for mut terminal in [start("TERM=dumb", "Option"), start("--plain", "Option")] {
        terminal.sees("Option (1-5): ").enter("1/1 1").sees("[A]").press("\x04");
        assert_eq!(terminal.status(), 0);
        assert!(terminal.look(|output| !output.bytes.contains(&0x1b)));
    }
}

#[test]
fn the_clock_runs_through_alt_bracket_and_ends_the_game_with_no_key_pressed() {
    let home = Home::new();
    timed(&home, 3000, "").press("\x1b[").sees("Time left: 1 s").sees("You lose.  Ran out of time");
}

#[test]
fn after_alt_bracket_typing_recovers_and_ctrl_c_leaves() {
    let mut terminal = start("baseball --clock off", "Option");
    terminal.enter("3").sees("Pitch").press("\x1b[").settle().enter("345").sees("345: 0 strikes");
    assert_eq!(terminal.press("\x1b[345\x03").status(), 130);
}

#[test]
fn the_mouse_is_released_where_a_code_is_to_be_pasted() {
    let captured =
        |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let mut terminal = start("", "Main Menu");
    terminal.until("capture", captured).enter("3/5").until("release", |screen| !captured(screen));
}

#[test]
fn half_a_pitch_and_a_late_enter_do_not_skip_the_result() {
    let (home, plain_home) = (Home::new(), Home::new());
    let mut terminal = timed(&home, 2500, "");
    terminal.press("18").sees("You lose").press("4\rx").sees("Next: x");
    let mut plain = timed(&plain_home, 2500, "--plain");
    plain.press("18").sees("Option (1-4): ").enter("3").sees("too late").is_restored();
}

#[test]
fn any_resize_says_what_it_needs_and_keeps_the_game() {
    let mut terminal = pairs();
    terminal.enter("1 1").sees("[A]");
    terminal.resize(1, 1).until("one letter", |screen| screen.contents().trim() == "N");
    terminal.resize(20, 6).sees("Needs 32x12");
    terminal
        .resize(480, 154)
        .sees("|      [A]      ")
        .resize(80, 24)
        .enter("1 2")
        .sees("| [A]  [F]   5 ");
}

#[test]
fn the_largest_board_its_review_and_the_help_are_usable_at_80x24() {
    let mut terminal = start("--size 16", "Main Menu");
    terminal
        .enter("1/16 16/1 2")
        .sees(" 1 | 5 [")
        .sees("16 | 5 ")
        .sees("Row (1-16):")
        .sees("[Q] Quit");
    terminal.enter("q/y/r/1").sees("Turn 1 of 1").sees("16 | . ");
    terminal
        .settle()
        .enter("")
        .settle()
        .enter("/?")
        .sees("Every piece hides a letter")
        .enter("m")
        .sees("ends your streak");
}

#[test]
fn the_terminal_is_restored_after_exit_ctrl_c_and_sigterm() {
    type Leave = fn(&mut Terminal) -> &mut Terminal;
    let ways: [(Leave, u32); 3] =
        [(|t| t.enter("5/y"), 0), (|t| t.press("\x03"), 130), (|t| t.signal(Signal::TERM), 143)];
    for (leave, status) in ways {
        let mut terminal = start("", "Main Menu");
        assert_eq!(leave(&mut terminal).status(), status);
        terminal.is_restored();
    }
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be made to panic")]
fn the_terminal_is_restored_after_a_panic() {
    let mut terminal = start("", "Main Menu");
    assert_ne!(terminal.press("\x1b[24~").status(), 0);
    terminal.is_restored().sees("F12 was pressed");
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_a_repaint_with_the_time_kept() {
    let mut home = Home::new();
    home.leave_time(20_000);
    home.program = vec!["sh".into(), "-i".into()];
    let mut shell = Terminal::start(&home, "");
    shell.press(&format!("'{PROGRAM}' --code {BASEBALL_CODE}\r")).sees("Time left:");
    shell.press("\x1a").sees("Stopped").enter("echo $((6 * 7))ok").sees("42ok");
    assert!(!shell.look(|output| output.parser.screen().alternate_screen()));
    home.program = vec![PROGRAM.into()];
    let seconds = time_saved(&home).div_ceil(1000);
    sleep(Duration::from_millis(1500));
    shell
        .enter("fg")
        .sees("Paused")
        .sees(&format!("Time left: {seconds} s"))
        .enter("")
        .sees("5     6     7");
    shell.press("\x03");
}

#[test]
fn a_suspended_console_ends_when_its_job_is_killed() {
    let mut home = Home::new();
    home.program = vec!["bash".into(), "--norc".into(), "-i".into()];
    let mut shell = Terminal::start(&home, "");
    shell.press(&format!("'{PROGRAM}'\r")).sees("Main Menu");
    shell
        .press("\x1a")
        .sees("Stopped")
        .enter("kill %1; while kill -0 %1; do sleep 0.1; done; echo $((6 * 7))ok");
    shell.sees("42ok");
}

#[test]
fn a_stopped_process_loses_no_time() {
    for (flags, crossed_out, won) in
        [("", "-1-", "You win"), ("--plain", "Crossed out", "Luck saved you")]
    {
        let home = Home::new();
        let mut terminal = timed(&home, 3000, flags);
        terminal.enter("x1").sees(crossed_out).signal(Signal::STOP);
        sleep(Duration::from_millis(3200));
        terminal.signal(Signal::CONT).enter(SECRET).sees(won);
    }
}

#[test]
fn the_process_ends_when_its_window_closes_with_or_without_sighup() {
    for controlling in [true, false] {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = command(&Home::new(), "--seed 1");
        command.set_controlling_tty(controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(pair);
        let ended = (0..100).any(|_| {
            sleep(Duration::from_millis(50));
            child.try_wait().unwrap().is_some()
        });
        if !ended {
            child.kill().unwrap();
        }
        assert!(ended, "it outlived its terminal");
    }
}

#[test]
fn the_computers_turn_is_played_at_its_pace_with_no_key_pressed() {
    let mut terminal = start("--versus novice --letters A-Z", "Your turn");
    terminal.enter("1 1/1 2").sees("Computer's turn").sees("Row 1, column 2: ");
    let letters_up = |screen: &vt100::Screen| {
        screen
            .contents()
            .lines()
            .filter_map(|line| line.split('|').nth(1))
            .map(|row| row.matches('[').count())
            .sum::<usize>()
    };
    terminal.until("its first pick alone", |screen| letters_up(screen) == 1).sees("Computer: Row ");
    terminal.sees("Your turn").until("its miss left up", |screen| letters_up(screen) == 2);
}

#[test]
fn pieces_grow_with_the_window_and_a_click_anywhere_on_one_turns_it() {
    let mut terminal = Terminal::start(&Home::new(), "--seed 1");
    terminal.enter("1").sees("Row (1-8)").resize(120, 30);
    let (row, column) = terminal.find(" 1 |   5      5   ");
    terminal.click(row - 1, column + 11).sees(" 1 |   5     [F]  ");
    terminal.sees(&format!("+{}+", "-".repeat(56)));
}

#[test]
fn a_terminal_of_16_colours_is_sent_no_others() {
    let mut terminal = start("TERM=xterm", "Main Menu");
    let (row, column) = terminal.enter("1/1 1").find("[A]");
    let cell = terminal.look(|output| output.parser.screen().cell(row, column).unwrap().clone());
    assert_eq!([cell.fgcolor(), cell.bgcolor()], [1, 15].map(vt100::Color::Idx));
    assert!(terminal.look(|output| !output.bytes.windows(3).any(|code| code == b";5;")));
}

#[test]
fn a_start_is_at_the_main_menu_whichever_game_was_played_last() {
    let home = Home::new();
    home.leave_time(20_000);
    let mut terminal = Terminal::start(&home, "");
    terminal.sees("Welcome to Match Pair!").sees("Main Menu").enter("c").sees("inning 2/10");
}

#[test]
fn pasted_lines_go_to_the_prompt_and_lose_no_game() {
    let mut terminal = pairs();
    terminal.until("bracketed paste", vt100::Screen::bracketed_paste);
    terminal.press("\x1b[200~1 1\rq\ry\r\x1b[201~").sees("Row (1-8): 1 1 q y");
}

#[test]
fn a_terminal_is_shown_only_the_scripts_that_it_can_draw() {
    for variable in ["TERM=linux", "LANG=C"] {
        let mut terminal = start(variable, "[G] Language");
        terminal.enter("g").sees("[2] Korean").enter("2").sees("--lang");
        assert!(terminal.look(|output| output.bytes.is_ascii()));
    }
}

#[test]
fn colorterm_does_not_take_away_the_colours_that_term_promises() {
    let terminal = start("COLORTERM=1", "Main Menu");
    assert!(terminal.look(|output| String::from_utf8_lossy(&output.bytes).contains("48;5;")));
}
