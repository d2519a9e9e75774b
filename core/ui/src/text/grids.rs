//! Sets blocks out as tables, for any renderer to line up in its own way.

use matchpair_core::baseball::{Clue, Score};

use crate::blocks::{
    Card, Chart, Column, Line, Month, Notepad, Pitch, RatedPitch, Role, Row, Scoreboard, Span,
    Table, WEEK, lamps, lamps_by_kind,
};
use crate::words::{decimal, short_score};

/// From this width there is room for more, such as bars and longer tips.
pub const ROOMY: usize = 76;
/// In less than this, a table does without a column, or with shorter labels.
const CRAMPED: usize = 44;

fn bar(length: usize) -> Line {
    Line::new(Role::Bar, "#".repeat(length))
}

/// Only a count of zero has no bar.
pub fn chart(chart: &Chart, width: usize) -> Table {
    const LONGEST_BAR: usize = 24;
    const LONGEST_BAR_OF_ONE: usize = 4;
    let mut table = Table::new(&[Column::left(0, 0), Column::right(2, 0), Column::left(1, 0)]);
    table.headings(Role::Quiet, chart.headings.clone());
    for (label, count) in &chart.rows {
        table.row(vec![Line::text(label), Line::text(count.to_string())]);
    }
    let greatest = chart.rows.iter().map(|&(_, count)| count).fold(1, usize::max);
    let room = width.saturating_sub(table.width() + 1).clamp(1, LONGEST_BAR);
    let longest = room.min(greatest * LONGEST_BAR_OF_ONE);
    for (cells, (_, count)) in table.rows[1..].iter_mut().zip(&chart.rows) {
        cells.push(bar((count * longest).div_ceil(greatest)));
    }
    table
}

/// A pitch's bar is one longer than the times that the numbers left can be halved.
pub fn ratings(pitches: &[RatedPitch], width: usize, has_lamps: bool) -> Table {
    let (has_costs, gap) = (width >= CRAMPED, if width >= ROOMY { 2 } else { 1 });
    let mut table = Table::new(&[
        Column::right(0, 2),
        Column::left(1, 9),
        Column::right(gap, 4),
        Column::left(1, 0),
        Column::left(gap, 7),
        Column::left(gap, 0),
        Column::left(gap, 0),
    ]);
    let titles = [
        String::new(),
        say!(heading_pitch),
        say!(heading_left),
        String::new(),
        say!(heading_was),
        say!(heading_better),
    ];
    table.headings(Role::Quiet, titles.into_iter().chain(has_costs.then(|| say!(heading_cost))));
    for (number, RatedPitch { clue, left, verdict, better }) in (1usize..).zip(pitches) {
        let Clue { pitch, score } = *clue;
        let scored = if has_lamps {
            let digits =
                pitch.digits().iter().map(|digit| Span::new(Role::Digit, digit.to_string()));
            Line::of(digits.chain([Span::space(1)]).chain(lamps(score)).collect())
        } else {
            Line::new(Role::Number, format!("{pitch} {}", short_score(score)))
        };
        let halvings = left.checked_ilog2().filter(|_| width >= ROOMY);
        let bar = halvings.map_or(Line::blank(), |halvings| bar(halvings as usize + 1));
        let mut cells = vec![
            Line::text(number.to_string()),
            scored,
            Line::text(left.to_string()),
            bar,
            verdict.clone().into(),
        ];
        if let Some((best, cost)) = *better {
            cells.push(Line::new(Role::Number, best.to_string()));
            cells.extend(has_costs.then(|| Line::text(decimal(cost))));
        }
        table.row(cells);
    }
    table
}

pub fn calendar(month: &Month, width: usize) -> Table {
    /// The width of a day, with the mark on either side of its number.
    const DAY: usize = 4;
    let mut table = Table::new(&[Column::left((width >= WEEK * (DAY + 1)).into(), DAY); WEEK]);
    table.columns[0].gap = 0;
    for days in month.rows() {
        table.row(days.into_iter().map(|day| Line::of(Vec::from_iter(day))).collect());
    }
    table
}

