use matchpair_core::GameRules;
use matchpair_core::baseball::{Clock, Digits, Level, Rules};

use super::help::Topic;
use super::{Nav, Screen, menu};
use crate::Role;
use crate::session::Session;
use crate::view::page::{NARROW, Page};
use crate::words::{baseball_limits, rules_name};

type Change = fn(&mut Rules);

const CHOICES: [(&str, Change); 8] = [
    ("Easy", |rules| rules.level = Level::Easy),
    ("Normal", |rules| rules.level = Level::Normal),
    ("Hard", |rules| rules.level = Level::Hard),
    ("Clock: whole game", |rules| rules.clock = Clock::Game),
    ("Clock: per pitch", |rules| rules.clock = Clock::Pitch),
    ("Clock: off", |rules| rules.clock = Clock::Off),
    ("Three digits", |rules| rules.digits = Digits::Three),
    ("Four digits", |rules| rules.digits = Digits::Four),
];

pub(super) struct Difficulty;

impl Screen for Difficulty {
    fn page(&self, session: &Session, width: usize) -> Page {
        let current = session.settings.baseball;
        let entry = |(index, &(label, change)): (usize, &(&'static str, Change))| {
            let mut rules = current;
            change(&mut rules);
            let mark = if rules == current { "(on)" } else { "" };
            let detail = match index < Level::ALL.len() && width >= 2 * NARROW {
                true => format!("{mark:6}{}", baseball_limits(rules)),
                false => mark.into(),
            };
            (label, detail)
        };
        let mut entries: Vec<_> = CHOICES.iter().enumerate().map(entry).collect();
        entries.push(("Return", String::new()));
        menu::page("Select Difficulty", &entries, width)
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if line.is_empty() {
            return Nav::Pop;
        }
        let help = Topic::Baseball(session.settings.baseball.digits);
        menu::choose(line, CHOICES.len() + 1, help, &mut |number| {
            let Some((_, change)) = CHOICES.get(number - 1) else { return Nav::Pop };
            session.change_settings(&|settings| change(&mut settings.baseball));
            let rules = session.settings.baseball;
            let name = rules_name(GameRules::Baseball(rules));
            session.say(Role::Good, &format!("{name}: {}.", baseball_limits(rules)));
            Nav::Redraw
        })
    }
}
