//! The rules, the codes and the coach, through the public interface.

mod baseball;
mod codes;
mod insights;
mod ladder;
mod links;
mod locks;
mod no_zero;
mod pairs;
mod review;
mod solver;
mod versus;

use matchpair_core::baseball::{Digits, Guess};
use matchpair_core::{Seed, Seeds};
use proptest::test_runner::{Config, RngSeed};

fn seed(number: u64) -> Seed {
    Seeds::new(number).draw()
}

fn guess(text: &str) -> Guess {
    Guess::parse(text, if text.len() == 3 { Digits::Three } else { Digits::Four }).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
