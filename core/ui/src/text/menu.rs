//! Draws a menu's entries in their frame, and its cards.

use super::table;
use crate::blocks::{Block, Card, Column, Entry, Frame, Line, Menu, Role, Span, Table};

/// The narrowest view.
pub const NARROW: usize = 32;
/// Lines under an entry start where its label does.
const INDENT: usize = "[1] ".len();

/// A title between stars, which are its trimmings.
pub fn heading(title: &str) -> Span {
    Span::new(Role::Title, format!("*** {title} ***")).around(title)
}

pub fn entries(menu: &Menu, width: usize) -> Vec<Line> {
    let mut lines = match menu.frame {
        Frame::Inner | Frame::Home => listed(menu, width),
        Frame::BoxedHome => in_a_box(&menu.entries, width),
    };
    // A short window should open on the choices, not the banner.
    lines.iter_mut().for_each(|line| line.anchor = menu.frame != Frame::Inner);
    lines.splice(..0, (!menu.settings.is_empty()).then(|| Line::spaced(menu.settings.clone())));
    lines
}

fn listed(menu: &Menu, width: usize) -> Vec<Line> {
    let numbered = || (1..).zip(&menu.entries);
    let aside =
        |entry: &Entry| if width >= 2 * NARROW { entry.aside.clone() } else { String::new() };
    let has_detail = |entry: &Entry| !entry.detail.is_empty() || !aside(entry).is_empty();
    let mut table = Table::new(&[Column::left(0, 0), Column::left(2, 0), Column::left(2, 0)]);
    for (number, entry) in numbered().filter(|(_, entry)| has_detail(entry)) {
        table.row(vec![button(number, entry), Line::text(&entry.detail), Line::text(aside(entry))]);
    }
    // Where the details do not fit beside their entries, they go underneath.
    let beside = if table.width() <= width { table::lines(table, width) } else { Vec::new() };
    let (mut lines, mut beside) = (vec![Line::from(heading(&menu.title))], beside.into_iter());
    for (number, entry) in numbered() {
        if !has_detail(entry) {
            lines.push(button(number, entry));
        } else if let Some(row) = beside.next() {
            lines.push(row);
        } else {
            let detail = format!("{}  {}", entry.detail, aside(entry));
            let detail = Line::text(" ".repeat(INDENT) + detail.trim());
            lines.extend([button(number, entry), detail.hanging(INDENT)]);
        }
    }
    lines.push(Line::new(Role::Frame, "*".repeat(lines[0].width().min(width))));
    lines
}

fn in_a_box(entries: &[Entry], width: usize) -> Vec<Line> {
    const FRAME: usize = "|  |".len();
    let mut table = Table::new(&[Column::left(0, NARROW - FRAME - 1)]);
    for (number, entry) in (1..).zip(entries) {
        let mut line = button(number, entry);
        line.spans.extend(entry.shortcut());
        if !entry.aside.is_empty() {
            line = line.with(Role::Quiet, format!(" ({})", entry.aside));
        }
        table.row(vec![line]);
    }
    let inside = table.width().min(width - FRAME);
    let border = Line::new(Role::Frame, format!("@*{}*@", "*".repeat(inside)));
    let mut lines = vec![border.clone()];
    for mut line in table::lines(table, inside) {
        line.spans.insert(0, Span::new(Role::Frame, "| "));
        lines.push(line.with(Role::Frame, " |"));
    }
    lines.push(border);
    lines
}

fn button(number: usize, entry: &Entry) -> Line {
    Line::from(entry.button(number)).hanging(INDENT)
}

pub(super) fn card(card: &Card) -> Line {
    Line::of([vec![card.button.clone()], card.details()].concat()).hanging(INDENT)
}

/// The cards for a screen, which has today's puzzles last.
pub fn cards(menu: &Menu) -> Vec<Block> {
    let mut waiting = menu.waiting.clone();
    if let Some((place, card, _)) = &menu.other_game {
        waiting.insert(*place, card.clone());
    }
    let mut blocks = Vec::new();
    if !waiting.is_empty() {
        blocks.extend([Block::Cards(None, waiting), Block::Gap]);
    }
    if let Some(today) = today(menu) {
        blocks.insert(0, Block::new(Role::Heading, say!(more_to_play)));
        blocks.extend([today, Block::Gap]);
    }
    blocks
}

/// The cards for a transcript, which has today's puzzles first.
pub(super) fn printed_cards(menu: &Menu) -> Vec<Block> {
    let mut blocks =
        Vec::from_iter(menu.other_game.clone().map(|(.., sentence)| Line::from(sentence).into()));
    blocks.extend(today(menu));
    if !menu.waiting.is_empty() {
        blocks.extend([Block::Cards(None, menu.waiting.clone()), Block::Gap]);
    }
    blocks
}

fn today(menu: &Menu) -> Option<Block> {
    (!menu.today.is_empty())
        .then(|| Block::Cards(Some(Menu::caption_of_today()), menu.today.clone()))
}
