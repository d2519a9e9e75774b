use matchpair_core::baseball::{Clock, Digits, Level, Rules};

use crate::host::{GameKind, RuleFlags};
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::Command;
use crate::route::Nav;
use crate::session::Session;
use crate::view::span::Role;

/// `Normal`, or `Normal, 4 digits`.
pub(super) fn variant(rules: Rules) -> String {
    match rules.digits {
        Digits::Three => rules.level.name().into(),
        Digits::Four => format!("{}, 4 digits", rules.level.name()),
    }
}

/// `10 innings, 30 s`.
pub(super) fn limits(rules: Rules) -> String {
    let (innings, seconds) = (rules.innings(), rules.time().as_secs());
    match rules.clock {
        Clock::Game => format!("{innings} innings, {seconds} s"),
        Clock::Pitch => format!("{innings} innings, {seconds} s per pitch"),
        Clock::Off => format!("{innings} innings, no clock"),
    }
}

pub(super) fn menu(session: &Session) -> Menu {
    let level = |level| RuleFlags { level: Some(level), ..RuleFlags::default() };
    let clock = |clock| RuleFlags { clock: Some(clock), ..RuleFlags::default() };
    let digits = |digits| RuleFlags { digits: Some(digits), ..RuleFlags::default() };
    let entry = |label, change: RuleFlags| {
        let changed = session.settings.with(change);
        Entry {
            detail: if changed == session.settings { "(on)" } else { "" }.into(),
            aside: change.level.map_or(String::new(), |_| limits(changed.baseball)),
            ..Entry::new(label, Command::Set(change, announce))
        }
    };
    let mut entries: Vec<_> = Level::ALL.iter().map(|&one| entry(one.name(), level(one))).collect();
    entries.extend([
        entry("Clock: whole game", clock(Clock::Game)),
        entry("Clock: per pitch", clock(Clock::Pitch)),
        entry("Clock: off", clock(Clock::Off)),
        entry("Three digits", digits(Digits::Three)),
        entry("Four digits", digits(Digits::Four)),
        Entry::new("Return", Nav::Back),
    ]);
    Menu::new("Select Difficulty", entries, GameKind::Baseball, session).optional()
}

fn announce(session: &mut Session) -> Nav {
    let rules = session.settings.baseball;
    session.say(Role::Good, &format!("{}: {}.", variant(rules), limits(rules)));
    Nav::Redraw
}
