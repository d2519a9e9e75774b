//! Match Pair for one: the game that Start Game plays.

use std::ops::RangeInclusive;

use matchpair_core::pairs::{self, Rules};
use matchpair_core::{GameCode, GameRules, Seed};

use crate::contract::{
    Daily, Entrance, Game, Help, Mode, ResultAction, Results, Rulebook, SavedAs,
};
use crate::host::GameKind;
use crate::model::{End, Record, SOLO};
use crate::parts::pairs::names::rules_name;
use crate::parts::pairs::solo::{BY_MISSES, Solo};
use crate::parts::pairs::{habits, lesson};
use crate::typing::Key;

pub(super) const MODE: Mode = Mode {
    game: GameKind::Pairs,
    saved_as: SavedAs { letter: 'M', kinds: &[SOLO], keyword: "pairs", suffix: "" },
    rulebook: |variant| match variant.rules {
        GameRules::Pairs(rules) => Some(Box::new(rules)),
        _ => None,
    },
    entrance: Entrance::StartGame,
    daily: Some(Daily {
        name: || say!(pairs_name),
        deal: |date| GameCode::daily_pairs(date).into(),
        short_name: || say!(pairs_name),
        today_key: Key::new("DM", "daily pairs"),
        yesterday_key: Key::new("YM", "yesterday pairs"),
        key: Key::new("M", "pairs"),
        menu_key: None,
        overdue_key: Key::new("M", "pairs"),
    }),
    results: Results { counting: BY_MISSES, actions: ResultAction::USUAL, suggestion: None },
};

impl Rulebook for Rules {
    fn name(&self) -> String {
        rules_name(*self)
    }

    fn deal(&self, seed: Seed, _: bool) -> Box<dyn Game> {
        Box::new(Solo::new(pairs::Game::new(*self, seed)))
    }

    fn help(&self) -> Help {
        Help::new(say!(pairs_help_title), &say!(pairs_help_aim), lesson::turns(), &say!(pairs_help))
            .with_more(say!(pairs_help_more))
    }

    fn assess(&self, games: &[&Record]) -> Vec<String> {
        habits::assess(*self, games)
    }

    fn scores(&self, end: End) -> Option<RangeInclusive<usize>> {
        (end != End::Draw).then(|| 0..=self.size.pieces() * usize::from(self.trials.get()))
    }
}
