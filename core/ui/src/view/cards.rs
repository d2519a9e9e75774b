//! Things that are waiting to be played, each with a few words on how it stands.

use super::line::{Line, Outputs, Part, only};
use super::span::{Role, Span};
use super::table::{Column, Table};
use crate::words::phrases::series;

pub(crate) struct Card {
    pub(crate) button: Span,
    /// The page gives each of these a line.
    pub(crate) details: Vec<String>,
}

impl Card {
    pub(crate) fn line(&self) -> Line {
        let mut spans = vec![self.button.clone()];
        for (index, detail) in self.details.iter().enumerate() {
            let text = match index {
                0 => say!(menu_state, state = detail),
                _ => say!(list_comma, earlier = "", next = detail),
            };
            spans.push(Span::new(Role::Quiet, text).around(detail));
        }
        Line::of(spans).in_part(Part::Waiting)
    }
}

/// The `cards` side by side under a `caption` or, in a terminal too narrow for that, one to a line.
pub(crate) fn side_by_side(caption: String, cards: &[Card], width: usize) -> Vec<Line> {
    let columns = (0..cards.len()).map(|index| Column::left(3 * index.min(1), 0));
    let mut table = Table::new(&Vec::from_iter(columns));
    table.row(cards.iter().map(|card| Line::of(vec![card.button.clone()])).collect());
    table.row(cards.iter().map(|card| Line::new(Role::Quiet, series(&card.details))).collect());
    let lines = Vec::from_iter(cards.iter().map(Card::line));
    let in_a_terminal = if table.width() <= width { table.lines(width) } else { lines.clone() };
    let caption = vec![Line::new(Role::Heading, caption)];
    [caption, only(Outputs::TERMINAL, in_a_terminal), only(Outputs::PAGE | Outputs::PRINT, lines)]
        .concat()
}
