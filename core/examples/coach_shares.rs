//! How simple the coach's steps are, and how often it is exact, for a player on Normal who always
//! pitches a number that fits. Give a number of games to have their steps printed too.
//!
//! ```sh
//! cargo run --release --example coach_shares
//! ```

use matchpair_core::baseball::{Clock, Digits, Game, Review, Rules, Steps};
use matchpair_core::{Seeds, solver};

const GAMES: usize = 500;

#[derive(Default)]
struct Share {
    some: usize,
    all: usize,
}

impl Share {
    fn count(&mut self, is_one: bool) {
        (self.some, self.all) = (self.some + usize::from(is_one), self.all + 1);
    }
}

fn main() {
    let printed: usize = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(0);
    println!(
        "| Digits | Steps from two innings or fewer | Steps by supposing | Exact hints | Exact review rows |"
    );
    println!("|---|--:|--:|--:|--:|");
    for &digits in Digits::ALL {
        let [mut simple, mut supposed, mut hints, mut rows] = [(); 4].map(|()| Share::default());
        let (rules, mut seeds) =
            (Rules { digits, clock: Clock::Off, ..Rules::default() }, Seeds::new(1));
        let mut chance = 1;
        for number in 0..GAMES {
            let (mut game, mut given) = (Game::new(rules, seeds.draw()), Vec::new());
            while game.outcome().is_none() {
                let clues = game.clues();
                hints.count(solver::solve(clues, Some(game.innings_left())).exact.is_some());
                let steps: Vec<_> = Steps::new(clues).collect();
                for step in &steps {
                    simple.count(step.clues.len() <= 2);
                    supposed.count(step.text.starts_with("Suppose"));
                    if number < printed && !given.contains(&step.fact) {
                        println!("    {}", step.text);
                        given.push(step.fact.clone());
                    }
                }
                chance = chance * 48_271 % 2_147_483_647;
                let pitch = clues.candidates()[chance % clues.candidates().len()];
                let score = game.pitch(pitch).expect("a number that fits has not been thrown");
                if number < printed {
                    println!("{pitch}: {score}");
                }
            }
            Review::new(&game)
                .iter()
                .flat_map(|review| &review.innings)
                .for_each(|inning| rows.count(inning.exact));
        }
        let shares = [simple, supposed, hints, rows]
            .map(|share| format!("{:.1}%", 100.0 * share.some as f64 / share.all as f64));
        println!("| {} | {} |", digits.count(), shares.join(" | "));
    }
}
