//! Number Baseball.

pub(crate) mod advice;
mod help;
mod menu;
mod notepad;
mod review;
mod scoreboard;
mod settings;
mod solo;

use matchpair_core::baseball::{self, Grade, Rules};
use matchpair_core::{Date, GameCode, Seed};

use super::game::{Game, Rulebook};
use crate::kit::menu::Menu;
use crate::kit::report::Text;
use crate::session::Session;
use crate::view::chart::bar_chart;
use crate::view::line::Line;
use crate::view::span::Role;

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

    fn charts(&self, innings: &[usize], width: usize) -> Vec<Line> {
        let row = |&grade: &Grade| {
            let earned = innings.iter().filter(|&&inning| self.grade(inning) == Some(grade));
            (format!("  {}", grade.name()), earned.count())
        };
        let rows: Vec<_> = Grade::ALL.iter().map(row).collect();
        [vec![Line::new(Role::Quiet, "Grades")], bar_chart(&rows, width)].concat()
    }
}
