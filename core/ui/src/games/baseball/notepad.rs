//! The player's own marks on the ten digits.

use crate::action::{Action, Gesture};
use crate::games::game::Reading;
use crate::play::attempt::Notes;
use crate::typing::answers;
use crate::view::keypad::Mark;
use crate::view::line::{Line, Shown, shown};
use crate::view::page::ROOMY;
use crate::view::span::{Role, Span};
use crate::words::phrases::list;

/// One row, in which a tap takes a digit on to its next mark.
pub(crate) fn lines(Notes(notes): Notes, width: usize) -> Vec<Line> {
    let button = |(digit, note): (usize, Mark)| {
        let (role, text, state) = match note {
            Mark::None => (Role::Note, format!(" {digit} "), say!(note_none)),
            Mark::Crossed => (Role::Noted, format!("-{digit}-"), say!(note_crossed)),
            Mark::Marked => (Role::NotedIn, format!("({digit})"), say!(note_marked)),
        };
        Span {
            name: Some(say!(note_name, digit, state)),
            action: Some(Action { line: format!("n{digit}"), gesture: Gesture::Cycle }),
            ..Span::new(role, text)
        }
    };
    let mut row = Line::rigid(notes.into_iter().enumerate().map(button).collect());
    let lines = if width >= ROOMY {
        row.spans.insert(0, Span::new(Role::Quiet, say!(notes_label) + " "));
        vec![row]
    } else {
        vec![Line::new(Role::Quiet, say!(notes_legend)), row]
    };
    if notes == [Mark::None; 10] { shown(Shown::OnScreen, lines) } else { lines }
}

/// Reads `x 45` or `m 1`, which undo a mark that is already so, or the `n 4` that a tap sends.
/// `None` if `line` is no such command.
pub(crate) fn read(line: &str, Notes(mut notes): Notes) -> Option<Reading> {
    let (command, digits) = line.split_at_checked(1)?;
    let digits = answers::note_digits(digits)?;
    let all_are = |mark| digits.iter().all(|&digit| notes[digit] == mark);
    let mark = match command {
        "x" if all_are(Mark::Crossed) => Mark::None,
        "m" | "n" if all_are(Mark::Marked) => Mark::None,
        "n" if all_are(Mark::Crossed) => Mark::Marked,
        "x" | "n" => Mark::Crossed,
        "m" => Mark::Marked,
        _ => return None,
    };
    digits.iter().for_each(|&digit| notes[digit] = mark);
    let with = |mark| match list((0..10).filter(|&digit| notes[digit] == mark)) {
        digits if digits.is_empty() => say!(note_none),
        digits => digits,
    };
    let summary = say!(notes_summary, crossed = with(Mark::Crossed), marked = with(Mark::Marked));
    Some(Reading::Notes(Notes(notes), summary))
}
