use super::{Nav, Screen};
use crate::Keypad;
use crate::page::{Line, Page, key};
use crate::session::Session;

/// A page to read, which asks for nothing.
pub(super) struct Report {
    title: String,
    /// Makes the lines for a width.
    body: Box<dyn Fn(usize) -> Vec<Line>>,
}

impl Report {
    pub(super) fn open(
        title: impl Into<String>,
        body: impl Fn(usize) -> Vec<Line> + 'static,
    ) -> Nav {
        Nav::push(Self { title: title.into(), body: Box::new(body) })
    }
}

/// A titled page that Enter closes.
pub(super) fn page(title: &str, body: Vec<Line>) -> Page {
    let mut page = Page::titled(title);
    page.body = body;
    page.menu.push(Line::blank());
    page.prompt = "Enter to go back: ".into();
    page.keypad = Keypad::None;
    page.keys.push(key("Enter", "Back"));
    page
}

impl Screen for Report {
    fn page(&self, _: &Session, width: usize) -> Page {
        page(&self.title, (self.body)(width))
    }

    fn submit(&mut self, _: &str, _: &mut Session) -> Nav {
        Nav::Pop
    }

    fn asks(&self) -> bool {
        false
    }
}
