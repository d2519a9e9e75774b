use matchpair_core::baseball::{Clock, Digits, Level};

use crate::games::baseball::names::{level_name, limits};
use crate::host::{GameKind, RuleFlags};
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::Command;
use crate::route::Nav;
use crate::session::Session;
use crate::view::span::Role;
use crate::words::language::Words;

pub(crate) fn menu(session: &mut Session) -> Menu {
    let level = |level| RuleFlags { level: Some(level), ..RuleFlags::default() };
    let clock = |clock| RuleFlags { clock: Some(clock), ..RuleFlags::default() };
    let digits = |digits| RuleFlags { digits: Some(digits), ..RuleFlags::default() };
    let entry = |label, change: RuleFlags| {
        let changed = session.settings.with(change);
        Entry {
            detail: if changed == session.settings { say!(setting_on) } else { String::new() },
            aside: change.level.map_or(String::new(), |_| limits(changed.baseball)),
            ..Entry::new(label, Command::Set(change, announce))
        }
    };
    let mut entries: Vec<_> =
        Level::ALL.iter().map(|&one| entry(one.words(), level(one))).collect();
    entries.extend([
        entry(say!(entry_clock_game), clock(Clock::Game)),
        entry(say!(entry_clock_pitch), clock(Clock::Pitch)),
        entry(say!(entry_clock_off), clock(Clock::Off)),
        entry(say!(entry_three_digits), digits(Digits::Three)),
        entry(say!(entry_four_digits), digits(Digits::Four)),
        Entry::new(say!(entry_return), Nav::Back),
    ]);
    Menu::new(say!(difficulty_title), entries, GameKind::Baseball, session).optional()
}

fn announce(session: &mut Session) -> Nav {
    let rules = session.settings.baseball;
    session
        .say(Role::Good, say!(difficulty_set, level = level_name(rules), limits = limits(rules)));
    Nav::Redraw
}
