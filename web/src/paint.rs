//! Keeps the elements of a `<pre>` in step with its markup. Elements are changed in place, which is
//! quick, and leaves keyboard focus where it was.

use matchpair_ui::Action;
use matchpair_ui::words::Language;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, HtmlElement};

use crate::markup::node::{self, Leaf, Node};
use crate::markup::spans;

pub(crate) struct Painter {
    document: Document,
    pre: PaintedElement,
    /// A square that has not changed is not worded again, so a painter keeps to one language.
    language: Language,
}

/// A node of the page, with what it was last given, as reading that back would be slow.
enum Painted {
    Text(web_sys::Text, String),
    Element(PaintedElement),
}

struct PaintedElement {
    element: Element,
    attributes: Vec<(&'static str, String)>,
    action: Option<Action>,
    children: Vec<Painted>,
    /// The leaf that it was made from, if it was.
    leaf: Option<Box<Leaf>>,
}

impl Painter {
    pub(crate) fn new(pre: &Element, language: Language) -> Result<Self, JsValue> {
        pre.set_text_content(None);
        let document = pre.owner_document().ok_or("the element has no document")?;
        Ok(Self { document, pre: PaintedElement::of(pre.clone()), language })
    }

    pub(crate) fn paints(&self, pre: &Element, language: Language) -> bool {
        self.pre.element == *pre && self.language == language
    }

    pub(crate) fn action_of(&self, element: &Element) -> Option<Action> {
        action_within(&self.pre.children, element)
    }

    /// The cursor, or else the latest piece, or else the line of the latest move.
    pub(crate) fn anchor(&self) -> Option<Element> {
        let by_need = ["[data-cursor]", "[data-latest] [data-anchor]", "[data-latest]"];
        by_need.into_iter().find_map(|selector| self.pre.element.query_selector(selector).ok()?)
    }

    pub(crate) fn paint(&mut self, pre: node::Element) -> Result<(), JsValue> {
        self.pre.update(&self.document, pre)
    }
}

fn action_within(nodes: &[Painted], wanted: &Element) -> Option<Action> {
    nodes.iter().find_map(|node| match node {
        Painted::Element(painted) => match &painted.action {
            Some(action) => (painted.element == *wanted).then(|| action.clone()),
            None => action_within(&painted.children, wanted),
        },
        Painted::Text(..) => None,
    })
}

fn update_children(
    document: &Document,
    parent: &Element,
    painted: &mut Vec<Painted>,
    wanted: Vec<Node>,
) -> Result<(), JsValue> {
    let is_alike = |(shown, wanted): &(&Painted, &Node)| {
        matches!(shown, Painted::Text(..)) == matches!(wanted, Node::Text(_))
    };
    let kept = painted.iter().zip(&wanted).take_while(is_alike).count();
    for unwanted in painted.drain(kept..) {
        parent.remove_child(unwanted.node())?;
    }
    for (index, node) in wanted.into_iter().enumerate() {
        if index >= kept {
            painted.push(Painted::blank(document, &node)?);
            parent.append_child(painted[index].node())?;
        }
        match (&mut painted[index], node) {
            (Painted::Text(node, shown), Node::Text(text)) if *shown != text => {
                node.set_node_value(Some(&text));
                *shown = text;
            }
            (Painted::Element(shown), Node::Element(element)) => shown.update(document, element)?,
            (Painted::Element(shown), Node::Leaf(leaf)) if shown.leaf.as_deref() != Some(&leaf) => {
                shown.update(document, spans::element(&leaf))?;
                shown.leaf = Some(Box::new(leaf));
            }
            _ => {}
        }
    }
    Ok(())
}

impl Painted {
    fn blank(document: &Document, like: &Node) -> Result<Self, JsValue> {
        Ok(match like {
            Node::Text(_) => Self::Text(document.create_text_node(""), String::new()),
            _ => Self::Element(PaintedElement::of(document.create_element("span")?)),
        })
    }

    fn node(&self) -> &web_sys::Node {
        match self {
            Self::Text(text, _) => text,
            Self::Element(painted) => &painted.element,
        }
    }
}

impl PaintedElement {
    fn of(element: Element) -> Self {
        Self { element, attributes: Vec::new(), action: None, children: Vec::new(), leaf: None }
    }

    fn update(&mut self, document: &Document, wanted: node::Element) -> Result<(), JsValue> {
        for (name, _) in &self.attributes {
            if wanted.attributes.iter().all(|(kept, _)| kept != name) {
                self.element.remove_attribute(name)?;
            }
        }
        for (name, value) in
            wanted.attributes.iter().filter(|wanted| !self.attributes.contains(wanted))
        {
            // The page's content security policy allows a style to be set only as a property.
            if name.starts_with("--") {
                self.element.unchecked_ref::<HtmlElement>().style().set_property(name, value)?;
            } else {
                self.element.set_attribute(name, value)?;
            }
        }
        (self.attributes, self.action, self.leaf) = (wanted.attributes, wanted.action, None);
        update_children(document, &self.element, &mut self.children, wanted.children)
    }
}
