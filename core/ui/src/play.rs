//! A game together with what is saved about it, and the summary that it leaves behind.

use std::collections::BinaryHeap;

use matchpair_core::{Date, GameCode, GameRules, Outcome, baseball, pairs};

use crate::words::rules_name;
use crate::{GameKind, Mark};

/// How a game was begun, which decides what resumes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Menu,
    Code,
    /// As the puzzle of this day, on that day.
    Daily(Date),
}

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
        if let Origin::Daily(date) = self.origin { Some(date) } else { None }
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
        let Label { code, assisted, at, .. } = self.label;
        let (outcome, daily) = (self.outcome()?, self.label.daily());
        Some(Record { at, code, outcome, score: score as u16, assisted, daily, skill: None })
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

/// What is kept of an older game. Records sort by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Record {
    pub(crate) at: u64,
    pub(crate) code: GameCode,
    pub(crate) outcome: Outcome,
    /// Misses or innings.
    pub(crate) score: u16,
    pub(crate) assisted: bool,
    pub(crate) daily: Option<Date>,
    pub(crate) skill: Option<u8>,
}

impl Record {
    /// By heapsort, whose code is a third of the size of the standard sort's.
    pub(crate) fn sorted(records: Vec<Self>) -> Vec<Self> {
        BinaryHeap::from(records).into_sorted_vec()
    }

    pub(crate) fn won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// The same for one game, whether or not its skill has been judged yet.
    pub(crate) fn identity(&self) -> Self {
        Self { skill: None, ..*self }
    }
}

/// The rules that Start Game uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) pairs: pairs::Rules,
    pub(crate) baseball: baseball::Rules,
}

impl Settings {
    pub(crate) fn rules(self, kind: GameKind) -> GameRules {
        match kind {
            GameKind::Pairs => GameRules::Pairs(self.pairs),
            GameKind::Baseball => GameRules::Baseball(self.baseball),
        }
    }
}
