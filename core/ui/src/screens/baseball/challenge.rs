//! Asks for a secret number, and makes a code that deals it to a friend.

use matchpair_core::baseball::Digits;
use matchpair_core::{Dare, Extra, Link, versus};

use crate::blocks::{Block, Keypad, Layout, Role, Scene, Scoreboard};
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing;
use crate::widgets::{Screen, offer};
use crate::words::{as_sentence, sentences};

pub(crate) struct Challenge {
    pub(crate) no_zero: bool,
}

impl Screen for Challenge {
    fn scene(&self) -> Scene {
        let advice = say!(challenge_advice, lowest = u8::from(self.no_zero));
        Scene {
            layout: Layout::Centred,
            body: vec![
                Block::centred(Role::Text, &advice),
                Block::Scoreboard(Scoreboard::of_blanks(Digits::Four.count())),
                Block::Gap,
            ],
            prompt: say!(secret_prompt),
            keys: offer::buttons(&offer::back::<()>()),
            spoken: sentences([as_sentence(&say!(challenge_title)), advice]),
            keypad: Keypad::UNMARKED,
            ..Scene::titled(say!(challenge_title))
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match (offer::obey(&offer::back(), line, &mut (), session), typing::secret(line)) {
            (Some(nav), _) => nav,
            (None, Ok(secret)) => match versus::challenge(secret, self.no_zero, &mut session.seeds)
            {
                Some(code) => {
                    let link = Link { code, extra: Extra::Dare(Dare::Chosen) };
                    Nav::Replace(Route::ShareChallenge(link))
                }
                None => Nav::Refuse(say!(secret_has_zero)),
            },
            (None, Err(refusal)) => Nav::Refuse(refusal),
        }
    }
}
