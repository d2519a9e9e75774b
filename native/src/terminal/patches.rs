//! Puts patches of colour within text: small tiles, badges for how things stand, and bars.

use matchpair_ui::blocks::{Example, Line, Part, Patch, Role, Span, lamps};
use matchpair_ui::text::explained;

use super::tiles::{SMALL_TILE, Strip, chequered};

/// Longer news is a sentence, and is not made a badge.
const LONGEST_BADGE: usize = 22;

/// The `line` is this `row` of those that touch.
pub(super) fn within(line: &Line, row: usize) -> Line {
    let spans =
        line.spans.iter().enumerate().map(|(index, span)| patched(span, chequered(row, index)));
    Line { spans: spans.collect(), ..*line }
}

fn patched(span: &Span, shade: Patch) -> Span {
    let with_text =
        |text, patch| Span { text, trimmings: (0, 0), patch, ..span.clone() }.kept_whole();
    match span.role {
        Role::Digit
        | Role::Crossed
        | Role::Marked
        | Role::Strike
        | Role::Ball
        | Role::Piece
        | Role::LastTrial
        | Role::FaceUp
        | Role::Matched => {
            let mut strip = Strip::new(1, Part::Text);
            strip.tile(span, SMALL_TILE, shade);
            strip.into_lines(false).remove(0).spans.remove(0).kept_whole()
        }
        Role::Note | Role::Noted | Role::NotedIn => Span { patch: shade, ..span.clone() },
        Role::Bar => with_text(" ".repeat(span.width()), shade),
        Role::Good | Role::Bad | Role::Warning if span.width() <= LONGEST_BADGE => {
            with_text(format!(" {} ", span.text), Patch::Plain)
        }
        _ => span.clone(),
    }
}

/// Makes a patch of each span of this `role`, as it stands.
pub(super) fn on_role(mut lines: Vec<Line>, role: Role) -> Vec<Line> {
    for span in lines.iter_mut().flat_map(|line| &mut line.spans).filter(|span| span.role == role) {
        (span.patch, span.whole) = (Patch::Plain, true);
    }
    lines
}

/// A score has room for a lamp for each digit, so that the meanings of several examples line up.
pub(super) fn example(Example { tiles, score, meaning }: &Example, row: usize) -> Line {
    let mut line = Line::of(tiles.clone());
    line.spans
        .extend(score.iter().flat_map(|&score| [vec![Span::space(1)], lamps(score)].concat()));
    let mut line = within(&line, row);
    if score.is_some() {
        line.spans.push(Span::space(
            (2 * tiles.len() * SMALL_TILE.width + 1).saturating_sub(line.width()),
        ));
    }
    explained(line, meaning)
}

/// A refusal or a warning is a sentence, so its colour goes on a mark in front of it.
pub(super) fn flagged(mut line: Line) -> Line {
    if let Some(role @ (Role::Bad | Role::Warning)) = line.spans.first().map(|first| first.role) {
        line.spans.splice(
            ..0,
            [Span { patch: Patch::Plain, ..Span::new(role, " ! ") }.kept_whole(), Span::space(1)],
        );
    }
    line
}
