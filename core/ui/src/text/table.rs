//! Lays a table out in lines. Cells are measured as a terminal shows them, so that columns hold in any
//! script.

use super::wrap::wrap;
use crate::blocks::{Column, Line, Span, Table};

/// Enough for one double-width character.
const NARROWEST: usize = 2;

/// Lines of one width. To fit the `room`, the widest columns give way, and their cells wrap.
pub fn lines(table: Table, room: usize) -> Vec<Line> {
    lines_by_row(table, room).into_iter().flatten().collect()
}

pub(super) fn lines_by_row(table: Table, room: usize) -> Vec<Vec<Line>> {
    let mut widths = table.widths();
    while table.total(&widths) > room
        && let Some(widest) = widths.iter_mut().filter(|width| **width > NARROWEST).max()
    {
        *widest -= 1;
    }
    table.rows.into_iter().map(|cells| row(cells, &table.columns, &widths)).collect()
}

fn row(cells: Vec<Line>, columns: &[Column], widths: &[usize]) -> Vec<Line> {
    let (anchor, part) =
        (cells.iter().any(|cell| cell.anchor), cells.first().map(|cell| cell.part));
    let fresh = Line { anchor, part: part.unwrap_or_default(), rigid: true, ..Line::blank() };
    let (mut lines, mut cells, mut end) = (vec![fresh.clone()], cells.into_iter(), 0);
    for (column, &width) in columns.iter().zip(widths) {
        let cell = cells.next().unwrap_or_default();
        if width == 0 {
            continue;
        }
        end += column.gap + width;
        for (index, piece) in wrap(cell, width).into_iter().enumerate() {
            if index == lines.len() {
                lines.push(fresh.clone());
            }
            if !piece.spans.is_empty() {
                pad(
                    &mut lines[index],
                    end - if column.is_right_aligned { piece.width() } else { width },
                );
                lines[index].spans.extend(piece.spans);
            }
        }
    }
    lines.iter_mut().for_each(|line| pad(line, end));
    lines
}

fn pad(line: &mut Line, width: usize) {
    if let gap @ 1.. = width.saturating_sub(line.width()) {
        line.spans.push(Span::space(gap));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(room: usize) -> Vec<String> {
        let mut table = Table::new(&[Column::left(0, 0), Column::right(1, 3), Column::left(2, 0)]);
        for cells in [&["숫자 야구", "12", "a"][..], &["pair", "3", "볼"], &["x"]] {
            table.row(cells.iter().map(|&cell| Line::text(cell)).collect());
        }
        lines(table, room).iter().map(Line::to_text).collect()
    }

    #[test]
    fn columns_line_up_by_the_width_on_a_screen() {
        assert_eq!(drawn(80), ["숫자 야구  12  a ", "pair        3  볼", "x                "]);
    }

    #[test]
    fn the_widest_column_wraps_to_fit() {
        assert_eq!(drawn(13), ["숫자   12  a ", "야구         ", "pair    3  볼", "x            "]);
    }
}
