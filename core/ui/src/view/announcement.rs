//! What happened, told once: printed by the plain console, or spoken by a screen reader.

use crate::screens::{Change, Screen};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, WIDEST};
use crate::view::wrap::wrap_all;

#[derive(Default)]
pub(crate) struct Announcement(String);

impl Announcement {
    pub(crate) fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }

    pub(crate) fn speak(&mut self, sentence: &str) {
        if !self.0.is_empty() {
            self.0 += " ";
        }
        self.0 += sentence;
    }

    /// The remarks, the page if it changed, and a prompt. Screens that ask nothing are printed
    /// and closed.
    pub(crate) fn print(
        &mut self,
        remarks: &[Line],
        change: Change,
        screens: &mut Vec<Box<dyn Screen>>,
        session: &Session,
    ) {
        // This ends the prompt's line where the answer was not echoed.
        self.0 += "\n";
        let start = self.0.len();
        remarks.iter().for_each(|line| self.print_line(line));
        while let Some(screen) = screens.last() {
            let mut page = screen.page(session, WIDEST);
            if change >= Change::Page {
                self.0 += if self.0.len() == start { "" } else { "\n" };
                self.print_page(&mut page, change == Change::Screen && screen.asks());
            }
            if screen.asks() {
                self.0 += &page.prompt;
                break;
            }
            screens.pop();
        }
    }

    fn print_page(&mut self, page: &mut Page, with_keys: bool) {
        let mut lines = std::mem::take(&mut page.head);
        lines.append(&mut page.body);
        // A menu that offers only help need not say so each time.
        if with_keys && page.keys.len() > usize::from(!page.menu.is_empty()) {
            lines.push(Line::spaced(std::mem::take(&mut page.keys)));
        }
        lines.append(&mut page.menu);
        while lines.pop_if(|line| line.spans.is_empty()).is_some() {}
        wrap_all(lines, WIDEST).iter().for_each(|line| self.print_line(line));
    }

    fn print_line(&mut self, line: &Line) {
        self.0 += line.to_text().trim_ascii_end();
        self.0 += "\n";
    }
}
