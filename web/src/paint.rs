//! Keeps the elements of a `<pre>` in step with a view. Elements are changed in place, which is
//! quick, and leaves keyboard focus where it was.

use matchpair_ui::{Action, Role, Span, View};
use wasm_bindgen::JsValue;
use web_sys::{Document, Element, Text};

pub(crate) struct Painter {
    document: Document,
    pre: Element,
    lines: Vec<PaintedLine>,
    caret: Option<Element>,
}

struct PaintedLine {
    element: Element,
    newline: Text,
    spans: Vec<(Element, Span)>,
}

impl Painter {
    pub(crate) fn new(pre: &Element) -> Result<Self, JsValue> {
        pre.set_text_content(None);
        let document = pre.owner_document().ok_or("the element has no document")?;
        Ok(Self { document, pre: pre.clone(), lines: Vec::new(), caret: None })
    }

    pub(crate) fn paints(&self, pre: &Element) -> bool {
        self.pre == *pre
    }

    pub(crate) fn action_of(&self, element: &Element) -> Option<Action> {
        let mut spans = self.lines.iter().flat_map(|line| &line.spans);
        spans.find(|(painted, _)| painted == element)?.1.action.clone()
    }

    pub(crate) fn paint(&mut self, view: View) -> Result<(), JsValue> {
        for line in self.lines.drain(view.lines.len().min(self.lines.len())..) {
            line.element.remove();
            self.pre.remove_child(&line.newline)?;
        }
        while self.lines.len() < view.lines.len() {
            let element = self.document.create_element("span")?;
            let newline = self.document.create_text_node("\n");
            self.pre.append_child(&element)?;
            self.pre.append_child(&newline)?;
            self.lines.push(PaintedLine { element, newline, spans: Vec::new() });
        }
        for (line, spans) in self.lines.iter_mut().zip(view.lines) {
            line.paint(&self.document, spans)?;
        }
        let caret = view.caret.map(|(line, _)| self.lines[line].element.clone());
        if caret != self.caret {
            self.caret.iter().for_each(|line| line.set_class_name(""));
            caret.iter().for_each(|line| line.set_class_name("caret"));
            self.caret = caret;
        }
        Ok(())
    }
}

impl PaintedLine {
    fn paint(&mut self, document: &Document, spans: Vec<Span>) -> Result<(), JsValue> {
        for (element, _) in self.spans.drain(spans.len().min(self.spans.len())..) {
            element.remove();
        }
        for (index, span) in spans.into_iter().enumerate() {
            if index == self.spans.len() {
                let element = document.create_element("span")?;
                self.element.append_child(&element)?;
                self.spans.push((element, Span::default()));
            }
            let (element, shown) = &mut self.spans[index];
            if *shown != span {
                update(element, shown, &span)?;
                *shown = span;
            }
        }
        Ok(())
    }
}

fn update(element: &Element, old: &Span, new: &Span) -> Result<(), JsValue> {
    if old.text != new.text {
        // Text only ever reaches the page this way, so it cannot become markup.
        element.set_text_content(Some(&new.text));
    }
    for ((name, old), (_, new)) in attributes(old).into_iter().zip(attributes(new)) {
        match new {
            _ if new == old => {}
            Some(value) => element.set_attribute(name, value)?,
            None => element.remove_attribute(name)?,
        }
    }
    Ok(())
}

fn attributes(span: &Span) -> [(&'static str, Option<&str>); 6] {
    let acts = span.action.is_some();
    let decorates = matches!(span.role, Role::Frame | Role::Art | Role::Bar | Role::Emblem);
    [
        ("class", class(span.role)),
        ("role", if acts { Some("button") } else { span.name.as_ref().map(|_| "img") }),
        ("tabindex", acts.then_some("0")),
        ("aria-label", span.name.as_deref()),
        ("aria-hidden", decorates.then_some("true")),
        ("data-cursor", span.selected.then_some("")),
    ]
}

fn class(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Strong => "strong",
        Role::Quiet => "quiet",
        Role::Frame => "frame",
        Role::Art => "art",
        Role::Bar => "art bar",
        Role::Emblem => "emblem",
        Role::Choice => "choice",
        Role::Good => "good",
        Role::Bad => "bad",
        Role::Warning => "warning",
        Role::Link => "link",
        Role::Piece => "cell",
        Role::LastTrial => "cell last-trial",
        Role::FaceUp => "cell face-up",
        Role::Removed => "cell removed",
        Role::Note => "note",
        Role::Noted => "note set",
        _ => return None,
    })
}
