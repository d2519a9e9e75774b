//! Match Pair.

mod board;
mod ending;
mod hints;
mod menu;
mod review;
pub(crate) mod settings;
mod solo;

use matchpair_core::pairs::{self, Rules};
use matchpair_core::{Date, GameCode, Seed};

use super::game::{Game, Rulebook};
use crate::kit::menu::Menu;
use crate::kit::report::{Text, paragraphs};
use crate::session::Session;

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

    fn menu(&self, session: &mut Session) -> Menu {
        menu::main_menu(session)
    }

    fn settings(&self, session: &mut Session) -> Menu {
        settings::menu(session)
    }

    fn help(&self) -> (&'static str, Text) {
        ("How to Play Match Pair", Box::new(|_| paragraphs(include_str!("help.txt"))))
    }
}
