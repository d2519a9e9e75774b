//! A folder for each game, behind the traits of `game.rs`. Only this file asks which game it is.

pub(crate) mod baseball;
pub(crate) mod coach;
pub(crate) mod daily;
pub(crate) mod game;
mod home;
pub(crate) mod pairs;
pub(crate) mod sides;

use std::time::Duration;

use game::{Game, Rulebook};
use matchpair_core::GameRules;
use matchpair_core::versus::Side;
use sides::{Sides, opponent_name};

use crate::saved::game::{Attempt, End};
use crate::session::{Rating, Referee};
use crate::view::page::WIDEST;

/// What the saved data needs to know of the games.
pub(crate) const REFEREE: Referee = Referee {
    check: |saved| restore(saved).map(drop),
    rating: |saved| rating(&*restore(saved).ok()?),
};

/// A game given up says too little about skill to count.
pub(crate) fn rating(game: &dyn Game) -> Option<Rating> {
    let (end, _) = game.outcome()?;
    if end == End::Quit { None } else { game.reviewer()?.rating() }
}

pub(crate) fn rulebook(rules: GameRules) -> Box<dyn Rulebook> {
    match rules {
        GameRules::Pairs(rules) => Box::new(rules),
        GameRules::Baseball(rules) => Box::new(rules),
    }
}

pub(crate) fn deal(saved: &Attempt) -> Box<dyn Game> {
    let (rulebook, seed) = (rulebook(saved.code.rules), saved.code.seed);
    let starter = if saved.opponent_starts { Side::Two } else { Side::One };
    match saved.kind.opponent() {
        Some(opponent) => rulebook.deal_match(Sides { opponent, starter, seed }),
        None => rulebook.deal(seed),
    }
}

/// Deals a saved game and plays its moves again, so that nothing the rules forbid can be loaded.
pub(crate) fn restore(saved: &Attempt) -> Result<Box<dyn Game>, String> {
    let mut game = deal(saved);
    saved.moves.iter().try_for_each(|&chosen| game.apply(chosen))?;
    if let (Some(full), Some(left)) = (game.time_left(), saved.time_left_ms)
        && !saved.assisted
    {
        game.pass_time(full.saturating_sub(Duration::from_millis(left)));
    }
    if saved.end.is_some() {
        game.quit();
    }
    if game.outcome().map(|(end, _)| end) == saved.end {
        Ok(game)
    } else {
        Err("its moves do not lead to its end".into())
    }
}

/// `Classic`, or `Daily 2027-03-15, Replay`.
pub(crate) fn variant(saved: &Attempt) -> String {
    if let Some(opponent) = saved.kind.opponent() {
        return format!("Versus {}", opponent_name(opponent));
    }
    let variant = match saved.daily() {
        Some(day) => format!("Daily {}", day.0),
        None => rulebook(saved.code.rules).variant(),
    };
    variant + if saved.replay { ", Replay" } else { "" }
}

/// `Match Pair: Classic`.
pub(crate) fn title(saved: &Attempt) -> String {
    format!("{}: {}", rulebook(saved.code.rules).name(), variant(saved))
}

/// How a finished game went, as a sentence.
pub(crate) fn summary(saved: &Attempt, game: &dyn Game) -> String {
    format!("{}{}.", game.ending(WIDEST).summary, if saved.assisted { " (assisted)" } else { "" })
}
