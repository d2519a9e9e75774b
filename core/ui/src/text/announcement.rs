//! Tells what an input did as running text, which the plain console prints and a screen reader
//! speaks.

use super::menu;
use super::wrap::wrap_all;
use super::writer::{WIDEST, Writer, trimmed};
use crate::blocks::{Button, Line, Remark, Scene};

/// How much an input changed, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    Nothing,
    Message,
    Content,
    Screen,
}

#[derive(Default)]
pub(crate) struct Announcement {
    text: String,
    /// Whether anything has been printed since the last prompt.
    has_lines: bool,
    /// The text of each banner that has been met already. A banner is printed only the first time.
    banners: Vec<String>,
    /// Whether the last scene asked nothing, as help does. A banner printed right after it would
    /// scroll it out of sight.
    moved_on: bool,
}

impl Announcement {
    pub(crate) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub(crate) fn speak(&mut self, sentence: &str) {
        if !self.text.is_empty() {
            self.text += " ";
        }
        self.text += sentence;
    }

    /// Prints what the last line did, which comes ahead of the next scene.
    pub(crate) fn print_remarks(&mut self, remarks: &[Remark]) {
        // This ends the prompt's line where the answer was not echoed.
        self.text += "\n";
        self.has_lines = false;
        for remark in remarks {
            if let Remark::News(line) | Remark::Narration(line) | Remark::Aside(line) = remark {
                self.print_line(line);
            }
        }
    }

    /// Prints the scene if it changed, and its prompt if it asks anything.
    pub(crate) fn print_scene(&mut self, scene: &Scene, change: Change) {
        if change >= Change::Content {
            self.text += if self.has_lines { "\n" } else { "" };
            let lines = self.lines(scene, change);
            wrap_all(trimmed(lines), WIDEST).iter().for_each(|line| self.print_line(line));
        }
        self.moved_on = scene.asks_nothing;
        if !scene.asks_nothing {
            self.text += &scene.asking();
        }
    }

    fn lines(&mut self, scene: &Scene, change: Change) -> Vec<Line> {
        let (writer, menu) = (Writer::TRANSCRIPT, scene.menu.as_ref());
        let mut lines = writer.lines(&scene.head);
        let banner = menu.map_or(Vec::new(), |menu| writer.lines(&menu.banner));
        let banner_text = String::from_iter(banner.iter().map(Line::to_text));
        if !self.banners.contains(&banner_text) {
            self.banners.push(banner_text);
            lines.extend(banner.into_iter().filter(|_| !self.moved_on));
        }
        lines.extend(writer.lines(&scene.body));
        lines.extend(writer.lines(&menu.map_or(Vec::new(), menu::printed_cards)));
        if let Some(notepad) = scene.notepad.as_ref().filter(|notepad| !notepad.is_blank) {
            lines.extend(writer.notepad(notepad));
        }
        let keys =
            Vec::from_iter(scene.keys.iter().filter(|key| key.is_listed()).map(Button::span));
        // A menu that offers only help need not say so each time.
        let has_keys = keys.len() > usize::from(menu.is_some());
        if change == Change::Screen && has_keys && !scene.asks_nothing && scene.question.is_none() {
            lines.push(Line::spaced(keys));
        }
        lines.extend(menu.map_or(Vec::new(), |menu| menu::entries(menu, WIDEST)));
        lines
    }

    fn print_line(&mut self, line: &Line) {
        self.text += line.to_text().trim_end();
        self.text += "\n";
        self.has_lines = true;
    }
}
