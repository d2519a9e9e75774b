//! How often each Match Pair preset is won by a player who remembers only the last few pieces.
//!
//! ```sh
//! cargo run --release --example win_rates
//! ```

use matchpair_core::pairs::{Game, Preset};
use matchpair_core::versus::choose_piece;
use matchpair_core::{Outcome, Seeds};

const DEALS: usize = 10_000;
const SPANS: [usize; 9] = [0, 1, 2, 3, 4, 6, 8, 12, 20];

fn wins(preset: Preset, span: usize) -> usize {
    let mut seeds = Seeds::new(1);
    let is_won = |_: &usize| {
        let seed = seeds.draw();
        let mut game = Game::new(preset.rules(), seed);
        while game.outcome().is_none() {
            let pos = choose_piece(span, &game.board(), game.turned(), seed);
            game.flip(pos.expect("a piece is left")).expect("it is face down");
        }
        game.outcome() == Some(Outcome::Won)
    };
    (0..DEALS).filter(is_won).count()
}

fn main() {
    println!("| Pieces remembered | {} |", SPANS.map(|span| span.to_string()).join(" | "));
    println!("|---{}|", "|--:".repeat(SPANS.len()));
    for &preset in Preset::ALL {
        let rate = |span| format!("{:.1}%", 100.0 * wins(preset, span) as f64 / DEALS as f64);
        println!("| {} | {} |", preset.name(), SPANS.map(rate).join(" | "));
    }
}
