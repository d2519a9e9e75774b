use super::span::{Role, Span};

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub(crate) spans: Vec<Span>,
    /// The indent of the lines that it wraps onto.
    pub(crate) hang: usize,
    /// Never wrapped: a terminal too narrow for it is too small.
    pub(crate) rigid: bool,
    /// Scrolled into view after each move.
    pub(crate) anchor: bool,
    pub(crate) shown: Shown,
    pub(crate) part: Part,
}

/// What a line of a [`View`](crate::View) is, for a host that arranges the lines by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The title or the status, which stay at the top.
    Head,
    /// A line of the body that is centred on its own.
    Banner,
    /// A line of the body's block, which is centred as a whole.
    #[default]
    Text,
    /// The headings of a table, which stay in view while it scrolls.
    Headings,
    /// The line under them.
    Rule,
    /// A row of the table.
    Row,
    /// The column indexes of a board, which stay in view while it scrolls.
    Indexes,
    /// Any other line of a board.
    Board,
    /// The notepad. It and all that follows stay at the bottom.
    Notepad,
    /// The question, and what is being typed.
    Prompt,
    /// What just happened, or a tip.
    Message,
    /// The keys on offer.
    Keys,
    /// A line of a table within the text, such as a chart.
    Cells,
    /// An entry of a menu, with any detail.
    Entry,
    /// Something that is waiting to be played, with how it stands.
    Waiting,
    /// A line of letters or digits that are drawn on pieces.
    Tiles,
    /// How a game ended, which stays at the top.
    Headline,
    /// A few figures side by side.
    Figures,
    /// A line of a chart whose bars stand upright.
    Chart,
    /// What the coach has just said.
    Hint,
    /// Answers side by side.
    Choices,
    /// A line of what is there to be copied.
    Quote,
    /// A line of a numbered step.
    Step,
}

impl Part {
    pub(super) fn is_in_block(self) -> bool {
        matches!(
            self,
            Self::Text
                | Self::Cells
                | Self::Chart
                | Self::Quote
                | Self::Step
                | Self::Entry
                | Self::Waiting
                | Self::Headings
                | Self::Rule
                | Self::Row
                | Self::Indexes
                | Self::Board
        )
    }

    pub(super) fn stays_in_view(self) -> bool {
        matches!(self, Self::Headings | Self::Indexes)
    }
}

/// Where a line appears: on a screen that is repainted, or in the plain console's print.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Shown {
    #[default]
    Always,
    OnScreen,
    InPrint,
    /// Printed or spoken, where the screen shows it in a way of its own.
    Told,
    /// Always on a screen, but once is enough where every line is printed, and perhaps read aloud.
    PrintedOnce,
    /// Only where the host dresses the text, as a page does.
    Dressed,
    /// Printed, or on a screen of bare text: it is what a dressed screen shows in another way.
    Undressed,
    /// Only on a screen of bare text, as a terminal is.
    Bare,
    /// Anywhere but on a touch screen.
    WithKeys,
    /// Only where an idle prompt is not shown, in place of it.
    Unprompted,
}

impl Shown {
    pub(crate) fn is_printed(self) -> bool {
        !matches!(self, Self::OnScreen | Self::Dressed | Self::Bare | Self::Unprompted)
    }
}

pub(crate) fn shown(shown: Shown, lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().map(|line| Line { shown, ..line }).collect()
}

impl Line {
    pub(crate) fn blank() -> Self {
        Self::default()
    }

    pub(crate) fn new(role: Role, text: impl Into<String>) -> Self {
        Self::of(vec![Span::new(role, text)])
    }

    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::new(Role::Text, text)
    }

    pub(crate) fn centred(role: Role, text: impl Into<String>) -> Self {
        Self::new(role, text).in_part(Part::Banner)
    }

    pub(crate) fn in_part(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// Puts it in `part`, unless it has been given one.
    pub(crate) fn or_in_part(self, part: Part) -> Self {
        if self.part == Part::Text { self.in_part(part) } else { self }
    }

    pub(crate) fn only(self, shown: Shown) -> Self {
        Self { shown, ..self }
    }

    pub(crate) fn of(spans: Vec<Span>) -> Self {
        Self { spans, ..Self::default() }
    }

    pub(crate) fn rigid(spans: Vec<Span>) -> Self {
        Self { spans, rigid: true, ..Self::default() }
    }

    /// Items side by side, which wrap only between one another.
    pub(crate) fn spaced(items: Vec<Span>) -> Self {
        let mut line = Self::blank();
        for item in items {
            if !line.spans.is_empty() {
                line.spans.push(Span::new(Role::Text, "  "));
            }
            line.spans.push(item.kept_whole());
        }
        line
    }

    pub(crate) fn with(mut self, role: Role, text: impl Into<String>) -> Self {
        self.spans.push(Span::new(role, text));
        self
    }

    pub(crate) fn hanging(self, hang: usize) -> Self {
        Self { hang, ..self }
    }

    pub(crate) fn width(&self) -> usize {
        self.spans.iter().map(Span::width).sum()
    }

    pub(crate) fn to_text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }
}
