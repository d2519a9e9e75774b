//! Number Baseball for two, in which each side pitches at the other's secret.

use super::sides::{Side, Verdict};
use crate::baseball::game::deal;
use crate::baseball::{Clues, Game, Guess, PitchError, Rules, Score};
use crate::outcome::Outcome;
use crate::random::Seed;

/// Number Baseball for two, with no clock. Both always get the same number of pitches.
#[derive(Clone, Debug)]
pub struct Duel {
    /// Each side's pitching at the other's secret.
    games: [Game; 2],
    starter: Side,
    verdict: Option<Verdict>,
}

/// The secret that a side is dealt if it does not choose one.
pub fn dealt_secret(rules: Rules, seed: Seed, side: Side) -> Guess {
    // The second side gets the secret that a game for one would have with this seed.
    let [two, one] = deal(Clues::before_play(rules).candidates(), seed);
    [one, two][side as usize]
}

impl Duel {
    /// The secrets are in the order of the sides. `None` if the rules do not allow one.
    pub fn new(rules: Rules, [one, two]: [Guess; 2], starter: Side) -> Option<Self> {
        Some(Self {
            games: [Game::untimed(rules, two)?, Game::untimed(rules, one)?],
            starter,
            verdict: None,
        })
    }

    /// Pitches for the side whose turn it is.
    pub fn pitch(&mut self, pitch: Guess) -> Result<Score, PitchError> {
        let score = self.games[self.turn() as usize].pitch(pitch)?;
        if self.turn() == self.starter && self.games.iter().any(|game| game.outcome().is_some()) {
            self.end(Verdict::by(
                self.games.each_ref().map(|game| (game.outcome() == Some(Outcome::Won)).into()),
            ));
        }
        Ok(score)
    }

    /// Has `side` give up, unless the duel is over.
    pub fn resign(&mut self, side: Side) {
        self.end(Verdict::Win(side.other()));
    }

    fn end(&mut self, verdict: Verdict) {
        self.verdict.get_or_insert(verdict);
        self.games.iter_mut().for_each(Game::quit);
    }

    /// The pitching of `side`. It gives up the other's secret once that is found or the duel is over.
    pub fn game(&self, side: Side) -> &Game {
        &self.games[side as usize]
    }

    /// Who pitches next.
    pub fn turn(&self) -> Side {
        let [one, two] = self.games.each_ref().map(|game| game.clues().list().len());
        if one == two { self.starter } else { self.starter.other() }
    }

    /// How it ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}
