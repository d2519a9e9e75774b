//! The colour of each role, with the meanings that it has on the page.
//!
//! Text has only three colours, which read on dark, light and blue. Any other is a patch behind
//! black or white. Dark magenta and dark yellow are never used: Windows PowerShell makes them its
//! background and its text.

use crossterm::style::{Color, ContentStyle, Stylize};
use matchpair_ui::{Role, Span};

const ACCENT: Color = Color::DarkCyan;
const GOOD: Color = Color::DarkGreen;
const BAD: Color = Color::Red;

/// The ink and the patch for each tint of a letter.
const PATCHES: [(Color, Color); 12] = {
    use Color::*;
    [
        (Black, Red),
        (Black, Yellow),
        (Black, Green),
        (White, Blue),
        (White, Magenta),
        (Black, Cyan),
        (White, DarkRed),
        (White, DarkBlue),
        (Black, DarkGreen),
        (Black, Grey),
        (Black, DarkCyan),
        (White, DarkGrey),
    ]
};

pub(super) fn style(span: &Span, character: char) -> ContentStyle {
    match (span.role, span.tint) {
        (Role::Crossed, _) if span.is_supposed => {
            patch((Color::Black, Color::Grey)).italic().crossed_out()
        }
        _ if span.is_supposed => patch((Color::Black, Color::Yellow)).italic(),
        (Role::Crossed, _) if span.is_new => patch((Color::White, Color::DarkRed)).crossed_out(),
        _ if span.is_new => patch((Color::Black, Color::Cyan)).underlined(),
        (Role::Worn, Some(2)) => patch((Color::Black, Color::Yellow)),
        // The brackets of a piece keep its role's colour.
        (_, Some(tint)) if character.is_alphabetic() => {
            patch(PATCHES[usize::from(tint) % PATCHES.len()])
        }
        (role, _) => of_role(role),
    }
}

fn patch((ink, ground): (Color, Color)) -> ContentStyle {
    ContentStyle::new().with(ink).on(ground)
}

fn of_role(role: Role) -> ContentStyle {
    let plain = ContentStyle::new();
    match role {
        Role::Strong | Role::Title | Role::Heading | Role::Digit | Role::Worn | Role::Out => {
            plain.bold()
        }
        Role::Quiet | Role::Shortcut | Role::Unusable | Role::Unlit | Role::Removed => plain.dim(),
        Role::Placed => plain.with(ACCENT),
        Role::Noted | Role::Crossed => plain.dim().crossed_out(),
        Role::NotedIn | Role::Marked | Role::Chosen | Role::ChosenAndDone => {
            plain.with(ACCENT).bold().underlined()
        }
        Role::Blanks | Role::Main => plain.with(ACCENT).bold(),
        Role::Frame | Role::Art | Role::Bar | Role::Choice | Role::Piece => plain.with(ACCENT),
        Role::Matched => plain.with(GOOD).bold().underlined(),
        Role::Good | Role::Done => plain.with(GOOD).bold(),
        Role::FaceUp | Role::Bad | Role::Slipped => plain.with(BAD).bold(),
        Role::Text | Role::Link | Role::Number | Role::Figure | Role::Emblem | Role::Note => plain,
        Role::Missed | Role::Revealed | Role::Vacant => plain,
        Role::Strike | Role::Trophy | Role::Warning | Role::Lit => {
            patch((Color::Black, Color::Yellow))
        }
        Role::Ball => patch((Color::Black, Color::Green)),
        Role::LastTrial => patch((Color::White, Color::DarkRed)).underlined(),
    }
}
