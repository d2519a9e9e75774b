//! The ways of timing the program that the budgets and the comparison share.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use matchpair_core::{GameCode, GameRules, Seeds, baseball};
use portable_pty::native_pty_system;
use serde_json::json;

use crate::program::*;
use crate::terminal::{command, size};

pub(crate) const STARTS: usize = 1000;
pub(crate) const GAMES: usize = 200;

/// An export of so many `records`, which have this `end`, and so many unfinished `games`.
pub(crate) fn export(records: u64, end: &str, games: u64) -> String {
    let (rules, mut seeds) = (GameRules::Baseball(baseball::Rules::default()), Seeds::new(1));
    let mut code = || GameCode { rules, seed: seeds.draw() }.to_string();
    let record = |at| json!({ "code": code(), "at": at, "end": end, "score": 5, "skill": 90 });
    let records = Vec::from_iter((0..records).map(record));
    let games =
        Vec::from_iter((0..games).map(|_| json!({ "code": code(), "at": 1, "origin": "code" })));
    json!({ "format": "matchpair", "version": 1, "records": records, "games": games }).to_string()
}

pub(crate) fn with_records(count: u64, program: &str) -> Home {
    let mut home = Home::new();
    home.program = vec![program.into()];
    home.import(export(count, "won", 0)).prints("Imported");
    home.run("", "1/q/y").prints("You lose");
    home
}

pub(crate) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// From the spawn to the end, with nothing to read: for matchpair, a little past the first menu.
pub(crate) fn time_piped(home: &Home) -> Duration {
    let mut command = home.command("");
    command.env_clear().env("MATCHPAIR_HOME", home.path()).stdin(Stdio::null());
    let start = Instant::now();
    command.output().unwrap();
    start.elapsed()
}

/// From the spawn to the prompt of the first menu, or to the end of a program that has none.
pub(crate) fn time_in_terminal(home: &Home) -> Duration {
    let pty = native_pty_system().openpty(size(80, 24)).unwrap();
    let path = pty.master.tty_name().unwrap();
    let tty = || File::options().read(true).write(true).open(&path).unwrap();
    let mut command = home.command("");
    command.env_clear().env("MATCHPAIR_HOME", home.path()).stdin(tty()).stdout(tty());
    let (mut reader, mut shown, mut buffer) =
        (pty.master.try_clone_reader().unwrap(), Vec::<u8>::new(), [0; 8192]);
    drop(pty.slave);
    let start = Instant::now();
    let _program = Dialogue(command.spawn().unwrap());
    drop(command);
    while let Ok(length @ 1..) = reader.read(&mut buffer) {
        shown.extend(&buffer[..length]);
        if shown.windows(6).any(|text| text == b"Option") {
            break;
        }
    }
    start.elapsed()
}

/// Starts a game and gives it up. The times are of a saved move, a hint, and the move that ends it.
pub(crate) fn time_a_game(game: &mut Dialogue) -> [Duration; 3] {
    let mut answer = |line: &str, prompt: &str| {
        let start = Instant::now();
        game.send(line).until(prompt);
        start.elapsed()
    };
    answer("1\n", "Row (1-8): ");
    let (flip, hint) = (answer("1 1\n", "Row (1-8): "), answer("h\n", "Row (1-8): "));
    answer("q\n", "(y/n): ");
    [flip, hint, answer("y\n", "Option (1-5): ")]
}

/// Starts a game in a terminal of 200x60. Each time is from the Enter that makes one of the `picks`
/// until the last byte of its repaint has been read.
pub(crate) fn time_repaints(arguments: &str, picks: &[String]) -> Vec<Duration> {
    const SHOW_CARET: &[u8] = b"\x1b[?25h";
    let (home, pty) = (Home::new(), native_pty_system().openpty(size(200, 60)).unwrap());
    let mut program = pty.slave.spawn_command(command(&home, arguments)).unwrap();
    let (mut reader, mut writer) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut press = |key: &[u8]| {
        let (start, mut shown, mut buffer) = (Instant::now(), Vec::new(), [0; 8192]);
        writer.write_all(key).unwrap();
        while !shown.ends_with(SHOW_CARET) {
            let length = reader.read(&mut buffer).unwrap();
            assert!(length > 0, "the program has ended");
            shown.extend(&buffer[..length]);
        }
        start.elapsed()
    };
    press(b"");
    let mut enter = |line: &str| {
        line.bytes().for_each(|key| _ = press(&[key]));
        press(b"\r")
    };
    enter("1");
    let times = picks.iter().map(|pick| enter(pick)).collect();
    program.kill().unwrap();
    program.wait().unwrap();
    times
}
