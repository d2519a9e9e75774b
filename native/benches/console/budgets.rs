//! Measures the console against its budgets.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use matchpair_core::pairs::{Rules, Size};
use matchpair_core::{GameCode, GameRules, Seeds};

use crate::program::*;
use crate::terminal::Terminal;
use crate::timing::{export, *};

pub(crate) fn report() {
    let homes = [10, 10_000].map(|count| with_records(count, PROGRAM));
    start_up(&homes);
    moves(&homes);
    repaints();
    memory_and_wake_ups(&homes[1]);
    imports();
}

/// Each should take twice as long at twice the size.
fn imports() {
    for size in [1, 2] {
        for (name, end, records, games) in [
            ("known", "won", size * 100_000, size * 2000),
            ("unknown", "adjourned", size * 20_000, 0),
        ] {
            let (home, file) = (Home::new(), export(records, end, games));
            assert_eq!(home.import(&*file).status, 0);
            let start = Instant::now();
            assert_eq!(home.import(file).status, 0);
            let time = start.elapsed();
            println!("Importing again {records} {name} records and {games} games: {time:.2?}");
        }
    }
}

fn start_up(homes: &[Home; 2]) {
    let mut empty = Home::new();
    let (source, program) = (empty.path().join("empty.rs"), empty.path().join("empty"));
    fs::write(&source, "fn main() {}").unwrap();
    let built = Command::new("rustc").arg("-O").arg(source).arg("-o").arg(&program).status();
    assert!(built.unwrap().success());
    empty.program = vec![program.display().to_string()];

    for (name, time) in [("piped", time_piped as fn(&Home) -> _), ("full-screen", time_in_terminal)]
    {
        // In turn, so that all three meet the same noise.
        let rounds: Vec<_> =
            (0..STARTS).map(|_| [&empty, &homes[0], &homes[1]].map(time)).collect();
        let [empty, few, many] =
            [0, 1, 2].map(|which| median(rounds.iter().map(|round| round[which]).collect()));
        let [few, many] =
            [few, many].map(|time| format!("{time:.2?} ({:.2}x)", time.div_duration_f64(empty)));
        println!(
            "Start, {name}: empty program {empty:.2?}, 10 records {few}, 10,000 records {many}"
        );
    }
}

fn moves(homes: &[Home; 2]) {
    for (records, home) in ["10", "10,000"].iter().zip(homes) {
        let mut game = Dialogue::start(home, "");
        game.until("Option (1-5): ");
        let times = (0..GAMES).map(|_| time_a_game(&mut game));
        let (flips, ends) = times.map(|[flip, _, end]| (flip, end)).unzip();
        let (flip, end) = (median(flips), median(ends));
        println!("A saved move, {records} records: {flip:.2?}; one that ends the game: {end:.2?}");
    }
}

fn repaints() {
    let rules = Rules { size: Size::new(16, 16).unwrap(), ..Rules::default() };
    let games = (0..5).map(|_| time_repaints("--seed 1 --size 16", &winning_picks(rules)));
    let mut times = Vec::from_iter(games.flatten());
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("A move on 16x16 at 200x60, key to screen: {median:.2?}; 99th percentile {slow:.2?}");
}

fn memory_and_wake_ups(home: &Home) {
    let rules = Rules { size: Size::new(16, 16).unwrap(), ..Rules::default() };
    let code = GameCode { rules: GameRules::Pairs(rules), seed: Seeds::new(1).draw() };
    let mut terminal = Terminal::start(home, &format!("--code {code}"));
    terminal.sees("Row (1-16):").enter(&winning_picks(rules).join("/")).sees("You win");
    terminal.enter("t").sees("1 played").enter("/q/3/6").sees("Statistics ***");
    sleep(Duration::from_secs(1));

    let process = format!("/proc/{}", terminal.pid());
    let switches = || -> u64 {
        let threads = fs::read_dir(format!("{process}/task")).unwrap();
        threads
            .map(|thread| {
                status_figure(thread.unwrap().path().join("status"), "voluntary_ctxt_switches")
            })
            .sum()
    };
    let before = switches();
    sleep(Duration::from_secs(5));
    println!("Wake-ups in 5 idle seconds: {}", switches() - before);
    let peak = status_figure(format!("{process}/status"), "VmHWM");
    println!("Peak memory over a 16x16 game and the statistics of 10,000: {peak} KB");
}
