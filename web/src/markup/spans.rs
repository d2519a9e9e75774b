//! The classes and attributes by which the style sheets and a screen reader know each span.

use matchpair_ui::blocks::{Role, Span};

use super::node::{Element, Leaf, Node};

pub(crate) fn element(leaf: &Leaf) -> Element {
    match leaf {
        Leaf::Span(span, inside) => of_span(span, inside),
        Leaf::Square(square) => of_span(&square.span(), &[]),
    }
}

/// The element of a `span`, with those that are `inside` it.
fn of_span(span: &Span, inside: &[Span]) -> Element {
    use Role::{Ball, Bar, Emblem, Frame, Strike, Trophy, Unlit, Unusable};
    let [lead, core, trail] = span.trimmed();
    let trimming = |class, text: &str| {
        (!text.is_empty()).then(|| Element::new(class, vec![Node::Text(text.into())]).into())
    };
    let mut children = Vec::from_iter(trimming("lead", lead));
    children.extend(words(core));
    children.extend(trimming("trail", trail));
    children.extend(inside.iter().map(|span| of_span(span, &[]).into()));
    let is_shortcut = span.action.is_some() && span.is_for_pointing();
    let acts = span.action.is_some() && !is_shortcut;
    let decorates = span.name.is_none()
        && matches!(span.role, Frame | Bar | Emblem | Trophy | Strike | Ball | Unlit | Unusable);
    let role = match span.role {
        _ if acts => Some("button"),
        _ if span.name.is_some() => Some("img"),
        Role::Title | Role::Heading => Some("heading"),
        _ => None,
    };
    Element { action: span.action.clone(), ..Element::new(class(span), children) }
        .with("role", role)
        .with("aria-level", (role == Some("heading")).then_some("2"))
        .with("tabindex", acts.then_some("0"))
        .with("aria-label", span.name.as_deref())
        .with("aria-pressed", (acts && span.role == Role::Chosen).then_some("true"))
        .with("aria-hidden", decorates.then_some("true"))
        .with("data-cursor", span.selected.then_some(""))
        .with("data-anchor", span.anchor.then_some(""))
        .with("data-tap", is_shortcut.then_some(""))
        .with("data-new", span.is_new.then_some(""))
        .with("data-supposed", span.is_supposed.then_some(""))
        .with("data-tint", span.tint.map(|tint| tint.to_string()).as_deref())
}

/// A date has an element of its own, so that a line does not break at its hyphens.
fn words(text: &str) -> Vec<Node> {
    const SHAPE: &str = "0000-00-00";
    let is_date = |part: &[u8]| {
        part.iter().map(|&byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(SHAPE.bytes())
    };
    let Some(start) = text.as_bytes().windows(SHAPE.len()).position(is_date) else {
        return vec![Node::Text(text.into())];
    };
    let (before, rest) = text.split_at(start);
    let (date, after) = rest.split_at(SHAPE.len());
    let date = Element::new("date", vec![Node::Text(date.into())]);
    vec![Node::Text(before.into()), date.into(), Node::Text(after.into())]
}

fn class(span: &Span) -> &'static str {
    match span.role {
        Role::Text if span.text.trim().is_empty() => "space",
        Role::Strong => "strong",
        Role::Quiet => "quiet",
        Role::Title => "title",
        Role::Heading => "heading",
        Role::Number => "number",
        Role::Figure => "figure",
        Role::Good => "good",
        Role::Bad => "bad",
        Role::Warning => "warning",
        Role::Link => "link",
        Role::Choice => "choice",
        Role::Main => "choice main",
        Role::Chosen => "choice chosen",
        Role::Unusable => "choice unusable",
        Role::Done => "choice done",
        Role::ChosenAndDone => "choice chosen done",
        Role::Shortcut => "shortcut",
        Role::Frame => "frame",

        Role::Bar => "bar",
        Role::Emblem => "emblem",
        Role::Trophy => "emblem trophy",
        Role::Piece => "cell",
        Role::Worn => "cell worn",
        Role::LastTrial => "cell last-trial",
        Role::FaceUp => "cell face-up",
        Role::Matched => "cell matched",
        Role::Removed => "cell removed",
        Role::Revealed => "cell revealed",
        Role::Digit => "digit",
        Role::Crossed => "digit crossed",
        Role::Marked => "digit marked",
        Role::Vacant => "digit vacant",
        Role::Blanks if span.text == "_" => "digit blanks empty",
        Role::Blanks => "digit blanks",
        Role::Placed => "digit blanks placed",
        Role::Lit => "lit",
        Role::Strike => "lamp strike",
        Role::Ball => "lamp ball",
        Role::Unlit => "unlit",
        Role::Out => "out",
        Role::Note => "note",
        Role::Noted => "note crossed",
        Role::NotedIn => "note marked",
        Role::Text => "",
    }
}
