//! Moves the cursor to the nearest thing that can be chosen, by where things lie in some lines.

use std::ops::Range;

use crate::action::Action;
use crate::blocks::{Line, Part, Role};
use crate::host::Direction;

/// Something that the cursor can rest on, with the lines and the columns that it covers.
pub struct Stop {
    pub action: Action,
    /// What a screen reader should say of it.
    pub(crate) name: String,
    lines: Range<usize>,
    columns: Range<usize>,
    is_main: bool,
    is_a_key: bool,
}

/// In the order in which they are read.
pub fn stops(lines: &[Line]) -> Vec<Stop> {
    let mut stops: Vec<Stop> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut end = 0;
        for span in &line.spans {
            let start = end;
            end += span.width();
            let Some(action) = span.action.as_ref().filter(|_| !span.is_for_pointing()) else {
                continue;
            };
            // A tile, or an entry that wraps, is one stop of several lines.
            match stops.iter_mut().rfind(|stop| stop.action == *action) {
                Some(stop) if stop.lines.end >= index => {
                    stop.lines.end = index + 1;
                    stop.columns = stop.columns.start.min(start)..stop.columns.end.max(end);
                }
                Some(_) => {}
                None => stops.push(Stop {
                    action: action.clone(),
                    name: span.name.as_ref().unwrap_or(&span.text).clone(),
                    lines: index..index + 1,
                    columns: start..end,
                    is_main: span.role == Role::Main,
                    is_a_key: line.part == Part::Keys,
                }),
            }
        }
    }
    stops
}

/// Where an arrow takes the cursor from the action that it is `on`. One that is not yet shown appears
/// where it was, or else on the main action.
pub fn step<'a>(
    stops: &'a [Stop],
    on: Option<&Action>,
    is_shown: bool,
    direction: Direction,
) -> Option<&'a Stop> {
    match stops.iter().find(|stop| on == Some(&stop.action)) {
        Some(here) if is_shown => next(stops, here, direction),
        here => here.or(stops.iter().find(|stop| stop.is_main)).or(stops.first()),
    }
}

fn next<'a>(stops: &'a [Stop], from: &Stop, direction: Direction) -> Option<&'a Stop> {
    let is_ahead = |stop: &&Stop| match direction {
        Direction::Up => stop.lines.end <= from.lines.start,
        Direction::Down => stop.lines.start >= from.lines.end,
        // The keys are a row of their own, which is entered and left by Down and Up.
        _ if stop.is_a_key != from.is_a_key => false,
        Direction::Left => stop.columns.end <= from.columns.start,
        Direction::Right => stop.columns.start >= from.columns.end,
    };
    let distance = |stop: &&Stop| {
        let (down, across) = (apart(&stop.lines, &from.lines), apart(&stop.columns, &from.columns));
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        // Sideways, the cursor keeps to its line if it can. A line is two columns high.
        (
            is_sideways && down > 0,
            2 * down + across,
            stop.columns.start.abs_diff(from.columns.start),
        )
    };
    stops.iter().filter(is_ahead).min_by_key(distance)
}

/// 0 if the two overlap, and 1 if they touch.
fn apart(one: &Range<usize>, other: &Range<usize>) -> usize {
    (one.start.max(other.start) + 1).saturating_sub(one.end.min(other.end))
}
