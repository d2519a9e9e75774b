//! A view as elements: regions, which hold sections, which hold lines, which hold spans. Their text
//! is the view's, in its order.

mod lines;
pub(crate) mod node;
mod spans;

use lines::{Line, sections};
use matchpair_ui::{Keypad, Part, Role, View};
use node::{Element, Node};

/// What the style sheets need to know of a view as a whole.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Shape {
    pub(crate) layout: &'static str,
    /// The most pieces or digits in a line.
    pub(crate) across: usize,
    /// The lines that have any.
    pub(crate) down: usize,
}

#[derive(PartialEq)]
enum Region {
    Head,
    Body,
    Notes,
    Foot,
}

fn region(part: Part) -> Region {
    match part {
        Part::Head | Part::Headline => Region::Head,
        Part::Notepad => Region::Notes,
        Part::Choices | Part::Prompt | Part::Hint | Part::Message | Part::Keys => Region::Foot,
        _ => Region::Body,
    }
}

pub(crate) fn regions(view: &View) -> Vec<Node> {
    let lines = Vec::from_iter(view.lines.iter().zip(&view.parts).enumerate().map(
        |(index, (spans, &part))| Line { part, spans, is_latest: view.anchor == Some(index) },
    ));
    let within = |wanted| Vec::from_iter(lines.iter().filter(|line| region(line.part) == wanted));
    let element = |class, wanted| Element::new(class, sections(&within(wanted)));
    // The body needs a tab stop of its own to be scrolled by, unless it has buttons.
    let body = within(Region::Body);
    let has_buttons = body.iter().flat_map(|line| line.spans).any(|span| span.action.is_some());
    let tab_index = if has_buttons || body.is_empty() { -1 } else { 0 };
    let middle = [
        element("body", Region::Body).with("tabindex", Some(tab_index)),
        element("notes", Region::Notes),
    ];
    let middle = Element::new("middle", middle.map(Node::from).into());
    [element("head", Region::Head), middle, element("foot", Region::Foot)].map(Node::from).into()
}

pub(crate) fn shape(view: &View) -> Shape {
    let has = |part| view.parts.contains(&part);
    let is_brief = |(&part, spans): (&Part, &Vec<_>)| {
        region(part) != Region::Body || part == Part::Banner || spans.is_empty()
    };
    let layout = match view.keypad {
        _ if has(Part::Headline) => "result",
        _ if has(Part::Indexes) => "board",
        _ if has(Part::Waiting) && !has(Part::Head) => "home",
        Keypad::Digits(_) if has(Part::Notepad) || has(Part::Choices) => "pitches",
        _ if !has(Part::Head) || view.parts.iter().zip(&view.lines).all(is_brief) => "centred",
        Keypad::Digits(_) => "centred",
        _ => "page",
    };
    let tiles = view.lines.iter().zip(&view.parts).map(|(spans, &part)| {
        use Role::{Blanks, Crossed, Digit, Frame, Marked, Vacant, Warning};
        let is_tile = |role| match part {
            Part::Board => !matches!(role, Frame | Warning),
            _ => matches!(role, Digit | Crossed | Marked | Blanks | Vacant),
        };
        spans.iter().filter(|span| is_tile(span.role)).count()
    });
    Shape {
        layout,
        across: tiles.clone().max().unwrap_or(0),
        down: tiles.filter(|&count| count > 0).count(),
    }
}
