//! How often the coach is exact, for a player on Normal who always pitches a number that fits.
//!
//! ```sh
//! cargo run --release --example exactness
//! ```

use matchpair_core::baseball::{Digits, Game, Review, Rules};
use matchpair_core::{Seeds, solver};

const GAMES: usize = 500;

fn main() {
    for &digits in Digits::ALL {
        let (mut hints, mut rows) = (Vec::new(), Vec::new());
        let (mut seeds, mut chance) = (Seeds::new(1), 1);
        for _ in 0..GAMES {
            let mut game = Game::new(Rules { digits, ..Rules::default() }, seeds.draw());
            while game.outcome().is_none() {
                let clues = game.clues();
                hints.push(solver::solve(clues, Some(game.innings_left())).exact.is_some());
                chance = chance * 48_271 % 2_147_483_647;
                let pitch = clues.candidates()[chance % clues.candidates().len()];
                game.pitch(pitch).expect("a number that fits has not been thrown");
            }
            let review = Review::new(&game).expect("the game is over");
            rows.extend(review.innings.iter().map(|inning| inning.exact));
        }
        let [hints, rows] = [hints, rows].map(|all| {
            100.0 * all.iter().filter(|&&exact| exact).count() as f64 / all.len() as f64
        });
        println!("{} digits: {hints:.1}% of hints, {rows:.1}% of review rows", digits.count());
    }
}
