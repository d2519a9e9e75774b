//! How the computer's opponents fare against one another, in seeded matches that each side starts
//! in turn.
//!
//! ```sh
//! cargo run --release --example opponents
//! ```

use matchpair_core::versus::{self, Duel, PairsMatch, Side, Strength, Verdict};
use matchpair_core::{Seeds, baseball, pairs};

const MATCHES: usize = 2000;
const STRENGTHS: [Strength; 3] = [Strength::Novice, Strength::Regular, Strength::Perfect];

type Play = fn([Strength; 2], Side, &mut Seeds) -> Verdict;

fn match_pair(strengths: [Strength; 2], starter: Side, seeds: &mut Seeds) -> Verdict {
    let seed = seeds.draw();
    let mut play = PairsMatch::new(pairs::Rules::default(), seed, starter);
    loop {
        if let Some(verdict) = play.verdict() {
            return verdict;
        }
        let (game, strength) = (play.game(), strengths[play.turn() as usize]);
        let pos = versus::choose_piece(strength.span(), &game.board(), game.turned(), seed);
        play.flip(pos.expect("a piece is left")).expect("it is face down");
    }
}

fn duel(strengths: [Strength; 2], starter: Side, seeds: &mut Seeds) -> Verdict {
    let (rules, deal, chances) =
        (baseball::Rules::default(), seeds.draw(), [seeds.draw(), seeds.draw()]);
    let secrets = Side::BOTH.map(|side| versus::dealt_secret(rules, deal, side));
    let mut duel = Duel::new(rules, secrets, starter).expect("the secrets fit the rules");
    loop {
        if let Some(verdict) = duel.verdict() {
            return verdict;
        }
        let (side, game) = (duel.turn() as usize, duel.game(duel.turn()));
        let pitch =
            versus::choose_pitch(strengths[side], game.clues(), game.innings_left(), chances[side]);
        duel.pitch(pitch).expect("it is a new pitch");
    }
}

fn main() {
    for (name, play) in [("Match Pair, Classic", match_pair as Play), ("Duel, Normal", duel)] {
        println!(
            "| {name} | Against Novice | Against Regular | Against Perfect |\n|---|--:|--:|--:|"
        );
        for ours in STRENGTHS {
            let cell = |theirs| {
                let mut seeds = Seeds::new(1);
                let verdicts: Vec<_> = (0..MATCHES)
                    .map(|index| play([ours, theirs], Side::BOTH[index % 2], &mut seeds))
                    .collect();
                let share = |wanted| {
                    100.0 * verdicts.iter().filter(|&&verdict| verdict == wanted).count() as f64
                        / MATCHES as f64
                };
                format!(
                    "{:.0}% won, {:.0}% drawn",
                    share(Verdict::Win(Side::One)),
                    share(Verdict::Draw)
                )
            };
            println!("| {ours:?} | {} |", STRENGTHS.map(cell).join(" | "));
        }
        println!();
    }
}
