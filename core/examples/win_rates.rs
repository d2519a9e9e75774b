//! How often each Match Pair preset and rung is won by a player who remembers only the last few pieces.
//!
//! ```sh
//! cargo run --release --example win_rates
//! ```

use matchpair_core::pairs::{Game, Preset, Rules, Rung};
use matchpair_core::versus::choose_piece;
use matchpair_core::{Outcome, Seeds};

const DEALS: usize = 10_000;
const SPANS: [usize; 9] = [0, 1, 2, 3, 4, 6, 8, 12, 20];

fn rate(rules: Rules, span: usize) -> String {
    let mut seeds = Seeds::new(1);
    let is_won = |_: &usize| {
        let seed = seeds.draw();
        let mut game = Game::new(rules, seed);
        while game.outcome().is_none() {
            let pos = choose_piece(span, &game.board(), game.turned(), seed);
            game.flip(pos.expect("a piece is left")).expect("it is face down");
        }
        game.outcome() == Some(Outcome::Won)
    };
    format!("{:.1}%", 100.0 * (0..DEALS).filter(is_won).count() as f64 / DEALS as f64)
}

fn main() {
    println!("| Pieces remembered | {} |", SPANS.map(|span| span.to_string()).join(" | "));
    println!("|---{}|", "|--:".repeat(SPANS.len()));
    for &preset in Preset::ALL {
        println!(
            "| {} | {} |",
            format_args!("{preset:?}"),
            SPANS.map(|span| rate(preset.rules(), span)).join(" | ")
        );
    }

    println!(
        "\n| Rung | Board | Letters | Trials | Pieces held | Won | With one fewer | With one more |"
    );
    println!("|--:|---|---|--:|--:|--:|--:|--:|");
    for rung in Rung::all() {
        let (rules @ Rules { size, letters, trials }, held) = (rung.rules(), rung.pieces_held());
        let spans = [Some(held), held.checked_sub(1), Some(held + 1)];
        let rates =
            spans.map(|span| span.map_or(String::new(), |span| rate(rules, span))).join(" | ");
        println!("| {} | {size} | {letters} | {trials} | {held} | {rates} |", rung.number());
    }
}
