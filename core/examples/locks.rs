//! How long the coach's explanations of locks are, by grade and for locks of no grade.
//!
//! ```sh
//! cargo run --release --example locks
//! ```

use matchpair_core::baseball::Digits;
use matchpair_core::internal::{Inference, Lock, LockGrade, Pattern, insights};
use matchpair_core::{Seed, Seeds};

const LOCKS: usize = 1000;

/// A supposition takes a sentence to state, and one for each link of its chain.
fn sentences(part: &Inference) -> usize {
    match &part.pattern {
        Pattern::Supposing { chain, .. } | Pattern::TwoCases { chain, .. } => 2 + chain.len(),
        _ => 1,
    }
}

fn row(name: &str, deal: &dyn Fn(Seed) -> Lock) {
    let mut seeds = Seeds::new(1);
    let [mut clues, mut told, mut said, mut tried] = [0; 4];
    for lock in (0..LOCKS).map(|_| deal(seeds.draw())) {
        let insights = insights(&lock.clues, &[]);
        let parts = || insights.iter().flat_map(|insight| &insight.parts);
        clues += lock.clues.list().len();
        told += insights.len();
        said += parts().map(sentences).sum::<usize>();
        tried += usize::from(parts().any(|part| matches!(part.pattern, Pattern::Trying(_))));
    }
    let [clues, told, said] = [clues, told, said].map(|total| total as f64 / LOCKS as f64);
    println!("| {name} | {clues:.1} | {told:.1} | {said:.1} | {tried} |");
}

fn main() {
    println!("| Locks | Clues | Insights | Sentences of reasoning | Locks that need trying |");
    println!("|---|--:|--:|--:|--:|");
    for grade in LockGrade::ALL {
        row(&format!("Grade {}", grade.number()), &|seed| Lock::new(grade, seed));
    }
    for &digits in Digits::ALL {
        row(&format!("Any, of {} digits", digits.count()), &|seed| Lock::ungraded(digits, seed));
    }
}
