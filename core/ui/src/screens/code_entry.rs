use super::help::Topic;
use super::{Nav, Screen, start};
use crate::play::Label;
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, key};
use crate::{Keypad, Role, Span, typing};

const MOST_LISTED: usize = 6;

pub(super) struct CodeEntry {
    unfinished: Vec<Label>,
}

impl CodeEntry {
    pub(super) fn new(session: &mut Session) -> Self {
        let plays = session.library.all_unfinished(&|_| true);
        Self { unfinished: plays.iter().take(MOST_LISTED).map(|play| play.label).collect() }
    }
}

impl Screen for CodeEntry {
    fn page(&self, _: &Session, _: usize) -> Page {
        let mut page = Page::titled("Play a game code");
        page.body
            .push(Line::text("Type or paste the code from a result screen, or a friend's link."));
        if !self.unfinished.is_empty() {
            page.body.extend([Line::blank(), Line::new(Role::Strong, "Unfinished games")]);
        }
        for label in &self.unfinished {
            let code = label.code.to_string();
            let about =
                Span::new(Role::Text, format!("{}, {}", label.kind().name(), label.variant()));
            page.body.push(
                Line::spaced(vec![Span::button(Role::Choice, &*code, &*code), about]).hanging(2),
            );
        }
        page.body.push(Line::blank());
        Page {
            prompt: "Code: ".into(),
            keys: vec![key("Enter", "Back")],
            keypad: Keypad::Text,
            ..page
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match line {
            "" => Nav::Pop,
            "?" => Topic::Pairs.open(),
            _ => typing::code(line)
                .map_or_else(Nav::Refuse, |code| start::from_features(code, session)),
        }
    }
}
