//! Number Baseball for one: the game that Start Game plays.

mod game;
mod help;
mod hints;

use std::ops::RangeInclusive;

use matchpair_core::baseball::{self, Rules};
use matchpair_core::{GameCode, GameRules, Seed};

use crate::contract::{
    Counting, Daily, Entrance, Game, Help, Mode, ResultAction, Results, Rulebook, SavedAs, Scoring,
};
use crate::host::GameKind;
use crate::model::{End, Record, SOLO, Variant};
use crate::parts::baseball::habits;
use crate::parts::baseball::names::level_name;
use crate::parts::baseball::review::FEWEST_JUDGED;
use crate::typing::Key;

pub(super) const MODE: Mode = Mode {
    game: GameKind::Baseball,
    saved_as: SavedAs { letter: 'B', kinds: &[SOLO], keyword: "baseball", suffix: "" },
    rulebook: |variant| match variant.rules {
        GameRules::Baseball(rules) => Some(Box::new(rules)),
        _ => None,
    },
    entrance: Entrance::StartGame,
    daily: Some(Daily {
        name: || say!(baseball_name),
        deal: |date| GameCode::daily_baseball(date).into(),
        short_name: || say!(baseball_short_name),
        today_key: Key::new("DB", "daily baseball"),
        yesterday_key: Key::new("YB", "yesterday baseball"),
        key: Key::new("B", "baseball"),
        menu_key: None,
        overdue_key: Key::new("B", "baseball"),
    }),
    results: Results {
        counting: Counting::Alone(Some(Scoring {
            heading: || say!(heading_innings),
            in_words: |count| say!(so_many_innings, count),
        })),
        actions: ResultAction::USUAL,
        suggestion: None,
    },
};

impl Rulebook for Rules {
    fn name(&self) -> String {
        level_name(*self)
    }

    fn deal(&self, seed: Seed, _: bool) -> Box<dyn Game> {
        Box::new(game::Solo(baseball::Game::new(*self, seed)))
    }

    fn help(&self) -> Help {
        help::of(*self)
    }

    fn scores(&self, end: End) -> Option<RangeInclusive<usize>> {
        (end != End::Draw).then(|| usize::from(end == End::Won)..=self.innings())
    }

    fn without_clock(&self) -> Option<Variant> {
        Some(Variant::new(SOLO, GameRules::Baseball(self.untimed())))
    }

    fn can_be_chosen(&self) -> bool {
        true
    }

    fn assess(&self, games: &[&Record]) -> Vec<String> {
        habits::assess(*self, games)
    }

    fn is_judged(&self, record: &Record) -> bool {
        record.end != End::Time || usize::from(record.score) >= FEWEST_JUDGED
    }
}
