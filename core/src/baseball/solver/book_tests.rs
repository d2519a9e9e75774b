//! Writes the book, and proves a sample of it again.

use std::collections::BTreeMap;

use super::book::{self, MOST_CLUES, Standard};
use super::cost::{Cost, LOSS, UNBOUNDED};
use super::search::{EVERY_PITCH, Search};
use super::space::Space;
use crate::baseball::clues::{Clue, Clues};
use crate::baseball::guess::{Guess, Score};
use crate::baseball::rules::{Digits, Level, Rules};
use crate::random::Random;

const NO_CAP: u32 = 30;

/// The work that a browser does in about ten milliseconds.
fn quick(digits: Digits) -> u64 {
    match digits {
        Digits::Three => 400_000,
        Digits::Four => 2_000_000,
    }
}

/// The best pitch and its cost, if that is below `limit`; and the work that it took.
fn search(clues: &Clues, innings: u32, limit: Cost) -> (Option<(Guess, Cost)>, u64) {
    let space = Space::new(clues);
    let mut no_progress = |_| ();
    let mut search = Search::new(&space, u64::MAX, &mut no_progress);
    let found = search.best_below(innings, EVERY_PITCH, limit).unwrap();
    (found.map(|(pitch, cost)| (space.guess(pitch), cost)), u64::MAX - search.work_left)
}

/// A position from its name. One with no zero begins with 1.
fn position(name: &str) -> Clues {
    let digits = if name.find('=') == Some(3) { Digits::Three } else { Digits::Four };
    let mut clues =
        if name.starts_with('0') { Clues::new(digits) } else { Clues::without_zero(digits) };
    for (pitch, score) in name.split(',').map(|clue| clue.split_once('=').unwrap()) {
        let [strikes, balls] = [0, 2].map(|index| score.as_bytes()[index] - b'0');
        clues
            .push(Clue {
                pitch: Guess::parse(pitch, digits).unwrap(),
                score: Score { strikes, balls },
            })
            .unwrap();
    }
    clues
}

/// The name of each position that is up to [`MOST_CLUES`] pitches from `start`.
fn names(start: Clues) -> Vec<String> {
    let (mut names, mut latest) = (Vec::new(), vec![start]);
    for _ in 0..MOST_CLUES {
        let mut next = BTreeMap::new();
        for clues in &latest {
            let space = Space::new(clues);
            for pitch in super::symmetry::distinct_pitches(&space, &space.secrets()) {
                for part in clues.after(space.guess(pitch)) {
                    next.extend(Standard::of(&part).map(|standard| (standard.name, part)));
                }
            }
        }
        next.retain(|name, _| !names.contains(name));
        names.extend(next.keys().cloned());
        latest = next.into_values().collect();
    }
    names
}

fn lines(name: &str) -> Vec<String> {
    let clues = position(name);
    let digits = clues.length().of_a_game().unwrap();
    let line = |innings: String, (best, cost): (Guess, Cost)| {
        format!("{name} {innings} {best} {} {}", cost / LOSS, cost % LOSS)
    };
    let (uncapped, work) = search(&clues, NO_CAP, UNBOUNDED);
    if work < quick(digits) || clues.candidates().len() < book::FEWEST_CANDIDATES {
        return Vec::new();
    }
    // The shallowest of the best strategies is stored, as it fits the most games.
    let fits = |innings| Some((innings, search(&clues, innings, uncapped?.1 + 1).0?));
    let (needed, best) = (1..).find_map(fits).unwrap();
    let mut lines = vec![line(format!("{needed}+"), best)];
    let on_hard =
        Rules { level: Level::Hard, digits, ..Rules::default() }.innings() - clues.list().len();
    let fewest = if digits == Digits::Three { 1 } else { on_hard as u32 };
    for innings in fewest..needed {
        let (capped, work) = search(&clues, innings, UNBOUNDED);
        lines.extend(
            capped.filter(|_| work >= quick(digits)).map(|best| line(innings.to_string(), best)),
        );
    }
    lines
}

#[test]
#[ignore = "scripts/book runs this"]
fn write_the_book() {
    let starts =
        [Clues::new(Digits::Three), Clues::new(Digits::Four), Clues::without_zero(Digits::Four)];
    let lines = starts.into_iter().flat_map(names).flat_map(|name| lines(&name));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/baseball/solver/book.txt");
    std::fs::write(path, lines.map(|line| line + "\n").collect::<String>()).unwrap();
}

#[test]
fn a_seeded_sample_of_the_book_is_proved_again() {
    let mut lines: Vec<&str> = include_str!("book.txt").lines().collect();
    Random::new(1).shuffle(&mut lines);
    // The largest take seconds each. Following the hints adds those up to the published total.
    let positions = lines.iter().map(|line| (position(line.split(' ').next().unwrap()), line));
    let sample: Vec<_> =
        positions.filter(|(clues, _)| clues.candidates().len() <= 500).take(20).collect();
    assert_eq!(sample.len(), 20);
    for (clues, line) in sample {
        let innings = line.split([' ', '+']).nth(1).unwrap().parse().unwrap();
        for innings in [Some(innings), line.contains('+').then_some(NO_CAP)].into_iter().flatten() {
            let proved = search(&clues, innings, UNBOUNDED).0.map(|(_, cost)| cost);
            assert_eq!(book::look_up(&clues, innings).map(|(_, cost)| cost), proved, "{line}");
        }
    }
}
