//! Draws the days of a month in tiles.

use matchpair_ui::blocks::{Line, Month, Part, Patch, Role, Span, WEEK};

use super::sizes::{Size, blank_lines};
use super::tiles::{Strip, chequered};

const TILES: [Size; 5] =
    [Size::new(10, 4), Size::new(8, 3), Size::new(6, 3), Size::new(6, 2), Size::new(4, 1)];

/// Every month gets room for this many weeks, so that nothing moves as the months are turned.
const WEEKS: usize = 6;

/// `None` if it does not fit the `room`.
pub(super) fn draw(month: &Month, room: Size) -> Option<Vec<Line>> {
    let rows = month.rows();
    let (names, weeks) = rows.split_first()?;
    let fits = |tile: &Size| Size::new(WEEK * tile.width, 1 + WEEKS * tile.height).fits(room);
    let tile = TILES.into_iter().find(fits)?;
    let mut drawn = week(0, names, Size::new(tile.width, 1));
    drawn.extend(weeks.iter().enumerate().flat_map(|(index, days)| week(index, days, tile)));
    drawn.extend(blank_lines(WEEKS.saturating_sub(weeks.len()) * tile.height));
    Some(drawn)
}

fn week(index: usize, days: &[Option<Span>], tile: Size) -> Vec<Line> {
    let mut strip = Strip::new(tile.height, Part::Text);
    for (column, day) in
        days.iter().enumerate().filter_map(|(column, day)| Some((column, day.as_ref()?)))
    {
        // A day that has not been played looks like a piece that has not been turned.
        let role = if day.role == Role::Note { Role::Piece } else { day.role };
        let patch = if day.action.is_some() { chequered(index, column) } else { Patch::None };
        strip.skip_to(column * tile.width);
        strip.tile(&Span { role, ..day.clone() }, tile, patch);
    }
    strip.into_lines(false)
}
