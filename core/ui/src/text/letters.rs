//! Draws letters on playing pieces, and in a large face.

use crate::blocks::{Letters, Line, Part, Role, Span};

/// A letter takes the place of the `*`.
const SMALL_CARD: &[&str] = &[".---.", "| * |", "'---'"];
const LARGE_CARD: &[&str] = &[".-----.", "|     |", "|  *  |", "|     |", "'-----'"];

fn card(letters: &Letters, is_roomy: bool) -> &'static [&'static str] {
    if letters.is_large && is_roomy { LARGE_CARD } else { SMALL_CARD }
}

/// The faces of the `letters`: in one row if their cards fit the `room`, or else a word to a row.
pub fn rows(letters: &Letters, room: usize, is_roomy: bool) -> Vec<Vec<Option<Span>>> {
    let (faces, edge) = (letters.faces(), card(letters, is_roomy)[0]);
    if across(&faces, edge).width() <= room {
        return vec![faces];
    }
    let words: Vec<Vec<char>> =
        letters.text.split(' ').map(|word| word.chars().collect()).collect();
    let rows = words.iter().flat_map(|word| word.chunks((room + 1) / (edge.len() + 1)));
    rows.map(|row| letters.faces_of(row)).collect()
}

pub(super) fn on_cards(letters: &Letters, room: usize, is_roomy: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    for faces in rows(letters, room, is_roomy) {
        lines.extend(card(letters, is_roomy).iter().map(|pattern| across(&faces, pattern)));
    }
    lines
}

/// One line across a row of cards.
fn across(faces: &[Option<Span>], pattern: &str) -> Line {
    let mut text = String::new();
    for (index, face) in faces.iter().enumerate() {
        let Some(face) = face else {
            text += "   ";
            continue;
        };
        text += if index == 0 { "" } else { " " };
        text += &pattern.replace(if face.width() > 1 { "* " } else { "*" }, &face.text);
    }
    Line::rigid(vec![Span::new(Role::Frame, text)]).in_part(Part::Emblem)
}

/// Rows of `#`, with each column drawn so many times over.
pub fn lettering(rows: &[&str], stretch: usize) -> Vec<Line> {
    let run = |run: &[u8]| match run[0] {
        b'#' => Span::new(Role::Bar, "#".repeat(run.len() * stretch)),
        _ => Span::new(Role::Frame, " ".repeat(run.len() * stretch)),
    };
    let row =
        |row: &&str| Line::rigid(row.as_bytes().chunk_by(u8::eq).map(run).collect()).centred();
    rows.iter().map(row).collect()
}
