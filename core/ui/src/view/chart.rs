use super::line::Line;
use super::span::{Role, Span};

/// A bar of up to `width` characters. Only a value of zero has none.
fn bar(value: usize, greatest: usize, width: usize) -> Span {
    Span::new(Role::Bar, "#".repeat((value * width).div_ceil(greatest.max(value).max(1))))
}

/// Rows of label, count and bar under two headings, which fit the narrowest view.
pub(crate) fn bar_chart(
    [of, counted]: [&str; 2],
    rows: &[(String, usize)],
    width: usize,
) -> Vec<Line> {
    let labels = rows.iter().map(|(label, _)| label.len()).fold(of.len(), usize::max);
    let greatest = rows.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let digits = greatest.to_string().len().max(counted.len());
    let room = width.saturating_sub(labels + digits + 3).min(30).min(greatest);
    let row = |(label, count): &(String, usize)| {
        let mut line = Line::text(format!("{label:labels$}  {count:>digits$}"));
        if *count > 0 {
            line.spans.extend([Span::new(Role::Text, " "), bar(*count, greatest, room)]);
        }
        line
    };
    let headings = Line::new(Role::Quiet, format!("{of:labels$}  {counted:>digits$}"));
    [headings].into_iter().chain(rows.iter().map(row)).collect()
}
