use super::{Nav, Screen};
use crate::Keypad;
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, key};

/// A page to read, which asks for nothing.
pub(super) struct Report {
    title: String,
    /// Makes the lines for a width.
    body: Box<dyn Fn(usize) -> Vec<Line>>,
    selectable: bool,
}

impl Report {
    pub(super) fn open(
        title: impl Into<String>,
        body: impl Fn(usize) -> Vec<Line> + 'static,
    ) -> Nav {
        Nav::push(Self { title: title.into(), body: Box::new(body), selectable: false })
    }

    /// A page whose text is there to be copied.
    pub(super) fn open_selectable(title: &str, lines: Vec<Line>) -> Nav {
        Nav::push(Self {
            title: title.into(),
            body: Box::new(move |_| lines.clone()),
            selectable: true,
        })
    }
}

impl Screen for Report {
    fn page(&self, _: &Session, width: usize) -> Page {
        Page {
            body: (self.body)(width),
            menu: vec![Line::blank()],
            prompt: "Enter to go back: ".into(),
            keys: vec![key("Enter", "Back")],
            keypad: Keypad::None,
            selectable: self.selectable,
            ..Page::titled(&self.title)
        }
    }

    fn submit(&mut self, _: &str, _: &mut Session) -> Nav {
        Nav::Pop
    }

    fn asks(&self) -> bool {
        false
    }
}
