//! The picture on the left, as large as fits, and everything else in a panel beside it.

use matchpair_ui::blocks::{Block, Layout, Line};

use super::arrangement::{Arrangement, Column};
use super::contents::Contents;
use super::drawing::aired;
use super::picture::Picture;
use super::sizes::{Size, blank_lines, indent, widest};

/// The least columns between the picture and the panel, and the most.
const GAP: usize = 3;
const WIDEST_GAP: usize = 8;

/// The columns that are kept free at the sides of the window, in all.
const MARGINS: usize = 2;

/// A window narrower than this gives its spare columns to the picture, so that four digits still get tiles.
const SNUG: usize = 64;

/// A panel this wide leaves room for the largest board in 80 columns.
const NARROWEST_PANEL: usize = 24;

/// The panel starts as high as if it had this many lines, so that it does not move as it grows.
const USUAL_PANEL: usize = 20;

/// The lines that are kept for a message, so that the prompt under it seldom moves.
const USUAL_MESSAGE: usize = 3;
const USUAL_STEP: usize = 6;

/// `None` if there is no picture, or no room for both it and a panel.
pub(super) fn arrange(contents: &Contents, window: Size) -> Option<Arrangement> {
    let picture = contents.picture.as_ref().filter(|_| contents.scene.layout != Layout::Centred)?;
    let mut keys = contents.keys(window.width - MARGINS);
    let height = window.height - keys.len() - 1;
    let (mut drawn, width, gap) = draw(picture, contents, Size { height, ..window })?;
    let drawn_size = Size::of(&drawn);
    let spare = window.width - drawn_size.width - gap - width;
    let wider_gap = (gap + spare / 4).min(WIDEST_GAP);
    let margin = (spare + gap - wider_gap) / 2;
    let band = drawn_size.height.max(USUAL_PANEL.min(height));
    let top = (height - band).div_ceil(2);

    let column = panel(contents, Size::new(width, height));
    drawn.iter_mut().for_each(|line| indent(line, margin));
    drawn.resize(band, Line::blank());
    drawn.splice(..0, blank_lines(top));
    let keys_margin = (margin + GAP).min(window.width.saturating_sub(widest(&keys)) / 2);
    keys.iter_mut().for_each(|line| indent(line, keys_margin));
    keys.insert(0, Line::blank());
    let corner = (top.min(height - column.len()), margin + drawn_size.width + wider_gap);
    Some(Arrangement { picture: drawn, column, corner, foot: keys })
}

/// The picture as it is drawn, with the width of the panel and of the gap before it.
fn draw(picture: &Picture, contents: &Contents, room: Size) -> Option<(Vec<Line>, usize, usize)> {
    let is_to_be_read = contents.scene.layout == Layout::Document;
    let (least, usual) = match picture.block {
        Block::Calendar(_) => (29, room.width / 3),
        _ if is_to_be_read => (44, room.width / 2),
        Block::Board(_) => (29, room.width / 3),
        // The notes beside a scoreboard need this much.
        _ => (35, room.width / 3),
    };
    let beside = |panel: usize, gap: usize, margins: usize| {
        let width = room.width.checked_sub(panel + gap + margins)?;
        Some((picture.draw(Size { width, ..room })?, panel, gap))
    };
    let can_squeeze = matches!(picture.block, Block::Board(_)) && !is_to_be_read;
    let (gap, margins) = if room.width < SNUG { (GAP - 1, 1) } else { (GAP, MARGINS) };
    beside(usual.clamp(least, 2 * least), gap, margins)
        .or_else(|| beside(NARROWEST_PANEL, GAP - 1, 1).filter(|_| can_squeeze))
}

fn panel(contents: &Contents, Size { width, height }: Size) -> Column {
    // The gaps that set the picture apart have nothing left to do.
    let body = [&contents.body[..], &contents.after_picture].concat();
    let paragraphs = body.split(|block| matches!(block, Block::Gap)).filter(|it| !it.is_empty());
    let mut body = Vec::from_iter(paragraphs).join(&&Block::Gap);

    let mut message = contents.message(width);
    if height >= USUAL_PANEL {
        body = aired(&body);
        let kept = if contents.lines_for_messages() > 0 { USUAL_MESSAGE } else { 0 };
        message.resize(message.len().max(kept), Line::blank());
    }
    let body = contents.drawing.blocks(&body, width);
    let (scene, notes, prompt) = (contents.scene, contents.notes(width), contents.prompt(width));
    let parts = match scene.head.split_at_checked(1) {
        // Where steps are only read, the step comes straight after the title.
        Some((title, legend)) if scene.asks_nothing && !scene.hint.is_empty() => {
            message.resize(message.len().max(USUAL_STEP), Line::blank());
            let rest = [body, contents.draw(legend, width)].concat();
            [contents.draw(title, width), message, rest, notes, prompt]
        }
        _ => [contents.head(width), body, notes, message, prompt],
    };
    Column::new(parts, width, height)
}
