//! Everything one under another in the middle of the window, with a menu's cards beside its entries
//! where there is room.

use matchpair_ui::blocks::{Layout, Line, Part};
use matchpair_ui::text::NARROW;

use super::arrangement::{Arrangement, BODY, Column, NOTES};
use super::contents::Contents;
use super::drawing::aired;
use super::sizes::{Size, blank_lines, indent, side_by_side, widest};

/// The columns between two halves of the body.
const GAP: usize = 5;

/// Cards that would be narrower than this go under the menu.
const NARROWEST_CARDS: usize = 30;

/// A prompt is centred as if this much had been typed, so that typing does not move it.
const USUAL_ANSWER: usize = 3;

/// The lines that a picture leaves for blank ones, and for a message that is longer than usual.
const SPARE_LINES: usize = 5;

/// The blank lines that a screen usually has between its parts.
const GAPS: usize = 3;

/// Text is wrapped to this `width`.
pub(super) fn arrange(contents: &Contents, window: Size, width: usize) -> Arrangement {
    let (head, notes, keys) = (contents.head(width), contents.notes(width), contents.keys(width));
    let (mut asking, mut message) = (contents.prompt(width), contents.message(width));
    let usual_message = contents.lines_for_messages().max(1);
    let fixed = head.len() + notes.len() + asking.len() + usual_message + keys.len();
    let room = Size { height: window.height.saturating_sub(fixed), ..window };
    // A longer message grows downwards, so that nothing moves under the pointer.
    let overflow = message.len().saturating_sub(usual_message);
    message.resize(usual_message + overflow, Line::blank().in_part(Part::Message));
    asking.append(&mut message);

    let mut parts = [head, body(contents, room, width), notes, asking, keys];
    align(&mut parts, contents, window.width);
    let column = Column::new(parts, window.width, window.height);
    let spare = window.height - column.len();
    let corner = (((spare + overflow) / 2).min(spare), 0);
    Arrangement { picture: Vec::new(), column, corner, foot: Vec::new() }
}

fn body(contents: &Contents, room: Size, width: usize) -> Vec<Line> {
    let is_home = contents.scene.layout == Layout::Home;
    let menu = menu_and_cards(contents, room.width, width);
    let set =
        |blocks: &[&_]| contents.drawing.blocks(blocks, if is_home { room.width } else { width });
    let has_room = |lines: &Vec<Line>| lines.len() + menu.len() + GAPS <= room.height;
    let mut body =
        Some(set(&aired(&contents.body))).filter(has_room).unwrap_or_else(|| set(&contents.body));
    if let Some(picture) = &contents.picture {
        let after = contents.drawing.blocks(&contents.after_picture, width);
        let height = room.height.saturating_sub(body.len() + after.len() + SPARE_LINES);
        let is_in_air = !body.last().is_none_or(|line| line.spans.is_empty());
        match picture.draw(Size { height, ..room }) {
            Some(drawn) => body.extend(blank_lines(is_in_air.into()).into_iter().chain(drawn)),
            None => body.extend(picture.draw_small(room.width)),
        }
        body.extend(after);
    } else if is_home && body.len() + menu.len() >= room.height {
        // A menu that would scroll has no room for a greeting.
        body.clear();
    } else if !has_room(&body) && menu.is_empty() {
        body = in_two_halves(contents, room).unwrap_or(body);
    }
    if !body.is_empty() && !menu.is_empty() {
        body.push(Line::blank());
    }
    body.extend(menu);
    body
}

fn menu_and_cards(contents: &Contents, window: usize, width: usize) -> Vec<Line> {
    let menu = contents.menu(width);
    let column = widest(&menu) + GAP;
    let mut lines = match window.saturating_sub(column + 2) {
        _ if contents.cards(width).is_empty() => menu,
        room @ NARROWEST_CARDS.. => side_by_side(menu, contents.cards(room), column),
        _ => [menu, blank_lines(1), contents.cards_with_dailies_first(width)].concat(),
    };
    // A caption over cards is lined up with them.
    lines
        .iter_mut()
        .filter(|line| line.part == Part::Centred)
        .for_each(|line| line.part = Part::Text);
    lines
}

/// The body in two columns, divided at a blank line, if all of it then fits the `room`.
fn in_two_halves(contents: &Contents, room: Size) -> Option<Vec<Line>> {
    let (body, half) = (&contents.body, room.width.checked_sub(GAP + 2)? / 2);
    let mut as_text = body.iter().flat_map(|block| contents.drawing.writer.block(block));
    if half < NARROWEST_CARDS || as_text.any(|line| line.rigid && line.width() > half) {
        return None;
    }
    let lines = contents.drawing.blocks(body, half);
    let blanks = (0..lines.len()).filter(|&index| lines[index].spans.is_empty());
    let taller = |&blank: &usize| blank.max(lines.len() - blank - 1);
    let blank = blanks.min_by_key(taller).filter(|blank| taller(blank) <= room.height)?;
    Some(side_by_side(
        lines[..blank].into(),
        lines[blank + 1..].into(),
        widest(&lines[..blank]) + GAP,
    ))
}

/// Lines up the left ends of the lines that belong together, and centres them as one block. Any
/// other line is centred by itself.
fn align(parts: &mut [Vec<Line>; 5], contents: &Contents, window: usize) {
    let layout = contents.scene.layout;
    let is_left_aligned = matches!(layout, Layout::Document | Layout::Home);
    let is_in_block = |part: usize, line: &Line| match (part, line.part) {
        (BODY, Part::Emblem) => false,
        (BODY, Part::Centred) => layout == Layout::Document && contents.picture.is_none(),
        (BODY, _) => true,
        (NOTES, _) => layout != Layout::Board,
        _ => is_left_aligned,
    };
    let mut lines = Vec::new();
    for (part, of_part) in parts.iter_mut().enumerate() {
        lines.extend(of_part.iter_mut().map(|line| (is_in_block(part, line), line)));
    }
    // What changes with each input does not count, so that the block stays where it is.
    let steady = lines.iter().filter(|(is_in_block, line)| {
        *is_in_block && !matches!(line.part, Part::Prompt | Part::Message)
    });
    let block = steady.map(|(_, line)| line.width()).max().unwrap_or(0);
    let block = if is_left_aligned { block.max(NARROW) } else { block };
    for (is_in_block, line) in lines {
        let taken = match line.part {
            _ if is_in_block => block,
            Part::Prompt => line.spans[0].width() + USUAL_ANSWER,
            _ => line.width(),
        };
        // One column is kept for the caret.
        let most = window.saturating_sub(line.width() + usize::from(line.part == Part::Prompt));
        indent(line, (window.saturating_sub(taken) / 2).min(most));
    }
}
