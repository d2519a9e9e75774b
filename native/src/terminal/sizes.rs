//! Measures runs of lines, and moves them about.

use matchpair_ui::blocks::{Line, Span};

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Size {
    pub(super) const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub(super) fn of(lines: &[Line]) -> Self {
        Self::new(widest(lines), lines.len())
    }

    pub(super) fn fits(self, room: Self) -> bool {
        self.width <= room.width && self.height <= room.height
    }
}

pub(super) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

pub(super) fn blank_lines(count: usize) -> Vec<Line> {
    vec![Line::blank(); count]
}

pub(super) fn indent(line: &mut Line, columns: usize) {
    if !line.spans.is_empty() {
        line.spans.insert(0, Span::space(columns));
    }
}

/// Two runs of lines side by side, of which the `right` one starts at this `column`. Each line is the part
/// that its right half is, if it has one.
pub(super) fn side_by_side(mut left: Vec<Line>, right: Vec<Line>, column: usize) -> Vec<Line> {
    left.resize(left.len().max(right.len()), Line::blank());
    for (line, right) in left.iter_mut().zip(right).filter(|(_, right)| !right.spans.is_empty()) {
        line.spans.push(Span::space(column.saturating_sub(line.width())));
        line.spans.extend(right.spans);
        (line.part, line.anchor) = (right.part, line.anchor || right.anchor);
    }
    left
}