pub fn notepad(notepad: &Notepad, width: usize) -> Table {
    let has_labels = width >= CRAMPED;
    let mut table = Table::new(&[Column::left(0, 0), Column::left(has_labels.into(), 0)]);
    for (number, notes) in notepad.rows.iter().enumerate() {
        let label = match number {
            _ if has_labels => say!(place_short, number),
            0 => String::new(),
            _ => format!("{number}>"),
        };
        table.row(vec![Line::new(Role::Quiet, label), Line::rigid(notes.clone())]);
    }
    table
}

pub fn cards(cards: &[Card]) -> Table {
    let mut table = Table::new(&[Column::left(0, 0), Column::left(2, 0), Column::left(1, 0)]);
    for Card { button, details } in cards {
        let mut cells = vec![button.clone().into()];
        for (index, detail) in details.iter().enumerate() {
            let is_a_win = index == 0 && button.role == Role::Done;
            cells.push(Line::new(if is_a_win { Role::Good } else { Role::Quiet }, detail));
        }
        table.row(cells);
    }
    table
}

/// A row of headings, and then the rows of the `board`.
pub fn scoreboard(board: &Scoreboard, width: usize) -> Table {
    let mut table;
    if board.names.is_empty() {
        // The inning, the pitch, the strikes, the balls and the word for an out.
        table = Table::new(
            &[(0, 4), (0, 5), (1, 7), (2, 7), (1, 3)].map(|(gap, usual)| Column::left(gap, usual)),
        );
        table.headings(
            Role::Quiet,
            [String::new(), say!(heading_pitch), say!(heading_strikes), say!(heading_balls)],
        );
    } else {
        let between = if width >= ROOMY { 8 } else { 2 };
        table = Table::new(&[Column::right(0, 2), Column::left(2, 10), Column::left(between, 10)]);
        table.headings(Role::Strong, [String::new()].into_iter().chain(board.names.clone()));
    }
    for Row { label, pitches, anchor, .. } in &board.rows {
        let mut cells = vec![Line { anchor: *anchor, ..Line::of(Vec::from_iter(label.clone())) }];
        match &pitches[..] {
            [only] => cells.extend(in_columns(only)),
            sides => cells.extend(
                sides.iter().map(|side| scored(&side.digits, 2, side.clue.map(|it| it.score))),
            ),
        }
        table.row(cells);
    }
    table
}

fn in_columns(Pitch { digits, clue, remark }: &Pitch) -> Vec<Line> {
    let mut cells = vec![Line::of([vec![Span::space(1)], digits.clone()].concat())];
    if let Some(Clue { score, .. }) = *clue {
        for lit in lamps_by_kind(score) {
            let mut lamps = with_unlit(lit, digits.len());
            // Five lamps of each kind fit the narrowest view only with no spaces between them.
            if digits.len() < 5 {
                lamps = lamps.into_iter().flat_map(|lamp| [Span::space(1), lamp]).skip(1).collect();
            }
            cells.push(Line::of(lamps));
        }
        cells.extend(score.is_out().then(|| Line::of(lamps(score))));
    }
    cells.extend(remark.clone().map(Line::from));
    cells
}

/// Some `digits` and, after a `gap`, any score in little room.
pub fn scored(digits: &[Span], gap: usize, score: Option<Score>) -> Line {
    let mut line = Line::of(digits.into());
    if let Some(score) = score {
        line.spans.push(Span::space(gap));
        line.spans.extend(if score.is_out() {
            lamps(score)
        } else {
            with_unlit(lamps(score), digits.len())
        });
    }
    line
}

fn with_unlit(mut lamps: Vec<Span>, length: usize) -> Vec<Span> {
    lamps.resize(length, Span::new(Role::Unlit, "."));
    lamps
}
