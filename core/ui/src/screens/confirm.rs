use super::{Nav, Screen};
use crate::Keypad;
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, key};

/// What an answer does to the screen beneath the question.
type Answer = Box<dyn Fn(&mut Session) -> Nav>;

/// A question that takes only `y` or `n`.
pub(super) struct Confirm {
    title: &'static str,
    detail: String,
    question: &'static str,
    yes: Answer,
    no: Answer,
}

impl Confirm {
    pub(super) fn new(
        title: &'static str,
        question: &'static str,
        yes: impl Fn(&mut Session) -> Nav + 'static,
    ) -> Self {
        let no = Box::new(|_: &mut Session| Nav::Stay);
        Self { title, detail: String::new(), question, yes: Box::new(yes), no }
    }

    pub(super) fn explained(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub(super) fn otherwise(self, no: impl Fn(&mut Session) -> Nav + 'static) -> Self {
        Self { no: Box::new(no), ..self }
    }
}

impl Screen for Confirm {
    fn page(&self, session: &Session, _: usize) -> Page {
        let mut page = if session.is_plain() { Page::default() } else { Page::titled(self.title) };
        if !self.detail.is_empty() {
            page.body.push(Line::text(&*self.detail));
        }
        if !session.is_plain() {
            page.body.extend((!self.detail.is_empty()).then(Line::blank));
            page.keys = vec![key("Y", "Yes"), key("N", "No")];
        }
        page.keypad = Keypad::None;
        page.prompt = format!("{} (y/n): ", self.question);
        page.spoken = format!("{} {} Y or N.", self.detail, self.question).trim_ascii().into();
        page
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match line {
            "y" => (self.yes)(session).after_closing(),
            "n" => (self.no)(session).after_closing(),
            _ => Nav::Refuse("Please answer y or n.".into()),
        }
    }

    fn function_key(&self, _: u8) -> Option<&'static str> {
        None
    }
}
