//! The tree that is to be painted, as plain data.

use matchpair_ui::Action;
use matchpair_ui::blocks::{Span, Square};

/// What is to be painted. Every element is a `<span>`, and text only ever reaches the page as text.
pub(crate) enum Node {
    Text(String),
    Element(Element),
    Leaf(Leaf),
}

/// What is made into an element only if it has changed, as most have not.
#[derive(PartialEq)]
pub(crate) enum Leaf {
    /// A span, with any others that go inside it so that the whole can be tapped.
    Span(Span, Vec<Span>),
    Square(Square),
}

#[derive(Default)]
pub(crate) struct Element {
    pub(crate) attributes: Vec<(&'static str, String)>,
    /// What a click on it does.
    pub(crate) action: Option<Action>,
    pub(crate) children: Vec<Node>,
}

impl Element {
    pub(super) fn new(class: &str, children: Vec<Node>) -> Self {
        Self { children, ..Self::default() }.with("class", (!class.is_empty()).then_some(class))
    }

    /// Adds an attribute, if it has a value.
    pub(super) fn with(mut self, name: &'static str, value: Option<&str>) -> Self {
        self.attributes.extend(value.map(|value| (name, value.into())));
        self
    }
}

impl Node {
    /// Visits every leaf that is in it.
    pub(super) fn for_each_leaf(&mut self, visit: &mut dyn FnMut(&mut Leaf)) {
        match self {
            Self::Text(_) => {}
            Self::Element(element) => {
                element.children.iter_mut().for_each(|it| it.for_each_leaf(visit))
            }
            Self::Leaf(leaf) => visit(leaf),
        }
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

impl From<Span> for Node {
    fn from(span: Span) -> Self {
        Self::Leaf(Leaf::Span(span, Vec::new()))
    }
}
