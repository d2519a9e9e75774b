//! The solver and the review. `docs/performance.md` has the figures.

use matchpair_core::baseball::{Digits, Game, Guess, Level, Review, Rules};
use matchpair_core::{Seeds, solver};

fn main() {
    divan::main();
}

/// A game on Easy after these pitches, which are parted by spaces.
fn after(pitches: &str, digits: Digits) -> Game {
    let rules = Rules { level: Level::Easy, digits, ..Rules::default() };
    let mut game = Game::new(rules, Seeds::new(1).draw());
    for pitch in pitches.split_whitespace() {
        game.pitch(Guess::parse(pitch, digits).unwrap()).unwrap();
    }
    game
}

#[divan::bench(args = [None, Some(6), Some(5)], sample_count = 20)]
fn whole_game_with_innings(bencher: divan::Bencher, innings: Option<usize>) {
    let game = after("", Digits::Three);
    bencher.bench(|| solver::prove(game.clues(), innings, &mut |_| ()));
}

/// The most candidates that an opening can leave, with too few innings for the book's strategy.
#[divan::bench(sample_count = 20)]
fn four_digit_estimate(bencher: divan::Bencher) {
    let game = after("0123", Digits::Four);
    assert_eq!(game.clues().candidates().len(), 1440);
    bencher.bench(|| solver::solve(game.clues(), Some(5)));
}

/// Pitches that teach little leave many large positions to judge.
#[divan::bench(args = ["012 201 021 013 014 015", "0123 1230 2301 3012 0124 0126"], sample_count = 10)]
fn review_of_poor_play(bencher: divan::Bencher, pitches: &str) {
    let mut game =
        after(pitches, if pitches.find(' ') == Some(3) { Digits::Three } else { Digits::Four });
    game.quit();
    bencher.bench(|| Review::new(&game));
}
