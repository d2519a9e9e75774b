//! What a browser shows after Exit, as a page cannot close itself.

use crate::blocks::{Block, Button, Layout, Role, Scene};
use crate::host::GameKind;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::widgets::{Screen, UnsavedWarning};

/// For a host that cannot close itself: a goodbye with a way back in.
pub(super) struct Goodbye(pub(super) UnsavedWarning);

impl Screen for Goodbye {
    fn scene(&self) -> Scene {
        self.0.shown_on(Scene {
            layout: Layout::Centred,
            body: vec![Block::centred(Role::Strong, say!(farewell)), Block::Gap],
            prompt: say!(goodbye_prompt),
            asks_nothing: true,
            keys: vec![Button { is_main: true, ..Button::new("", say!(key_play_again)) }],
            spoken: say!(farewell),
            ..Scene::default()
        })
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        self.0.answer(line, session).unwrap_or(Nav::Replace(Route::Menu(GameKind::Pairs)))
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        self.0 = UnsavedWarning::of(session);
        None
    }

    fn escape(&mut self, _: &mut Session) -> Nav {
        Nav::Stay
    }
}
