//! The tree that is to be painted, as plain data.

use matchpair_ui::Action;
use matchpair_ui::blocks::Span;

/// What is to be painted. Every element is a `<span>`, and text only ever reaches the page as text.
pub(crate) enum Node {
    Text(String),
    Element(Element),
    /// A span, with any others that go inside it so that the whole can be tapped. It is made into an
    /// element only if it has changed, as most have not.
    Span(Span, Vec<Span>),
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
    /// Visits every span that is in it.
    pub(super) fn for_each_span(&mut self, visit: &mut dyn FnMut(&mut Span)) {
        match self {
            Self::Text(_) => {}
            Self::Element(element) => {
                element.children.iter_mut().for_each(|it| it.for_each_span(visit))
            }
            Self::Span(span, _) => visit(span),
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
        Self::Span(span, Vec::new())
    }
}
