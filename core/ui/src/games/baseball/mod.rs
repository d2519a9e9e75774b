//! Number Baseball.

pub(crate) mod advice;
mod coach;
mod help;
mod lesson;
mod menu;
mod notepad;
mod review;
mod scoreboard;
mod settings;
mod solo;

use matchpair_core::baseball::{self, Clock, Rules};
use matchpair_core::{Date, GameCode, GameRules, Seed};

use super::game::{Game, Rulebook};
use crate::kit::menu::Menu;
use crate::kit::report::Text;
use crate::saved::game::End;
use crate::saved::record::Record;
use crate::session::Session;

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
        Box::new(solo::Solo::new(baseball::Game::new(*self, seed)))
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

    fn without_clock(&self) -> Option<GameRules> {
        Some(GameRules::Baseball(Rules { clock: Clock::Off, ..*self }))
    }

    fn is_judged(&self, record: &Record) -> bool {
        record.end != End::Time || usize::from(record.score) >= review::FEWEST_JUDGED
    }
}
