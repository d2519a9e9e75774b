//! The classes and attributes by which the style sheet and a screen reader know each thing.

use matchpair_ui::{Part, Role, Span};

const TINTS: [&str; 12] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"];

pub(crate) fn attributes(span: &Span) -> [(&'static str, Option<&str>); 8] {
    use Role::{Art, Ball, Bar, Emblem, Frame, Strike, Trophy, Unlit};
    let acts = span.action.is_some();
    let decorates = span.name.is_none()
        && matches!(span.role, Frame | Art | Bar | Emblem | Trophy | Strike | Ball | Unlit);
    [
        ("class", span_class(span.role)),
        ("role", if acts { Some("button") } else { span.name.as_ref().map(|_| "img") }),
        ("tabindex", acts.then_some("0")),
        ("aria-label", span.name.as_deref()),
        ("aria-hidden", decorates.then_some("true")),
        ("data-cursor", span.selected.then_some("")),
        ("data-anchor", span.anchor.then_some("")),
        ("data-tint", span.tint.and_then(|tint| TINTS.get(usize::from(tint)).copied())),
    ]
}

pub(crate) fn line_class(part: Part, spans: &[Span]) -> &'static str {
    let has = |role| spans.iter().any(|span| span.role == role);
    match part {
        Part::Banner if has(Role::Art) => "drawing",
        Part::Text | Part::Cells if has(Role::Choice) => "block entry",
        Part::Notepad if spans.len() == 1 => "notepad caption",
        Part::Text | Part::Cells => "block",
        Part::Headings => "block table pinned",
        Part::Rule => "block table rule",
        Part::Row if has(Role::Lit) => "block table lit",
        Part::Row => "block table",
        Part::Indexes => "block board pinned",
        Part::Board => "block board",
        Part::Notepad => "notepad",
        Part::Prompt => "caret",
        Part::Message => "message",
        Part::Keys => "keys",
        _ => "",
    }
}

fn span_class(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Strong => "strong",
        Role::Quiet => "quiet",
        Role::Frame => "frame",
        Role::Art => "art",
        Role::Bar => "art bar",
        Role::Emblem => "emblem",
        Role::Trophy => "emblem trophy",
        Role::Choice => "choice",
        Role::Good => "good",
        Role::Bad => "bad",
        Role::Warning | Role::Lit => "warning",
        Role::Link => "link",
        Role::Piece => "cell",
        Role::LastTrial => "cell last-trial",
        Role::FaceUp => "cell face-up",
        Role::Matched => "cell matched",
        Role::Removed => "cell removed",
        Role::Note => "note",
        Role::Noted => "note crossed",
        Role::NotedIn => "note marked",
        Role::Strike => "lamp strike",
        Role::Ball => "lamp ball",
        Role::Unlit => "lamp",
        Role::Out => "out",
        Role::Crossed => "crossed",
        Role::Marked => "marked",
        Role::Blanks => "blanks",
        _ => return None,
    })
}
