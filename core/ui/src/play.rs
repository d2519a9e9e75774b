//! A game together with what is saved about it, and the summary that it leaves behind.

use std::time::Duration;

use matchpair_core::{Date, GameCode, GameRules, Outcome, baseball, pairs};

pub(crate) use crate::saved::game::Origin;
use crate::saved::game::{End, Move, Notes, SavedGame};
pub(crate) use crate::saved::record::Record;
pub(crate) use crate::saved::settings::Settings;
use crate::words::rules_name;
use crate::{GameKind, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) code: GameCode,
    pub(crate) origin: Origin,
    pub(crate) assisted: bool,
    /// When it was last saved, in milliseconds since 1970.
    pub(crate) at: u64,
}

impl Label {
    pub(crate) fn kind(self) -> GameKind {
        GameKind::of(self.code.rules)
    }

    pub(crate) fn daily(self) -> Option<Date> {
        if let Origin::Daily(day) = self.origin { Some(day.0) } else { None }
    }

    /// `Classic` or `Daily 2027-03-15`.
    pub(crate) fn variant(self) -> String {
        self.daily().map_or_else(|| rules_name(self.code.rules), |date| format!("Daily {date}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Pairs(pairs::Game),
    Baseball(baseball::Game, [Mark; 10]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) label: Label,
    pub(crate) game: Game,
}

impl Play {
    pub(crate) fn new(code: GameCode, origin: Origin) -> Self {
        let game = match code.rules {
            GameRules::Pairs(rules) => Game::Pairs(pairs::Game::new(rules, code.seed)),
            GameRules::Baseball(rules) => {
                Game::Baseball(baseball::Game::new(rules, code.seed), [Mark::None; 10])
            }
        };
        Self { label: Label { code, origin, assisted: false, at: 0 }, game }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.game {
            Game::Pairs(game) => game.outcome(),
            Game::Baseball(game, _) => game.outcome(),
        }
    }

    pub(crate) fn moves(&self) -> usize {
        match &self.game {
            Game::Pairs(game) => game.turned().len(),
            Game::Baseball(game, _) => game.clues().list().len(),
        }
    }

    pub(crate) fn quit(&mut self) {
        match &mut self.game {
            Game::Pairs(game) => game.quit(),
            Game::Baseball(game, _) => game.quit(),
        }
    }

    /// The summary of a finished game, without its skill, which takes the coach time to judge.
    pub(crate) fn record(&self) -> Option<Record> {
        let score = match &self.game {
            Game::Pairs(game) => game.misses(),
            Game::Baseball(..) => self.moves(),
        };
        Record::of(&self.saved(), score)
    }

    pub(crate) fn saved(&self) -> SavedGame {
        let Label { code, origin, assisted, at } = self.label;
        let end = self.outcome().map(End::from);
        let mut saved = SavedGame { at, assisted, end, ..SavedGame::new(code, origin) };
        match &self.game {
            Game::Pairs(game) => {
                saved.moves.extend(game.turned().iter().map(|one| Move::Pick(one.pos)))
            }
            Game::Baseball(game, notes) => {
                saved.moves.extend(game.clues().list().iter().map(|clue| Move::Number(clue.pitch)));
                saved.time_left_ms =
                    game.time_left().map(|left| left.as_nanos().div_ceil(1_000_000) as u64);
                saved.notes = Some(Notes(*notes));
            }
        }
        saved
    }

    pub(crate) fn restore(saved: &SavedGame) -> Result<Self, String> {
        let mut play = Self::new(saved.code, saved.origin);
        (play.label.at, play.label.assisted) = (saved.at, saved.assisted);
        for &one in &saved.moves {
            match (&mut play.game, one) {
                (Game::Pairs(game), Move::Pick(pos)) => {
                    game.flip(pos).map_err(|e| e.to_string())?;
                }
                (Game::Baseball(game, _), Move::Number(pitch)) => {
                    game.pitch(pitch).map_err(|e| e.to_string())?;
                }
                _ => return Err(format!("{one} is not a move of this game")),
            }
        }
        if let Game::Baseball(game, notes) = &mut play.game {
            if saved.assisted {
                game.stop_clock();
            } else if let Some(left) = saved.time_left_ms {
                game.pass_time(game.rules().time().saturating_sub(Duration::from_millis(left)));
            }
            *notes = saved.notes.map_or(*notes, |notes| notes.0);
        }
        if saved.end == Some(End::Quit) {
            play.quit();
        }
        let agrees = play.outcome().map(End::from) == saved.end;
        if agrees { Ok(play) } else { Err("its moves do not lead to its end".into()) }
    }

    /// A game given up says too little about skill to count.
    pub(crate) fn skill(&self) -> Option<u8> {
        match &self.game {
            _ if self.outcome() == Some(Outcome::Quit) => None,
            Game::Pairs(game) => pairs::Review::new(game)?.skill(),
            Game::Baseball(game, _) => baseball::Review::new(game)?.skill(),
        }
    }
}
