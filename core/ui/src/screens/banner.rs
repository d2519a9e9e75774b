use crate::view::line::Line;
use crate::view::page::ROOMY;
use crate::{Role, Span};

const SMALL_CARD: [&str; 3] = [".---.", "| * |", "'---'"];

/// Stands in for the empty board of a win.
pub(super) fn clear() -> Vec<Line> {
    cards("CLEAR", &SMALL_CARD, "")
}

/// The title, spelt out on playing pieces.
pub(super) fn match_pair(width: usize) -> Vec<Line> {
    if width >= ROOMY {
        cards("MATCH PAIR", &[".-----.", "|     |", "|  *  |", "|     |", "'-----'"], "")
    } else {
        let mut lines = cards("MATCH", &SMALL_CARD, "");
        lines.append(&mut cards("PAIR", &SMALL_CARD, "   "));
        lines
    }
}

/// A row of pieces, on each of which a letter of `word` takes the place of the `*`.
fn cards(word: &str, card: &[&str], indent: &str) -> Vec<Line> {
    let row = |pattern: &&str| {
        let mut spans = vec![Span::new(Role::Art, indent)];
        for (index, letter) in word.chars().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            match pattern.split_once('*') {
                _ if letter == ' ' => spans.push(Span::new(Role::Art, "   ")),
                Some((left, right)) => spans.extend([
                    Span::new(Role::Art, format!("{gap}{left}")),
                    Span::new(Role::Emblem, letter),
                    Span::new(Role::Art, right),
                ]),
                None => spans.push(Span::new(Role::Art, format!("{gap}{pattern}"))),
            }
        }
        Line::rigid(spans)
    };
    card.iter().map(row).collect()
}

pub(super) fn welcome(width: usize) -> Vec<Line> {
    const ROWS: [&str; 5] = [
        "#   # ### #   ### ### #   # ###",
        "#   # #   #   #   # # ## ## #",
        "# # # ##  #   #   # # # # # ##",
        "## ## #   #   #   # # #   # #",
        "#   # ### ### ### ### #   # ###",
    ];
    let stretch = if width >= ROOMY { 2 } else { 1 };
    let run = |run: &[u8]| match run[0] {
        b'#' => Span::new(Role::Bar, "#".repeat(run.len() * stretch)),
        _ => Span::new(Role::Art, " ".repeat(run.len() * stretch)),
    };
    ROWS.iter().map(|row| Line::rigid(row.as_bytes().chunk_by(u8::eq).map(run).collect())).collect()
}
