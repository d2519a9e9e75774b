//! Number Baseball.

pub(crate) mod advice;
mod help;
mod lesson;
mod menu;
mod notepad;
mod review;
mod scoreboard;
mod settings;
mod solo;

use matchpair_core::baseball::{self, Clock, Grade, Rules};
use matchpair_core::{Date, GameCode, GameRules, Seed};

use super::game::{Game, Rulebook};
use crate::kit::menu::Menu;
use crate::kit::report::Text;
use crate::session::Session;
use crate::view::chart::bar_chart;
use crate::view::line::Line;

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

    fn charts(&self, innings: &[usize], width: usize) -> Vec<Line> {
        let row = |&grade: &Grade| {
            let earned = innings.iter().filter(|&&inning| self.grade(inning) == Some(grade));
            (grade.name().to_string(), earned.count())
        };
        let rows: Vec<_> = Grade::ALL.iter().map(row).collect();
        bar_chart(["Grade", "Wins"], &rows, width)
    }
}
