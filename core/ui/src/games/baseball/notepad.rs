//! The player's own marks on the ten digits. The coach neither reads nor writes them.

use crate::typing;
use crate::view::keypad::Mark;
use crate::view::line::Line;
use crate::view::span::{Role, Span};
use crate::words::list;

const ROWS: [(Mark, char, &str); 2] =
    [(Mark::Crossed, 'x', "Cross out"), (Mark::Marked, 'm', "Mark")];

/// A row for crossing out and a row for marking, so that either takes one tap.
pub(super) fn lines(notes: [Mark; 10]) -> Vec<Line> {
    let mut lines = vec![Line::new(Role::Quiet, "Notes: X 45 crosses, M 1 marks")];
    for (mark, command, verb) in ROWS {
        let mut spans = vec![Span::new(Role::Quiet, format!("{} ", command.to_ascii_uppercase()))];
        for (digit, &note) in notes.iter().enumerate() {
            let (text, verb) = match mark {
                _ if note != mark => (format!(" {digit} "), verb),
                Mark::Crossed => (format!("-{digit}-"), "Undo crossing out"),
                _ => (format!("({digit})"), "Undo marking"),
            };
            let role = if note == mark { Role::Noted } else { Role::Note };
            let button = Span::button(role, text, format!("{command}{digit}"));
            spans.push(Span { name: Some(format!("{verb} {digit}")), ..button });
        }
        lines.push(Line::rigid(spans));
    }
    lines
}

/// Applies `x 45` or `m 1`, or undoes it if it is already so, and says what the notes now hold.
/// `None` if `line` is neither command.
pub(super) fn apply(line: &str, notes: &mut [Mark; 10]) -> Option<String> {
    let (mark, digits) = ROWS.iter().find_map(|&(mark, command, _)| {
        Some((mark, typing::answers::note_digits(line.strip_prefix(command)?)?))
    })?;
    let undo = digits.iter().all(|&digit| notes[digit] == mark);
    for digit in digits {
        notes[digit] = if undo { Mark::None } else { mark };
    }
    let with = |mark| match (0..10).filter(|&d| notes[usize::from(d)] == mark).collect::<Vec<u8>>()
    {
        digits if digits.is_empty() => "none".into(),
        digits => list(&digits),
    };
    Some(format!("Crossed out: {}. Marked: {}.", with(Mark::Crossed), with(Mark::Marked)))
}
