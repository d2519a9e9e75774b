//! Keeps the elements of a `<pre>` in step with a view. Elements are changed in place, which is
//! quick, and leaves keyboard focus where it was.

use matchpair_ui::{Action, Part, Span, View};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, HtmlElement, Text};

use crate::markup::{attributes, line_class};

/// The classes of the `<pre>`'s children. Only the body scrolls.
const REGIONS: [&str; 3] = ["head", "body", "foot"];

/// On a larger board the pieces are too small for motion to be worth its time.
const MOST_LINES_ANIMATED: usize = 15;

pub(crate) struct Painter {
    document: Document,
    pre: Element,
    regions: Vec<Region>,
    /// What the style sheet was last told of the body: its block's width, and its board's lines.
    shape: [usize; 2],
}

struct Region {
    element: Element,
    lines: Vec<PaintedLine>,
}

struct PaintedLine {
    element: Element,
    /// Ends the line for whoever reads or copies the text. It stays the last child.
    newline: Text,
    class: &'static str,
    spans: Vec<(Element, Span)>,
}

impl Painter {
    pub(crate) fn new(pre: &Element) -> Result<Self, JsValue> {
        pre.set_text_content(None);
        let document = pre.owner_document().ok_or("the element has no document")?;
        let mut regions = Vec::new();
        for class in REGIONS {
            let element = add_span(&document, pre)?;
            element.set_class_name(class);
            regions.push(Region { element, lines: Vec::new() });
        }
        Ok(Self { document, pre: pre.clone(), regions, shape: [usize::MAX; 2] })
    }

    pub(crate) fn paints(&self, pre: &Element) -> bool {
        self.pre == *pre
    }

    pub(crate) fn action_of(&self, element: &Element) -> Option<Action> {
        let mut spans = self.lines().flat_map(|line| &line.spans);
        spans.find(|(painted, _)| painted == element)?.1.action.clone()
    }

    /// In the line at `anchor`: the cursor, or else the latest piece, or else the line.
    pub(crate) fn element_at(&self, anchor: usize) -> Option<Element> {
        let line = self.lines().nth(anchor)?;
        let cursor = line.spans.iter().find(|(_, span)| span.selected);
        let cursor = cursor.or(line.spans.iter().rfind(|(_, span)| span.anchor));
        Some(cursor.map_or(&line.element, |(element, _)| element).clone())
    }

    pub(crate) fn paint(&mut self, view: View) -> Result<(), JsValue> {
        self.describe_shape(&view)?;
        let mut by_region = [Vec::new(), Vec::new(), Vec::new()];
        for (spans, part) in view.lines.into_iter().zip(view.parts) {
            let region = match part {
                Part::Head => 0,
                Part::Notepad | Part::Prompt | Part::Message | Part::Keys => 2,
                _ => 1,
            };
            by_region[region].push((part, spans));
        }
        // The body needs a tab stop of its own to be scrolled by, unless it has buttons.
        let has_buttons =
            by_region[1].iter().flat_map(|(_, spans)| spans).any(|span| span.action.is_some());
        let tab_index = if has_buttons || by_region[1].is_empty() { "-1" } else { "0" };
        self.regions[1].element.set_attribute("tabindex", tab_index)?;
        self.regions
            .iter_mut()
            .zip(by_region)
            .try_for_each(|(region, lines)| region.paint(&self.document, lines))
    }

    fn lines(&self) -> impl Iterator<Item = &PaintedLine> {
        self.regions.iter().flat_map(|region| &region.lines)
    }

    fn describe_shape(&mut self, view: &View) -> Result<(), JsValue> {
        let board = view.parts.iter().filter(|part| matches!(part, Part::Indexes | Part::Board));
        let shape = [view.block, board.count()];
        if std::mem::replace(&mut self.shape, shape) != shape {
            let style = self.pre.unchecked_ref::<HtmlElement>().style();
            style.set_property("--block", &shape[0].to_string())?;
            style.set_property("--board-lines", &shape[1].to_string())?;
            self.pre
                .toggle_attribute_with_force("data-large-board", shape[1] > MOST_LINES_ANIMATED)?;
        }
        Ok(())
    }
}

impl Region {
    fn paint(&mut self, document: &Document, lines: Vec<(Part, Vec<Span>)>) -> Result<(), JsValue> {
        for line in self.lines.drain(lines.len().min(self.lines.len())..) {
            line.element.remove();
        }
        while self.lines.len() < lines.len() {
            let (element, newline) =
                (add_span(document, &self.element)?, document.create_text_node("\n"));
            element.append_child(&newline)?;
            self.lines.push(PaintedLine { element, newline, class: "", spans: Vec::new() });
        }
        for (line, (part, spans)) in self.lines.iter_mut().zip(lines) {
            if std::mem::replace(&mut line.class, line_class(part, &spans)) != line.class {
                line.element.set_class_name(line.class);
            }
            line.paint(document, spans)?;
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
                self.element.insert_before(&element, Some(&self.newline))?;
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

fn add_span(document: &Document, parent: &Element) -> Result<Element, JsValue> {
    let element = document.create_element("span")?;
    parent.append_child(&element)?;
    Ok(element)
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
