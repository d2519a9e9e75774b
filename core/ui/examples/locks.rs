//! How long the coach's explanations of locks are in English, by grade and for locks of no grade.
//! With a number, it prints that many of each kind instead.
//!
//! ```sh
//! cargo run --release --example locks
//! ```

use matchpair_core::baseball::insights::{self, Insight, Reason, Technique};
use matchpair_core::baseball::{Digits, Lock, LockGrade};
use matchpair_core::{Seed, Seeds};
use matchpair_ui::words::Words;

const LOCKS: usize = 1000;

fn explained(
    count: usize,
    hardest: Technique,
    deal: &dyn Fn(Seed) -> Lock,
) -> Vec<(Lock, Vec<Insight>)> {
    let mut seeds = Seeds::new(1);
    let explain = |lock: Lock| (lock.clone(), insights::explain(lock.clues(), &[], hardest));
    (0..count).map(|_| explain(deal(seeds.draw()))).collect()
}

fn print_row(name: &str, locks: &[(Lock, Vec<Insight>)]) {
    let steps = || locks.iter().flat_map(|(_, steps)| steps);
    let words = || steps().map(|step| step.words().split_whitespace().count());
    let clues = locks.iter().map(|(lock, _)| lock.clues().list().len()).sum();
    let [clues, count, total] =
        [clues, steps().count(), words().sum()].map(|total| total as f64 / locks.len() as f64);
    let tried = steps().filter(|step| step.sentences()[0].reason == Reason::Trying).count();
    let longest = words().max().unwrap_or(0);
    println!("| {name} | {clues:.1} | {count:.1} | {total:.0} | {longest} | {tried} |");
}

fn print_in_full(name: &str, locks: &[(Lock, Vec<Insight>)]) {
    for (lock, steps) in locks {
        let clues = Vec::from_iter(lock.clues().list().iter().map(Words::words));
        println!("\n{name}: {}", clues.join(" "));
        (1..).zip(steps).for_each(|(number, step)| println!("{number:2}. {}", step.words()));
    }
}

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let print = if count.is_some() { print_in_full } else { print_row };
    if count.is_none() {
        println!("| Locks | Clues | Steps | Words | Longest step | Steps by trying |");
        println!("|---|--:|--:|--:|--:|--:|");
    }
    let count = count.unwrap_or(LOCKS);
    for grade in LockGrade::ALL {
        let locks = explained(count, grade.hardest(), &|seed| Lock::new(grade, seed));
        print(&format!("Grade {}", grade.number()), &locks);
    }
    for &digits in Digits::ALL {
        let locks = explained(count, Technique::Adding, &|seed| Lock::ungraded(digits, seed));
        print(&format!("Any, of {} digits", digits.count()), &locks);
    }
}
