//! Match Pair.

mod board;
mod ending;
mod hints;
mod menu;
mod picker;
mod review;
pub(crate) mod settings;
mod solo;
mod versus;

use matchpair_core::pairs::{
    Rules, {self},
};
use matchpair_core::{Date, GameCode, Seed};

use super::game::{Game, Rulebook};
use super::sides::Sides;
use crate::host::Opponent;
use crate::kit::menu::Menu;
use crate::session::Session;
use crate::view::prose::{Text, paragraphs};

impl Rulebook for Rules {
    fn name(&self) -> &'static str {
        "Match Pair"
    }

    fn variant(&self) -> String {
        settings::variant(*self)
    }

    fn score_unit(&self) -> &'static str {
        "miss"
    }

    fn daily(&self, date: Date) -> GameCode {
        GameCode::daily_pairs(date)
    }

    fn deal(&self, seed: Seed) -> Box<dyn Game> {
        Box::new(solo::Solo::new(pairs::Game::new(*self, seed)))
    }

    fn deal_match(&self, sides: Sides) -> Box<dyn Game> {
        Box::new(versus::Versus::new(*self, sides))
    }

    fn versus_rules(&self) -> &'static str {
        "Take turns; a match keeps the turn. More pairs wins, but whoever takes a piece to 0 loses."
    }

    fn describe(&self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Friend => "at this device",
            Opponent::Novice => "remembers 2 pieces",
            Opponent::Regular => "remembers 4 pieces",
            Opponent::Perfect => "forgets nothing",
        }
    }

    fn menu(&self, session: &mut Session) -> Menu {
        menu::main_menu(session)
    }

    fn settings(&self, session: &mut Session) -> Menu {
        settings::menu(session)
    }

    fn help(&self) -> (&'static str, Text) {
        ("How to Play Match Pair", Box::new(|_| paragraphs(&say!(pairs_help))))
    }

    fn match_help(&self) -> (&'static str, Text) {
        ("Match Pair for Two", Box::new(|_| paragraphs(&say!(pairs_match_help))))
    }
}
