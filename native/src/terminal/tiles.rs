//! A tile is a patch of colour with a few characters in its middle.

use matchpair_ui::blocks::{Line, Part, Patch, Role, Span, width};

use super::sizes::Size;

pub(super) const SMALL_TILE: Size = Size::new(3, 1);

/// A row of tiles, which is built from left to right.
pub(super) struct Strip(Vec<Line>);

impl Strip {
    pub(super) fn new(height: usize, part: Part) -> Self {
        Self(vec![Line::rigid(Vec::new()).in_part(part); height])
    }

    /// Adds a tile that has the role and the action of `span`. A click anywhere on it counts.
    pub(super) fn tile(&mut self, span: &Span, size: Size, patch: Patch) {
        let middle = self.0.len() / 2;
        let top = middle - size.height / 2;
        let face = face(span, size.width);
        let blank = Span {
            text: " ".repeat(size.width),
            name: None,
            trimmings: (0, 0),
            patch,
            ..span.clone()
        };
        for (row, line) in self.0.iter_mut().enumerate() {
            line.spans.push(match row {
                _ if row == middle => Span {
                    text: centred(&face, size.width),
                    name: span.name.clone(),
                    ..blank.clone()
                },
                _ if (top..top + size.height).contains(&row) => blank.clone(),
                _ => Span::space(size.width),
            });
        }
    }

    /// Adds some text on the middle row.
    pub(super) fn label(&mut self, span: Span) {
        let (middle, columns) = (self.0.len() / 2, span.width());
        for (row, line) in self.0.iter_mut().enumerate() {
            line.spans.push(if row == middle { span.clone() } else { Span::space(columns) });
        }
    }

    /// Adds the same text on every row.
    pub(super) fn upright(&mut self, span: Span) {
        self.0.iter_mut().for_each(|line| line.spans.push(span.clone()));
    }

    pub(super) fn skip_to(&mut self, column: usize) {
        self.upright(Span::space(column.saturating_sub(self.0[0].width())));
    }

    /// With `anchor`, the lines are scrolled into view after a move.
    pub(super) fn into_lines(self, anchor: bool) -> Vec<Line> {
        self.0.into_iter().map(|line| Line { anchor, ..line }).collect()
    }
}

/// Tiles that touch are shaded in turn, as on a chessboard.
pub(super) fn chequered(row: usize, column: usize) -> Patch {
    if (row + column).is_multiple_of(2) { Patch::Plain } else { Patch::Shaded }
}

/// What a tile says. Whatever its colour tells, these signs tell too, if it has room for them.
fn face(span: &Span, room: usize) -> String {
    let text = span.text.trim();
    let [before, after] = match span.role {
        Role::Vacant => return ".".into(),
        _ if span.selected && text.len() <= 1 => return format!(">{text:1}<"),
        _ if span.selected => [">", "<"],
        Role::Crossed if span.is_supposed => ["-", "?"],
        _ if span.is_supposed => [" ", "?"],
        Role::Crossed => ["-", "-"],
        Role::Marked => ["(", ")"],
        Role::Blanks if span.is_new => [">", "<"],
        Role::Piece | Role::Worn | Role::LastTrial if span.is_new => ["*", "*"],
        _ => return text.into(),
    };
    let signed = format!("{before}{text}{after}");
    let in_place_of_brackets = format!("{before}{}{after}", span.trimmed()[1].trim());
    [signed, in_place_of_brackets]
        .into_iter()
        .find(|face| width(face) <= room)
        .unwrap_or(text.into())
}

pub(super) fn centred(text: &str, room: usize) -> String {
    let spare = room.saturating_sub(width(text));
    [&" ".repeat(spare / 2), text, &" ".repeat(spare.div_ceil(2))].concat()
}
