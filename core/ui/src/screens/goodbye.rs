use super::main_menu::MainMenu;
use super::{Nav, Screen};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, key};
use crate::{Keypad, Role};

const FAREWELL: &str = "Goodbye, and thanks for playing.";

/// Says goodbye. A page cannot close itself, so a browser gets a screen with a way back in.
pub(crate) fn goodbye(session: &mut Session) -> Option<Box<dyn Screen>> {
    if session.is_browser() {
        return Some(Box::new(Goodbye));
    }
    session.say(Role::Text, FAREWELL);
    None
}

struct Goodbye;

impl Screen for Goodbye {
    fn page(&self, _: &Session, _: usize) -> Page {
        Page {
            body: vec![Line::new(Role::Strong, FAREWELL), Line::blank()],
            prompt: "Enter to come back: ".into(),
            keys: vec![key("Enter", "Play again")],
            spoken: FAREWELL.into(),
            keypad: Keypad::None,
            ..Page::default()
        }
    }

    fn submit(&mut self, _: &str, _: &mut Session) -> Nav {
        Nav::push(MainMenu::default()).after_closing()
    }

    fn escape(&mut self, _: &mut Session) -> Nav {
        Nav::Stay
    }
}
