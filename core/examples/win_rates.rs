//! How often each Match Pair preset is won by a player who remembers only the last few pieces.
//!
//! ```sh
//! cargo run --release --example win_rates
//! ```

use std::collections::VecDeque;

use matchpair_core::pairs::{Flip, Game, Piece, Pos, Preset};
use matchpair_core::{Outcome, Seeds};

const DEALS: usize = 10_000;
const SPANS: [usize; 9] = [0, 1, 2, 3, 4, 6, 8, 12, 20];

struct Player {
    span: usize,
    /// The most recently seen comes last.
    remembered: VecDeque<Piece>,
}

impl Player {
    fn partner(&self, piece: Piece) -> Option<Pos> {
        let matches = |other: &&Piece| other.letter == piece.letter && other.pos != piece.pos;
        self.remembered.iter().find(matches).map(|other| other.pos)
    }

    /// A remembered match, or else the first unremembered piece with the most trials left.
    fn choose(&self, game: &Game) -> Pos {
        let known = match game.face_up() {
            Some(first) => self.partner(first),
            None => self.remembered.iter().find_map(|&piece| self.partner(piece)),
        };
        let is_up = |pos| game.face_up().is_some_and(|first| first.pos == pos);
        let is_remembered = |pos| self.remembered.iter().any(|piece| piece.pos == pos);
        let choices = game.rules().size.positions().filter(|&pos| !is_up(pos));
        let risk = |&pos: &Pos| {
            let trials = game.trials_left(pos);
            (trials.is_none(), is_remembered(pos), std::cmp::Reverse(trials))
        };
        known.or_else(|| choices.min_by_key(risk)).expect("an unfinished game has two pieces")
    }

    fn see(&mut self, flip: Flip) {
        let (Flip::Match(first, second) | Flip::Miss(first, second)) = flip else { return };
        self.remembered.retain(|piece| ![first, second].contains(piece));
        if let Flip::Miss(..) = flip {
            self.remembered.extend([first, second]);
        }
        self.remembered.drain(..self.remembered.len().saturating_sub(self.span));
    }
}

fn wins(preset: Preset, span: usize) -> usize {
    let mut seeds = Seeds::new(1);
    let is_won = |_: &usize| {
        let mut game = Game::new(preset.rules(), seeds.draw());
        let mut player = Player { span, remembered: VecDeque::new() };
        while game.outcome().is_none() {
            player
                .see(game.flip(player.choose(&game)).expect("the player picks a face-down piece"));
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
