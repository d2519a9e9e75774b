//! Number Baseball.

pub(crate) mod advice;
pub(crate) mod challenge;
mod coach;
mod duel;
mod duel_boards;
pub(crate) mod help;
pub(crate) mod helper;
mod lesson;
mod menu;
mod notepad;
mod review;
mod scoreboard;
mod settings;
mod solo;

use matchpair_core::baseball::{
    Clock, Rules, {self},
};
use matchpair_core::{Date, GameCode, GameRules, Seed};

use super::game::{Game, Rulebook};
use super::sides::Sides;
use crate::host::Opponent;
use crate::kit::menu::{Entry, Menu};
use crate::route::Route;
use crate::saved::game::End;
use crate::saved::record::Record;
use crate::session::Session;
use crate::view::prose::Text;

impl Rulebook for Rules {
    fn name(&self) -> &'static str {
        "Number Baseball"
    }

    fn variant(&self) -> String {
        settings::variant(*self)
    }

    fn score_unit(&self) -> &'static str {
        "inning"
    }

    fn daily(&self, date: Date) -> GameCode {
        GameCode::daily_baseball(date)
    }

    fn deal(&self, seed: Seed) -> Box<dyn Game> {
        Box::new(solo::Solo(baseball::Game::new(*self, seed)))
    }

    fn deal_match(&self, sides: Sides) -> Box<dyn Game> {
        Box::new(duel::Versus::new(*self, sides))
    }

    fn versus_rules(&self) -> &'static str {
        "Each side holds a secret, and you pitch in turn. The first to find the other's wins."
    }

    fn describe(&self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => "at this device",
            Opponent::Novice => "heeds two clues",
            Opponent::Regular => "heeds every clue",
            Opponent::Perfect => "is the coach",
        }
    }

    fn reviews_matches(&self) -> bool {
        true
    }

    fn other_ways_to_play(&self) -> Vec<Entry> {
        vec![
            Entry::new("A number for a friend", Route::Challenge),
            Entry::new("Guess my number", Route::Helper { no_zero: false }),
        ]
    }

    fn menu(&self, session: &mut Session) -> Menu {
        menu::welcome(session)
    }

    fn settings(&self, session: &mut Session) -> Menu {
        settings::menu(session)
    }

    fn help(&self) -> (&'static str, Text) {
        let rules = *self;
        ("How to Play Baseball", Box::new(move |width| help::lines(rules, width)))
    }

    fn match_help(&self) -> (&'static str, Text) {
        ("How to Play a Duel", help::duel(*self))
    }

    fn without_clock(&self) -> Option<GameRules> {
        Some(GameRules::Baseball(Rules { clock: Clock::Off, ..*self }))
    }

    fn is_judged(&self, record: &Record) -> bool {
        record.end != End::Time || usize::from(record.score) >= review::FEWEST_JUDGED
    }
}
