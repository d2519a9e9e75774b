//! Draws the rows of a scoreboard as tiles for the digits, with lamps for the scores.

use matchpair_core::baseball::Score;
use matchpair_ui::blocks::{Line, Part, Patch, Pitch, Role, Row, Scoreboard, Span, scoreboard};

use super::sizes::{Size, blank_lines, side_by_side};
use super::tiles::{Strip, chequered};

/// More rows than this may be drawn in two columns.
const MOST_IN_ONE_COLUMN: usize = 8;

/// The columns between two sides of a duel, or two halves of a scoreboard.
const BETWEEN: usize = 2;

/// The columns of an inning's number, with its pointer and the space after it.
const LABEL: usize = 4;

/// One way to draw a row. With no gaps, tiles are told apart by their shades.
#[derive(Clone, Copy)]
struct Scale {
    digit: Size,
    lamp: Size,
    digit_gap: usize,
    lamp_gap: usize,
    row_gap: usize,
}

impl Scale {
    const fn new(digit: Size, lamp: Size, [digit_gap, lamp_gap, row_gap]: [usize; 3]) -> Self {
        Self { digit, lamp, digit_gap, lamp_gap, row_gap }
    }
}

const SMALL: Size = Size::new(3, 1);
const TINY: Size = Size::new(1, 1);

/// From the largest.
const SCALES: [Scale; 13] = [
    Scale::new(Size::new(11, 5), Size::new(5, 3), [2, 1, 1]),
    Scale::new(Size::new(7, 3), SMALL, [1, 1, 1]),
    Scale::new(Size::new(5, 3), SMALL, [1, 1, 1]),
    Scale::new(Size::new(5, 3), SMALL, [1, 0, 1]),
    Scale::new(Size::new(5, 2), SMALL, [1, 1, 1]),
    Scale::new(Size::new(5, 2), SMALL, [1, 0, 1]),
    Scale::new(Size::new(5, 1), SMALL, [1, 1, 1]),
    Scale::new(SMALL, SMALL, [1, 1, 1]),
    Scale::new(SMALL, TINY, [1, 0, 1]),
    Scale::new(SMALL, TINY, [0, 0, 1]),
    Scale::new(SMALL, SMALL, [0, 0, 0]),
    Scale::new(SMALL, TINY, [0, 0, 0]),
    Scale::new(TINY, TINY, [0, 0, 0]),
];

/// Where the things of a row start, at one scale.
#[derive(Clone, Copy)]
struct Plan {
    scale: Scale,
    /// The first side starts at this column, and each is `side` wide, with its lamps `lamps` in.
    first: usize,
    side: usize,
    lamps: usize,
    width: usize,
}

impl Plan {
    fn new(scale: Scale, row: &Row) -> Self {
        let digits = row.pitches[0].digits.len();
        let lamps = digits * (scale.digit.width + scale.digit_gap) - scale.digit_gap + 1;
        let (first, side) = match row.label {
            Some(_) => {
                let lit = digits * (scale.lamp.width + scale.lamp_gap) - scale.lamp_gap;
                let out = Line::of(scoreboard::lamps(Score { strikes: 0, balls: 0 }));
                (LABEL, lamps + lit.max(out.width()))
            }
            // A row with no number is only there to be filled in, and never gets a score.
            None => (0, lamps - 1),
        };
        Self {
            scale,
            first,
            side,
            lamps,
            width: first + row.pitches.len() * (side + BETWEEN) - BETWEEN,
        }
    }

    fn start_of(self, side: usize) -> usize {
        self.first + side * (self.side + BETWEEN)
    }
}

/// `None` if it cannot fit the `room`. Lamps need no headings, but the sides of a duel do.
pub(super) fn draw(Scoreboard { names, rows }: &Scoreboard, room: Size) -> Option<Vec<Line>> {
    let first = rows.first()?;
    let most_columns = if rows.len() > MOST_IN_ONE_COLUMN && names.is_empty() { 2 } else { 1 };
    let fits = |&(plan, columns): &(Plan, usize)| {
        let Scale { digit, row_gap, .. } = plan.scale;
        let height = rows.len().div_ceil(columns) * (digit.height + row_gap) - row_gap;
        let width = columns * (plan.width + BETWEEN) - BETWEEN;
        Size::new(width, height + names.len().min(1)).fits(room)
    };
    let plans = SCALES.into_iter().map(|scale| Plan::new(scale, first));
    let (plan, columns) =
        plans.flat_map(|plan| (1..=most_columns).map(move |columns| (plan, columns))).find(fits)?;
    let (left, right) = rows.split_at(rows.len().div_ceil(columns));
    let drawn = side_by_side(column(left, plan), column(right, plan), plan.width + BETWEEN);
    Some(heading(names, plan).into_iter().chain(drawn).collect())
}

fn heading(names: &[String], plan: Plan) -> Vec<Line> {
    let mut strip = Strip::new(1, Part::Headings);
    for (side, name) in names.iter().enumerate() {
        strip.skip_to(plan.start_of(side));
        strip.label(Span::new(Role::Strong, name));
    }
    if names.is_empty() { Vec::new() } else { strip.into_lines(false) }
}

fn column(rows: &[Row], plan: Plan) -> Vec<Line> {
    let drawn = Vec::from_iter(rows.iter().enumerate().map(|(index, it)| row(index, it, plan)));
    drawn.join(&blank_lines(plan.scale.row_gap)[..])
}

fn row(index: usize, row: &Row, plan: Plan) -> Vec<Line> {
    let Scale { digit, lamp, digit_gap, lamp_gap, row_gap } = plan.scale;
    let shade = |place, gap| {
        chequered(if row_gap == 0 { index } else { 0 }, if gap == 0 { place } else { 0 })
    };
    let mut strip = Strip::new(digit.height, Part::Text);
    row.label.iter().for_each(|span| label(&mut strip, span, row.is_lit));
    for (side, Pitch { digits, clue, remark }) in row.pitches.iter().enumerate() {
        for (place, span) in digits.iter().enumerate() {
            strip.skip_to(plan.start_of(side) + place * (digit.width + digit_gap));
            let patch =
                if span.role == Role::Vacant { Patch::None } else { shade(place, digit_gap) };
            strip.tile(span, digit, patch);
        }
        let lamps = clue.map_or(Vec::new(), |clue| scoreboard::lamps(clue.score));
        for (place, span) in lamps.iter().chain(remark).enumerate() {
            strip.skip_to(plan.start_of(side) + plan.lamps + place * (lamp.width + lamp_gap));
            if matches!(span.role, Role::Strike | Role::Ball) {
                strip.tile(span, lamp, shade(place, lamp_gap));
            } else if plan.lamps + span.width() <= plan.side {
                strip.label(span.clone());
            }
        }
    }
    strip.skip_to(plan.width);
    strip.into_lines(row.anchor)
}

/// An inning's number, with a pointer if a hint uses it.
fn label(strip: &mut Strip, span: &Span, is_lit: bool) {
    let (pointer, patch) = if is_lit { (">", Patch::Plain) } else { ("", Patch::None) };
    let label = Span {
        patch,
        text: format!("{pointer}{}", span.trimmed()[1].trim()),
        trimmings: (0, 0),
        ..span.clone()
    };
    strip.upright(Span::space((LABEL - 1).saturating_sub(label.width())));
    strip.label(label);
}
