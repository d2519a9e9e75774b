//! A number for a friend.

use crate::kit::offer::{
    Offer, {self},
};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing;
use crate::typing::key::Key;
use crate::view::keypad::Keypad;
use crate::view::line::Line;
use crate::view::page::Page;
use crate::view::span::Role;

const ADVICE: &str =
    "Choose 3 or 4 different digits, and get a game code that deals them, at Normal with no clock.";

pub(crate) struct Challenge;

fn offers() -> [Offer<Nav>; 2] {
    [Offer::new(Key::BACK, say!(key_back), Nav::Back), Offer::hidden(Key::QUIT, Nav::Back)]
}

impl Screen for Challenge {
    fn page(&self, _: usize) -> Page {
        Page {
            body: vec![Line::centred(Role::Text, ADVICE), Line::blank()],
            prompt: "Your secret:".into(),
            keys: offer::buttons(&offers()),
            spoken: format!("A number for a friend. {ADVICE}"),
            keypad: Some(Keypad::default()),
            ..Page::titled("A number for a friend")
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match (offer::chosen(&offers(), line), typing::secret(line)) {
            (Some(nav), _) => nav.clone(),
            (None, Ok(secret)) => Nav::Replace(Route::ShareChallenge(session.challenge(secret))),
            (None, Err(refusal)) => Nav::Refuse(refusal),
        }
    }
}
