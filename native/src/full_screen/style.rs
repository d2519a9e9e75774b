//! The look of each span, with the meanings that its colours have on the page.

use matchpair_ui::blocks::{Patch, Role, Span};
use ratatui_core::style::{Color, Modifier, Style};

use super::palette::{Paint, Pair, Palette};

/// A span's text in two runs: the key that leads it, such as `[H]`, and the rest.
pub(super) fn runs(span: &Span, palette: Palette) -> [(&str, Style); 2] {
    let has_key = span.action.is_some() && span.patch == Patch::None && span.text.starts_with('[');
    let end_of_key = span.text.find("] ").filter(|_| has_key).map_or(0, |bracket| bracket + 1);
    let (key, rest) = span.text.split_at(end_of_key);
    let style = style(span, palette);
    let is_main =
        matches!(span.role, Role::Main | Role::Chosen | Role::ChosenAndDone) && !span.selected;
    let accent = palette.pair(Paint::Accent, false).filter(|_| is_main);
    [(key, style.patch(in_colours(accent)).add_modifier(Modifier::BOLD)), (rest, style)]
}

fn in_colours(colours: Option<Pair>) -> Style {
    colours.map_or(Style::new(), |(ink, ground)| {
        Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground))
    })
}

fn style(span: &Span, palette: Palette) -> Style {
    let paint = match span.patch {
        _ if span.selected => Some(Paint::Cursor),
        Patch::None => None,
        Patch::Plain | Patch::Shaded => Some(paint(span)),
    };
    let colours = paint.and_then(|paint| palette.pair(paint, span.patch == Patch::Shaded));
    // A line would run right across the empty rows of a tile.
    let has_ink = !span.text.trim().is_empty();
    let is_text = colours.is_none();
    let is_marked =
        span.is_new || matches!(span.role, Role::LastTrial | Role::Marked | Role::Matched);
    let mut look = Modifier::empty();
    // With 16 colours, bold may change the ink, and so the contrast.
    look.set(Modifier::BOLD, is_bold(span.role) && (is_text || palette == Palette::Of256));
    look.set(Modifier::UNDERLINED, has_ink && is_text && is_marked);
    look.set(Modifier::CROSSED_OUT, has_ink && span.role == Role::Crossed && span.text.len() == 1);
    look.set(Modifier::REVERSED, span.selected && is_text);
    in_colours(colours).add_modifier(look)
}

fn paint(span: &Span) -> Paint {
    use Role::*;
    match (span.role, span.tint) {
        _ if span.is_supposed => Paint::Supposed,
        (Crossed | Bad, _) if span.is_new => Paint::Alarm,
        (Good, _) => Paint::Green,
        _ if span.is_new => Paint::New,
        (Worn, Some(2)) => Paint::Worn,
        (Piece | Worn, _) => Paint::Piece,
        (LastTrial | Bad, _) => Paint::Alarm,
        (FaceUp, tint) => Paint::FaceUp(tint.unwrap_or(0)),
        (Emblem | Revealed, Some(tint)) => Paint::Letter(tint),
        (Revealed | Removed | Quiet, _) => Paint::Spent,
        (Crossed | Noted, _) => Paint::Crossed,
        (Marked | NotedIn, _) => Paint::Marked,
        (Blanks | Placed, _) => Paint::Blank,
        (Strike | Trophy | Warning | Lit, _) => Paint::Yellow,
        (Ball | Matched | Done, _) => Paint::Green,
        (Bar | Main | Chosen | ChosenAndDone, _) => Paint::Accent,
        (Digit | Note | Emblem | Strong | Number | Figure | Vacant | Unlit | Out, _) => {
            Paint::Digit
        }
        (Text | Title | Heading | Frame | Choice | Link | Shortcut | Unusable, _) => Paint::Digit,
    }
}

fn is_bold(role: Role) -> bool {
    use Role::*;
    matches!(
        role,
        Strong
            | Title
            | Heading
            | Main
            | Good
            | Bad
            | Warning
            | Lit
            | Out
            | Strike
            | Ball
            | Digit
            | Marked
            | Blanks
            | NotedIn
            | Emblem
            | Trophy
            | FaceUp
            | Matched
            | Worn
            | LastTrial
    )
}
