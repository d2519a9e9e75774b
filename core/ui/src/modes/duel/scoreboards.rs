//! Both sides' pitching, next to each other.

use matchpair_core::baseball::Clue;

use crate::games::baseball::scoreboard::{GAP, Scoreboard};
use crate::view::line::{Line, Part, Shown, shown};
use crate::view::page::ROOMY;
use crate::view::span::{Role, Span};
use crate::view::table::{Column, Table, side_by_side};
use crate::words::language::Words;
use crate::words::values::short_score;

/// Each side's name and its scoreboard, which have as many rows as each other.
pub(super) fn lines(sides: [(String, Scoreboard); 2], width: usize) -> Vec<Line> {
    let mut in_words = Vec::new();
    for (name, board) in sides.iter().filter(|(_, board)| !board.clues.is_empty()) {
        in_words.push(Line::text(name));
        in_words.extend(board.in_words());
    }
    let on_screen = if width >= ROOMY {
        let [one, two] = sides.map(|(name, board)| board.named(&name, (width - GAP) / 2));
        side_by_side(one, two, GAP)
    } else {
        narrow(&sides, width)
    };
    [shown(Shown::OnScreen, on_screen), shown(Shown::InPrint, in_words)].concat()
}

/// With no room for lamps, a score is written `1S2B`.
fn narrow([(one, first), (two, second)]: &[(String, Scoreboard); 2], width: usize) -> Vec<Line> {
    let mut table = Table::new(&[Column::right(0, 2), Column::left(2, 12), Column::left(1, 13)]);
    let [one, two] = [one, two].map(|name| Line::new(Role::Strong, name));
    table.row_as(Part::Headings, vec![Line::blank(), one, two]);
    for index in 0..first.innings {
        let inning = Line::new(Role::Quiet, (index + 1).to_string());
        table.row_as(Part::Row, vec![inning, cell(first, index), cell(second, index)]);
    }
    table.lines(width)
}

fn cell(board: &Scoreboard, index: usize) -> Line {
    match board.clues.get(index) {
        Some(&Clue { pitch, score }) => {
            let (role, text) = if score.is_out() {
                (Role::Out, say!(lamp_out))
            } else {
                (Role::Text, short_score(score))
            };
            let score = Span { name: Some(score.words()), ..Span::new(role, text) };
            Line::of(vec![Span::new(Role::Strong, format!("{pitch} ")), score])
        }
        None if board.is_live && index == board.clues.len() => {
            Line { anchor: true, ..Line::new(Role::Blanks, "_".repeat(board.digits.count())) }
        }
        None => Line::blank(),
    }
}
