//! Bar charts, drawn with `#`.

use super::line::Line;
use super::span::{Role, Span};
use super::table::{Column, Table};

const LONGEST_BAR: usize = 24;
/// The length of a count of one, while the bars have room.
const LONGEST_UNIT: usize = 4;

/// A bar of up to `width` characters. Only a value of zero has none.
fn bar(value: usize, greatest: usize, width: usize) -> Span {
    Span::new(Role::Bar, "#".repeat((value * width).div_ceil(greatest.max(value).max(1))))
}

/// A bar whose length is the number of times that `count` can be halved, plus one.
pub(crate) fn halving_bar(count: usize) -> Span {
    Span::new(
        Role::Bar,
        "#".repeat(count.checked_ilog2().map_or(0, |halvings| halvings as usize + 1)),
    )
}

/// Rows of label, count and bar under two headings, which fit the narrowest view.
pub(crate) fn bar_chart(
    headings: [String; 2],
    rows: &[(String, usize)],
    width: usize,
) -> Vec<Line> {
    let with_bars = |longest| {
        let greatest = rows.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let mut table = Table::new(&[Column::left(0, 0), Column::right(2, 0), Column::left(1, 0)]);
        table.row(headings.iter().map(|heading| Line::new(Role::Quiet, heading)).collect());
        for (label, count) in rows {
            let bar = bar(*count, greatest, (greatest * LONGEST_UNIT).min(longest));
            table.row(vec![Line::text(label), Line::text(count.to_string()), Line::of(vec![bar])]);
        }
        table
    };
    let room = width.saturating_sub(with_bars(0).width() + 1);
    with_bars(room.clamp(1, LONGEST_BAR)).lines(width)
}
