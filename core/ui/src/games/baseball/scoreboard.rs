use matchpair_core::baseball;

use crate::view::line::Line;
use crate::view::page::ROOMY;
use crate::view::span::{Role, Span};

/// A scoreboard taller than this takes two columns where there is room.
const SCOREBOARD_LINES: usize = 11;

/// Every inning so far, in `least_lines` lines at least.
pub(super) fn scoreboard(game: &baseball::Game, least_lines: usize, width: usize) -> Vec<Line> {
    let clues = game.clues().list();
    let gap = if width >= ROOMY { "  " } else { " " };
    let height = if width >= ROOMY { SCOREBOARD_LINES } else { usize::MAX };
    let mut lines: Vec<Line> = Vec::new();
    for index in 0..clues.len().max(least_lines.min(height)) {
        if index < height {
            lines.push(Line::blank());
        }
        let line = &mut lines[index % height];
        let indent = if index < height { 0 } else { 38 - line.width() };
        line.spans.push(Span::new(Role::Quiet, format!("{:1$}", index + 1, indent + 2)));
        if let Some(clue) = clues.get(index) {
            let role = if clue.score.is_out() { Role::Quiet } else { Role::Text };
            line.spans.push(Span::new(Role::Strong, format!("{gap}{}", clue.pitch)));
            line.spans.push(Span::new(role, format!("{gap}{}", clue.score)));
            line.anchor = index + 1 == clues.len();
        } else {
            let unthrown = ".".repeat(game.rules().digits.count());
            line.spans.push(Span::new(Role::Frame, format!("{gap}{unthrown}")));
        }
    }
    lines
}
