//! Every kind of thing that a screen can show.

use super::board::Board;
use super::calendar::Month;
use super::cards::Card;
use super::letters::Letters;
use super::line::Line;
use super::ratings::RatedPitch;
use super::scoreboard::{Example, Scoreboard};
use super::segments::{Segments, Stepper};
use super::span::{Role, Span};
use super::status::{Headline, Status};
use super::table::{Chart, Table};

/// One thing on a screen. Each renderer has an arm for every kind, and none for "any other", so a new
/// kind does not compile until all of them draw it.
#[derive(Clone)]
pub enum Block {
    /// A pause between two blocks.
    Gap,
    /// The name of a screen.
    Title(String),
    /// A paragraph.
    Text(Style, Line),
    /// How to do something with keys, and how by touch if there is a way.
    Advice(Line, Option<Line>),
    Status(Status),
    Headline(Headline),
    Letters(Letters),
    /// A word in a large face, as rows of `#` and spaces.
    Lettering(&'static [&'static str]),
    Example(Example),
    /// A few numbers to be set large, and the same in words for where nothing can be.
    Figures(Vec<Span>, Vec<Block>),
    Table(Table),
    Chart(Chart),
    Ratings(Vec<RatedPitch>),
    Board(Board),
    Scoreboard(Scoreboard),
    Calendar(Month),
    /// What the marks on a calendar mean, as each renderer has marks of its own.
    CalendarLegend,
    Segments(Segments),
    Stepper(Stepper),
    /// Things to play, perhaps under a caption.
    Cards(Option<String>, Vec<Card>),
    /// Something that a screen leaves to a tip or to another key. A transcript has neither, so it
    /// alone has this.
    Aside(Box<Block>),
    /// A picture of what the words have said already. A transcript leaves it out.
    Illustration(Box<Block>),
}

/// The kind of a paragraph.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Prose,
    /// It stands by itself, as an announcement does.
    Centred,
    /// As `Centred`, but it is left out where room is short. The brief tip says the same.
    Optional,
    /// It is there to be copied.
    Quote,
    /// An address, which is never split.
    Link,
    /// One of some numbered steps.
    Step,
    /// A button, and then what it leads to.
    Entry,
}

impl Block {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::new(Role::Text, text)
    }

    pub(crate) fn new(role: Role, text: impl Into<String>) -> Self {
        Line::new(role, text).into()
    }

    pub(crate) fn centred(role: Role, text: impl Into<String>) -> Self {
        Self::Text(Style::Centred, Line::new(role, text))
    }

    pub(crate) fn aside(self) -> Self {
        Self::Aside(Box::new(self))
    }

    pub(crate) fn illustration(self) -> Self {
        Self::Illustration(Box::new(self))
    }

    /// The words for a figure that is set large elsewhere on the screen.
    pub(crate) fn figure_in_words(self) -> Self {
        Self::Figures(Vec::new(), vec![self])
    }

    /// Centres it, if it is prose.
    pub(crate) fn into_centred(self) -> Self {
        match self {
            Self::Text(Style::Prose, line) => Self::Text(Style::Centred, line),
            Self::Advice(by_keys, by_touch) => {
                Self::Advice(by_keys.centred(), by_touch.map(Line::centred))
            }
            Self::Figures(large, words) => {
                Self::Figures(large, words.into_iter().map(Self::into_centred).collect())
            }
            other => other,
        }
    }

    /// Its prose, for a screen reader.
    pub(crate) fn prose(&self) -> Vec<String> {
        match self {
            Self::Text(Style::Prose, line) | Self::Advice(line, _) => vec![line.to_text()],
            Self::Example(example) => vec![example.meaning.clone()],
            Self::Figures(_, words) => words.iter().flat_map(Self::prose).collect(),
            _ => Vec::new(),
        }
    }
}

impl From<Line> for Block {
    fn from(line: Line) -> Self {
        Self::Text(Style::Prose, line)
    }
}
