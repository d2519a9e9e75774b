//! The parts that numbered menus share.

use super::Nav;
use super::help::Topic;
use crate::view::line::Line;
use crate::view::page::{Page, heading, key};
use crate::{Role, Span, typing};

pub(super) const TIP: &str = "Type, click or use the arrows.";

/// `[3] Start Game`, which acts like typing its number.
pub(super) fn entry(number: usize, label: &str) -> Span {
    key(&number.to_string(), label)
}

/// A menu of labels, each with a detail that may be empty.
pub(super) fn page(title: &str, entries: &[(&str, String)], width: usize) -> Page {
    let widest = |measure: &dyn Fn(&(&str, String)) -> usize| {
        entries.iter().filter(|(_, detail)| !detail.is_empty()).map(measure).max().unwrap_or(0)
    };
    let labels = widest(&|(label, _)| label.len());
    let beside = 4 + labels + 2 + widest(&|(_, detail)| detail.len()) <= width;
    let mut menu = vec![heading(title)];
    for (number, (label, detail)) in (1..).zip(entries) {
        let line = Line::of(vec![entry(number, label)]).hanging(4);
        if detail.is_empty() {
            menu.push(line);
        } else if beside {
            menu.push(line.with(Role::Text, " ".repeat(labels + 2 - label.len()) + detail));
        } else {
            menu.extend([line, Line::text(format!("    {detail}")).hanging(4)]);
        }
    }
    menu.push(Line::new(Role::Frame, "*".repeat(menu[0].width())));
    Page {
        menu,
        prompt: prompt(entries.len()),
        tip: TIP,
        keys: vec![key("?", "Help")],
        spoken: format!("{title}."),
        ..Page::default()
    }
}

pub(super) fn prompt(entries: usize) -> String {
    format!("Option (1-{entries}): ")
}

/// Hands the chosen number to `open`, unless the line asks for `help` or is not on the menu.
pub(super) fn choose(
    line: &str,
    entries: usize,
    help: Topic,
    open: &mut dyn FnMut(usize) -> Nav,
) -> Nav {
    if line == "?" {
        return help.open();
    }
    typing::answers::option(line, entries).map_or_else(|refusal| Nav::Refuse(refusal.into()), open)
}
