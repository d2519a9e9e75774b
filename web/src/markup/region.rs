//! One of the four regions of the page, as it is filled with sections of lines.

use matchpair_ui::Showing;
use matchpair_ui::blocks::{Line, Span, Table};

use super::node::{Element, Leaf, Node};

#[derive(Default)]
pub(super) struct Region {
    /// Each has its class and its lines. Lines of one class that follow one another share a section.
    sections: Vec<(&'static str, Vec<Node>)>,
    /// The most pieces or digits in a line, and how many lines have any.
    pub(super) tiles: (usize, usize),
}

impl Region {
    pub(super) fn nodes(
        &mut self,
        section: &'static str,
        class: &str,
        mut children: Vec<Node>,
        is_latest: bool,
    ) {
        // For whoever reads or copies the text.
        children.push(Node::Text("\n".into()));
        let line = Element::new(class, children).with("data-latest", is_latest.then_some(""));
        match self.sections.last_mut() {
            Some((last, lines)) if *last == section => lines.push(line.into()),
            _ => self.sections.push((section, vec![line.into()])),
        }
    }

    pub(super) fn line(&mut self, section: &'static str, line: Line) {
        self.nodes(section, "line", nodes(line.spans), line.anchor);
    }

    /// A line that is all one `button`, with the `rest` inside it.
    pub(super) fn button(&mut self, section: &'static str, button: Span, rest: Vec<Span>) {
        self.nodes(section, "line", vec![Node::Leaf(Leaf::Span(button, rest))], false);
    }

    /// Each cell is an element, which the style sheets line up whatever the typeface. The spaces are
    /// for whoever copies the text. `class_of` gives the class of a row by its index.
    pub(super) fn table(
        &mut self,
        section: &'static str,
        table: Table,
        class_of: &dyn Fn(usize) -> &'static str,
    ) {
        let widths = table.widths();
        for (row, cells) in table.rows.into_iter().enumerate() {
            let (is_latest, mut children, mut spaces) =
                (cells.iter().any(|cell| cell.anchor), Vec::new(), 0);
            for ((cell, column), width) in cells.into_iter().zip(&table.columns).zip(&widths) {
                let (class, spare) = (
                    if column.is_right_aligned { "column right" } else { "column" },
                    width - cell.width(),
                );
                let before = if column.is_right_aligned { spare } else { 0 };
                spaces += column.gap + before;
                children.extend((spaces > 0).then(|| Span::space(spaces).into()));
                children.push(Element::new(class, nodes(cell.spans)).into());
                spaces = spare - before;
            }
            self.nodes(section, class_of(row), children, is_latest);
        }
    }

    pub(super) fn count_tiles(&mut self, across: usize, down: usize) {
        self.tiles = (self.tiles.0.max(across), self.tiles.1 + down);
    }

    /// The spans of each line, for the cursor to move among.
    pub(super) fn lines(&mut self) -> Vec<Line> {
        let spans_of = |node: &mut Node| {
            let mut line = Line::blank();
            node.for_each_leaf(&mut |leaf| match leaf {
                Leaf::Span(span, _) => line.spans.push(span.clone()),
                Leaf::Square(square) => line.spans.push(square.span()),
            });
            line
        };
        self.sections.iter_mut().flat_map(|(_, lines)| lines).map(spans_of).collect()
    }

    /// Whether it is empty, or has something for Tab to stop at.
    pub(super) fn needs_no_tab_stop(&mut self) -> bool {
        let mut has_buttons = false;
        for line in self.sections.iter_mut().flat_map(|(_, lines)| lines) {
            line.for_each_leaf(&mut |leaf| match leaf {
                Leaf::Span(span, _) => {
                    has_buttons |= span.action.is_some() && !span.is_for_pointing()
                }
                Leaf::Square(square) => has_buttons |= square.can_be_picked,
            });
        }
        has_buttons || self.sections.is_empty()
    }

    pub(super) fn into_element(self, class: &str, showing: &Showing) -> Element {
        let section = |(class, lines)| {
            // A translator would turn the pieces' letters into words.
            let has_letters = matches!(class, "board" | "scores" | "tiles");
            let mut section = Node::from(
                Element::new(class, lines).with("translate", has_letters.then_some("no")),
            );
            section.for_each_leaf(&mut |leaf| {
                if let Leaf::Span(span, _) = leaf {
                    showing.mark_cursor(span);
                }
            });
            section
        };
        Element::new(class, self.sections.into_iter().map(section).collect())
    }
}

pub(super) fn nodes(spans: Vec<Span>) -> Vec<Node> {
    spans.into_iter().map(Node::from).collect()
}
