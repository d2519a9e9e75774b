//! Draws pieces, digits and lamps larger, where a terminal has the room.

use super::line::{Line, Part};
use super::span::{Role, Span};
use super::text::width;

/// The columns and lines of a tile, from the largest. A column is left between two tiles.
const SIZES: [Size; 7] = [(11, 5), (9, 5), (7, 3), (5, 3), (5, 2), (3, 2), (3, 1)];
type Size = (usize, usize);

/// The `lines` with the largest tiles that fit, unless none do or there are none.
pub(super) fn enlarged(lines: &[Line], room: Size) -> Option<Vec<Line>> {
    lines.iter().any(|line| is_drawn(line) && has_tiles(line)).then_some(())?;
    let with = |size| {
        let drawings = lines.chunk_by(|one, next| is_drawn(one) && is_drawn(next));
        Vec::from_iter(drawings.flat_map(|drawing| enlarge(drawing, size)))
    };
    let fits = |lines: &Vec<Line>| {
        lines.len() <= room.1 && lines.iter().all(|line| line.width() <= room.0)
    };
    SIZES.into_iter().map(with).find(fits)
}

fn is_drawn(line: &Line) -> bool {
    matches!(line.part, Part::Indexes | Part::Board | Part::Headings | Part::Rule | Part::Row)
}

fn has_tiles(line: &Line) -> bool {
    line.spans.iter().any(|span| outline(span.role).is_some())
}

/// A tile's top, sides and bottom, each as its left end, its middle and its right end.
fn outline(role: Role) -> Option<[&'static str; 3]> {
    use Role::*;
    Some(match role {
        Piece | Worn | Revealed | Missed | Slipped | Digit | Marked => [".-.", "| |", "'-'"],
        Blanks | Placed => [". .", ": :", "' '"],
        LastTrial => ["!-!", "! !", "!-!"],
        FaceUp | Matched => ["+=+", "[ ]", "+=+"],
        Strike => [".-.", "( )", "'-'"],
        Ball => ["+-+", "[ ]", "+-+"],
        Removed | Crossed | Vacant | Unlit => ["   "; 3],
        _ => return None,
    })
}

fn enlarge(drawing: &[Line], size: Size) -> Vec<Line> {
    if !is_drawn(&drawing[0]) {
        return drawing.into();
    }
    let widths = column_widths(drawing, size.0 + 1);
    let grow = |line: &Line| {
        let height = if has_tiles(line) { size.1 } else { 1 };
        let row = |row| {
            let mut column = 0;
            let mut spans = Vec::new();
            for span in &line.spans {
                let room = widths[column..column + span.width()].iter().sum();
                column += span.width();
                spans.extend(grown(span, room, (size.0, height), row));
            }
            Line { spans, ..line.clone() }
        };
        Vec::from_iter((0..height).map(row))
    };
    drawing.iter().flat_map(grow).collect()
}

/// What each column widens to, so that what lies above or below a tile stays in line with it.
fn column_widths(drawing: &[Line], tile: usize) -> Vec<usize> {
    let mut widths = vec![1; drawing.iter().map(Line::width).max().unwrap_or(0)];
    for line in drawing {
        let mut end = 0;
        for span in &line.spans {
            end += span.width();
            if outline(span.role).is_some() {
                widths[end - span.width().div_ceil(2)] = tile + 1 - span.width();
            }
        }
    }
    widths
}

/// One `row` of what a span becomes in its `room`.
fn grown(span: &Span, room: usize, (columns, height): Size, row: usize) -> Vec<Span> {
    let is_middle = row == (height - 1) / 2;
    let space = |count| Span::new(Role::Text, " ".repeat(count));
    let supposed = span.is_supposed.then_some(["? ?"; 3]);
    let Some([top, sides, bottom]) = supposed.or(outline(span.role)) else {
        return vec![Span { text: stretched(span, room, is_middle), ..span.clone() }];
    };
    let edge = match row {
        _ if is_middle && columns == 3 && sides == "| |" => "   ",
        _ if is_middle => sides,
        _ if height == 2 => return vec![space(room)],
        0 => top,
        _ if row + 1 == height => bottom,
        _ => sides,
    };
    let face = if is_middle { span.pieces()[1].trim() } else { "" };
    let inside =
        if is_middle { centred(face, columns - 2) } else { edge[1..2].repeat(columns - 2) };
    let text = if width(&inside) + 2 > columns {
        span.text.clone()
    } else {
        [&edge[..1], &inside, &edge[2..]].concat()
    };
    let gap = space(room.saturating_sub(width(&text)));
    vec![Span { text, trimmings: (0, 0), ..span.clone() }, gap]
}

/// Stretches text that is not a tile. A horizontal rule gets longer, an upright of the frame is
/// repeated on every row, and other text appears only on the middle row.
fn stretched(span: &Span, room: usize, is_middle: bool) -> String {
    let text = &span.text;
    if !is_middle {
        format!("{:>room$}", if text.ends_with('|') { "|" } else { "" })
    } else if text.trim_matches('-').is_empty() {
        "-".repeat(room)
    } else if span.role == Role::Frame && room > span.width() {
        centred(text.trim(), room - 1) + " "
    } else {
        text.clone() + &" ".repeat(room - span.width())
    }
}

fn centred(text: &str, room: usize) -> String {
    let spare = room.saturating_sub(width(text));
    [&" ".repeat(spare / 2), text, &" ".repeat(spare.div_ceil(2))].concat()
}
