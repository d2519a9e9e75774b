//! Draws the board of Match Pair in tiles, within its frame.

use matchpair_ui::blocks::{Board, Line, Part, Patch, Role, Span, Square};

use super::sizes::Size;
use super::tiles::{Strip, centred, chequered};

const TALLEST_TILE: usize = 7;

/// The columns of a row's index, and of the space after it.
const INDEX: usize = 3;

/// What the indexes and the frame add to the tiles.
const AROUND: Size = Size::new(INDEX + 2, 3);

/// `None` if not even its smallest tiles fit the `room`.
pub(super) fn draw(board: &Board, room: Size) -> Option<Vec<Line>> {
    let (columns, rows) = (board.columns(), board.rows().len());
    let fits = |tile: &Size| {
        let (width, height) = (columns * tile.width, rows * tile.height);
        Size::new(width + AROUND.width, height + AROUND.height).fits(room)
    };
    // A character is about twice as high as it is wide, so these are nearly square.
    let tile =
        (1..=TALLEST_TILE).rev().map(|height| Size::new(2 * height + 1, height)).find(fits)?;
    let frame = |text: String| Line::rigid(vec![Span::new(Role::Frame, text)]);
    let indexes = (1..=columns).map(|column| centred(&column.to_string(), tile.width));
    let indexes = frame(format!("{:INDEX$} {}", "", String::from_iter(indexes)));
    let border = frame(format!("{:INDEX$}+{}+", "", "-".repeat(columns * tile.width)));
    let mut drawn = vec![indexes.in_part(Part::Headings), border.clone()];
    drawn.extend(board.rows().enumerate().flat_map(|it| row(board, it, tile)));
    drawn.push(border);
    Some(drawn)
}

fn row(board: &Board, (index, squares): (usize, &[Square]), tile: Size) -> Vec<Line> {
    let mut strip = Strip::new(tile.height, Part::Text);
    let (role, anchor) = board.state_of_row(index);
    let patch = if role == Role::Frame { Patch::None } else { Patch::Plain };
    strip.label(Span { patch, ..Span::new(role, format!("{:2} ", index + 1)) });
    strip.upright(Span::new(Role::Frame, "|"));
    for (column, square) in squares.iter().enumerate() {
        let piece = square.span();
        let is_a_hole = piece.role == Role::Removed && !piece.selected;
        strip.tile(&piece, tile, if is_a_hole { Patch::None } else { chequered(index, column) });
    }
    strip.upright(Span::new(Role::Frame, "|"));
    strip.into_lines(anchor)
}
