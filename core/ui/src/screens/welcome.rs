use matchpair_core::GameRules;

use super::difficulty::Difficulty;
use super::help::Topic;
use super::{Nav, Screen, banner, menu, offers, start};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{NARROW, Page, key};
use crate::words::{baseball_limits, rules_name};
use crate::{GameKind, Role, Span};

const ENTRIES: [(&str, &str); 4] =
    [("How to Play", "(F1)"), ("Select Difficulty", "(F2)"), ("Start Game", ""), ("Quit Game", "")];

/// Number Baseball's menu.
pub(super) struct Welcome;

impl Screen for Welcome {
    fn page(&self, session: &Session, width: usize) -> Page {
        let rules = session.settings.baseball;
        let level = format!("Level: {}", rules_name(GameRules::Baseball(rules)));
        let mut body = banner::welcome(width);
        body.extend([
            Line::new(Role::Strong, "to Number Baseball"),
            Line::blank(),
            Line::spaced(vec![
                Span::new(Role::Strong, &*level),
                Span::new(Role::Text, baseball_limits(rules)),
            ]),
        ]);

        let border = Line {
            anchor: true,
            ..Line::new(Role::Frame, format!("@{}@", "*".repeat(NARROW - 3)))
        };
        let mut menu = vec![border.clone()];
        for (number, (label, shortcut)) in (1..).zip(ENTRIES) {
            let line = Line::of(vec![Span::new(Role::Frame, "| "), menu::entry(number, label)]);
            let shortcut = format!(" {shortcut:0$}", NARROW - 3 - line.width());
            menu.push(line.with(Role::Quiet, shortcut).with(Role::Frame, "|"));
        }
        menu.push(border);
        Page {
            body,
            menu,
            prompt: menu::prompt(ENTRIES.len()),
            tip: menu::TIP,
            keys: [key("?", "Help")].into_iter().chain(offers::keys()).collect(),
            spoken: format!("Welcome to Number Baseball. {level}."),
            ..Page::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if let Some(nav) = offers::about_last_game(line, GameKind::Baseball, session) {
            return nav;
        }
        let help = Topic::Baseball(session.settings.baseball.digits);
        menu::choose(line, ENTRIES.len(), help, &mut |number| match number {
            1 => help.open(),
            2 => Nav::push(Difficulty),
            3 => start::from_menu(GameKind::Baseball, session),
            _ => Nav::Pop,
        })
    }

    fn escape(&mut self, _: &mut Session) -> Nav {
        Nav::Stay
    }

    fn function_key(&self, number: u8) -> Option<&'static str> {
        ["1", "2"].get(usize::from(number).checked_sub(1)?).copied()
    }
}
