use super::confirm::Confirm;
use super::features::Features;
use super::help::Topic;
use super::settings::SettingsMenu;
use super::welcome::Welcome;
use super::{Nav, Screen, banner, credits, menu, offers, start};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::Page;
use crate::{GameKind, Role, Span};

const ENTRIES: [&str; 5] = ["Start Game", "Settings", "Useful feature(s) added", "Credits", "Exit"];

#[derive(Default)]
pub(super) struct MainMenu {
    answered: bool,
}

impl Screen for MainMenu {
    fn page(&self, session: &Session, width: usize) -> Page {
        let mut page = menu::page("Main Menu", &ENTRIES.map(|label| (label, String::new())), width);
        // Once is enough where every line is printed, and perhaps read aloud.
        if !(self.answered && session.is_plain()) {
            page.body = banner::match_pair(width);
            page.body.push(Line::new(Role::Strong, "Welcome to Match Pair!"));
        }
        page.body.extend([
            Line::of(vec![Span::button(Role::Choice, "B opens Number Baseball.", "b")]),
            Line::blank(),
        ]);
        // A short window should open on the menu, not the banner.
        page.menu.iter_mut().for_each(|line| line.anchor = true);
        page.keys.extend(offers::keys());
        page
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        self.answered = true;
        if line == "b" {
            return Nav::push(Welcome);
        } else if let Some(nav) = offers::about_last_game(line, GameKind::Pairs, session) {
            return nav;
        }
        menu::choose(line, ENTRIES.len(), Topic::Pairs, &mut |number| match number {
            1 => start::from_menu(GameKind::Pairs, session),
            2 => Nav::push(SettingsMenu),
            3 => Nav::push(Features),
            4 => credits::open(),
            _ => Nav::push(Confirm::new("Exit", "Leave matchpair?", |_| Nav::Pop)),
        })
    }

    fn escape(&mut self, _: &mut Session) -> Nav {
        Nav::Stay
    }
}
