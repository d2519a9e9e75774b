//! The Difficulty menu of Number Baseball, which sets the level, the clock and the digits.

use matchpair_core::baseball::{Clock, Digits, Level, Rules};

use crate::blocks::{Prominence, Role, Segment, Segments, Span, choice};
use crate::host::{GameKind, RuleFlags};
use crate::parts::baseball::names::{level_name, limits};
use crate::route::Nav;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Item, Menu, Offer, Waiting};
use crate::words::Words;

const ZERO: Key = Key::new("Z", "zero");
/// The number of the menu's last entry, which a screen shows as a key.
const DONE: Key = Key::new("9", "done");

pub(crate) fn menu(session: &mut Session) -> Menu {
    let (settings, unchanged) = (session.settings, RuleFlags::default());
    let (rules, mut entries) = (settings.baseball, Vec::new());
    // A choice is both a numbered entry and a segment, whose `short` label leaves the rest to its caption.
    let mut add = |change: RuleFlags, label: &str, short: &str, detail: String| {
        let changed = settings.with(change);
        let is_on = changed == settings;
        let mut item = Item::new(label, setting(change));
        item.entry.detail = if is_on { say!(setting_on) } else { String::new() };
        item.entry.aside = change.level.map_or(String::new(), |_| limits(changed.baseball));
        entries.push(item);
        Segment { button: choice(&entries.len().to_string(), short), detail, is_on }
    };
    let levels = Vec::from_iter(Level::ALL.iter().map(|&level| {
        let innings = say!(so_many_innings, count = Rules { level, ..rules }.innings());
        add(RuleFlags { level: Some(level), ..unchanged }, &level.words(), &level.words(), innings)
    }));
    let clock = |clock| RuleFlags { clock: Some(clock), ..unchanged };
    let seconds = || say!(so_many_seconds, seconds = rules.time().as_secs());
    let clocks = vec![
        add(clock(Clock::Game), &say!(entry_clock_game), &say!(clock_per_game), seconds()),
        add(clock(Clock::Pitch), &say!(entry_clock_pitch), &say!(clock_per_pitch), seconds()),
        add(clock(Clock::Off), &say!(entry_clock_off), &say!(clock_off), String::new()),
    ];
    let mut digits = |digits, label: String| {
        add(RuleFlags { digits: Some(digits), ..unchanged }, &label, &label, String::new())
    };
    let lengths = vec![
        digits(Digits::Three, say!(entry_three_digits)),
        digits(Digits::Four, say!(entry_four_digits)),
    ];
    let segments = vec![
        Segments { caption: say!(caption_level), choices: levels },
        Segments { caption: say!(caption_clock), choices: clocks },
        Segments { caption: say!(caption_digits), choices: lengths },
        zero_or_not(rules.no_zero),
    ];
    entries.push(Item::new(say!(entry_return), Nav::Back));
    let mut menu = Menu::new(say!(difficulty_title), entries, GameKind::Baseball, session);
    let done = Offer::new(DONE, say!(key_done), Nav::Back);
    menu.keys.push(done.with_prominence(Prominence::Shortcut).into_main());
    Menu { waiting: vec![zero_switch(rules.no_zero)], segments, ..menu }
}

/// The choice between the digits 0 to 9 and 1 to 9. One key switches between them, so only the
/// choice that is off has it.
fn zero_or_not(no_zero: bool) -> Segments {
    let segment = |lowest: u8| {
        let (label, is_on) = (say!(digits_from, lowest), no_zero == (lowest == 1));
        let button = if is_on { Span::new(Role::Text, label) } else { choice(ZERO.letter, &label) };
        Segment::new(button, is_on)
    };
    Segments { caption: String::new(), choices: vec![segment(0), segment(1)] }
}

/// The key that bars or allows the digit 0. It has a letter, because the numbers of a menu never
/// change.
fn zero_switch(no_zero: bool) -> Waiting {
    let change = RuleFlags { no_zero: Some(!no_zero), ..RuleFlags::default() };
    let offer = Offer::new(ZERO, say!(key_digits_from_one), setting(change));
    Waiting::new(offer, if no_zero { say!(zero_is_barred) } else { say!(zero_is_allowed) })
}

fn setting(change: RuleFlags) -> Command {
    Command::in_session(move |session| {
        session.change_settings(change);
        let rules = session.settings.baseball;
        session.say(
            Role::Good,
            say!(difficulty_set, level = level_name(rules), limits = limits(rules)),
        );
        Nav::Redraw
    })
}
