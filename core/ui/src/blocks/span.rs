//! A span is a run of text with one look. Its role says what it is, and each host picks the look.

use super::measure::width;
use crate::action::{Action, Gesture};

/// A run of text with one look and at most one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// What is shown.
    pub text: String,
    /// What it is, from which a host picks its look.
    pub role: Role,
    /// What a click on it does.
    pub action: Option<Action>,
    /// What a screen reader should say, where the text is not enough.
    pub name: Option<String>,
    /// Whether the cursor is on it.
    pub selected: bool,
    /// Which of twelve colours tells it from others of its role: by its letter, or its trials.
    pub tint: Option<u8>,
    /// Whether it should be brought into view, as the latest pick should.
    pub anchor: bool,
    /// Whether the coach has just settled it, so that it should stand out.
    pub is_new: bool,
    /// Whether it shows what would be true under the coach's supposition, which may yet be refuted.
    pub is_supposed: bool,
    /// Whether a terminal fills its cells with colour.
    pub patch: Patch,
    /// Whether wrapping should keep it on one line.
    pub whole: bool,
    /// How many bytes at the start and the end of the text are trimmings, such as the `[H] ` of
    /// `[H] Hint`.
    pub trimmings: (usize, usize),
}

impl Span {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role, ..Self::default() }
    }

    pub fn space(columns: usize) -> Self {
        Self::new(Role::Text, " ".repeat(columns))
    }

    /// A number that matters. `text` holds the `value` and says what it counts, as in `3 innings`.
    pub(crate) fn figure(value: impl ToString, text: String) -> Self {
        Self::new(Role::Figure, text).around(&value.to_string())
    }

    /// A span that acts like typing `line`.
    pub(crate) fn button(role: Role, text: impl Into<String>, line: impl Into<String>) -> Self {
        let action = Action { line: line.into(), gesture: Gesture::Command };
        Self::new(role, text).with_action(action).kept_whole()
    }

    pub(crate) fn with_action(mut self, action: impl Into<Option<Action>>) -> Self {
        self.action = action.into();
        self
    }

    /// Gives it the name by which a screen reader knows it.
    pub(crate) fn named(mut self, name: impl Into<Option<String>>) -> Self {
        self.name = name.into();
        self
    }

    pub(crate) fn in_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    /// Marks everything in its text before and after the last `core` as trimmings, which the page
    /// can hide.
    pub(crate) fn around(mut self, core: &str) -> Self {
        let ends = |(start, _)| (start, self.text.len() - start - core.len());
        self.trimmings = self.text.match_indices(core).last().map_or((0, 0), ends);
        self
    }

    /// The text in three parts: its leading trimming, its core and its trailing trimming. A host
    /// that has looks of its own may hide or restyle the trimmings.
    pub fn trimmed(&self) -> [&str; 3] {
        let split = || {
            let (lead, rest) = self.text.split_at_checked(self.trimmings.0)?;
            let (core, trail) = rest.split_at_checked(rest.len().checked_sub(self.trimmings.1)?)?;
            Some([lead, core, trail])
        };
        split().unwrap_or(["", &self.text, ""])
    }

    /// Whether a digit that is typed can appear in it.
    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.role, Role::Blanks | Role::Placed)
    }

    /// Whether its action is only a short cut for a finger or a mouse. The keyboard and a screen
    /// reader pass over it, as the notepad or an arrow does the same.
    pub fn is_for_pointing(&self) -> bool {
        matches!(self.role, Role::Digit | Role::Crossed | Role::Marked) || self.is_blank()
    }

    pub fn width(&self) -> usize {
        width(&self.text)
    }

    pub fn kept_whole(mut self) -> Self {
        self.whole = true;
        self
    }
}

/// Whether a terminal draws a span as a patch of colour. The span's role says which colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Patch {
    /// It is text, in the terminal's own colours.
    #[default]
    None,
    /// It has an ink and a ground of its own.
    Plain,
    /// Its ground is a little different, to tell it from the like patches that touch it.
    Shaded,
}

/// What a span is. No meaning rests on a role alone: the text always tells it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Ordinary text.
    #[default]
    Text,
    /// A heading, or a figure that matters.
    Strong,
    /// A detail.
    Quiet,
    /// A frame or an index, which a screen reader can skip.
    Frame,

    /// A run of `#` in a chart or a banner, which a screen reader can skip.
    Bar,
    /// A letter within a banner, which a screen reader can skip.
    Emblem,
    /// A menu entry or a key.
    Choice,
    /// Good news.
    Good,
    /// Bad news, or a refusal.
    Bad,
    /// Something about to run out.
    Warning,
    /// An address, which is never split.
    Link,
    /// A face-down piece.
    Piece,
    /// A face-down piece on its last trial.
    LastTrial,
    /// A piece in play.
    FaceUp,
    /// Where a piece used to be.
    Removed,
    /// A digit on the notepad.
    Note,
    /// A digit on the notepad that the player has crossed out.
    Noted,
    /// A digit on the notepad that the player has marked.
    NotedIn,
    /// A piece that has found its partner.
    Matched,
    /// A letter of a winner's banner, which a screen reader can skip.
    Trophy,
    /// A lamp for a strike.
    Strike,
    /// A lamp for a ball.
    Ball,
    /// A lamp that is off.
    Unlit,
    /// The word for a pitch that scored nothing.
    Out,
    /// A digit of a pitch that is crossed out on the notepad.
    Crossed,
    /// A digit of a pitch that is marked on the notepad.
    Marked,
    /// The number of an inning that a hint uses.
    Lit,
    /// A blank, which fills with a digit being typed.
    Blanks,
    /// The name of a screen.
    Title,
    /// Pitches or scores within a text.
    Number,
    /// The name of a stretch of text.
    Heading,
    /// The main action of a screen.
    Main,
    /// A second key for an action, such as `(F1)`, which is of no use on a touch screen.
    Shortcut,
    /// A number, and then what it counts.
    Figure,
    /// A face-down piece that has missed, and has more than one trial left.
    Worn,
    /// A piece whose letter is shown because the game is over.
    Revealed,
    /// A digit of a pitch.
    Digit,
    /// The room for a digit of a later pitch.
    Vacant,
    /// A blank that shows the digit which the notes put there, until one is typed.
    Placed,
    /// The one of several choices that is on.
    Chosen,
    /// A key that has nothing to do just now, and keeps its place.
    Unusable,
    /// A choice that leads to something which the player has done already.
    Done,
    /// A choice that is both the one that is on, and done.
    ChosenAndDone,
}
