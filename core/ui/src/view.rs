//! What a host paints.

use matchpair_core::pairs::Pos;

/// One screenful. Its text is printable ASCII, so a character is a column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// From top to bottom.
    pub lines: Vec<Vec<Span>>,
    /// The line and column at which typing appears.
    pub caret: Option<(usize, usize)>,
    /// The question being asked.
    pub prompt: String,
    /// What a touch screen should offer for the answer.
    pub keypad: Keypad,
    /// Whether the player should be able to select the text with a mouse.
    pub selectable: bool,
}

impl View {
    /// The text alone, with a newline after each line.
    pub fn text(&self) -> String {
        let line = |spans: &Vec<Span>| spans.iter().map(|span| &*span.text).collect::<String>();
        self.lines.iter().map(|spans| line(spans) + "\n").collect()
    }

    /// The action of the span at a line and column, counted from 0.
    pub fn action_at(&self, line: usize, column: usize) -> Option<&Action> {
        let mut end = 0;
        let under = |span: &&Span| {
            end += span.text.len();
            column < end
        };
        self.lines.get(line)?.iter().find(under)?.action.as_ref()
    }
}

/// A run of text with one look and at most one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    /// Whether wrapping should keep it on one line.
    pub(crate) whole: bool,
}

/// What a span is. No meaning rests on a role alone: the text always tells it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    /// Part of a banner, which a screen reader can skip.
    Art,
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
    /// A digit on the notepad that the player has crossed out or marked.
    Noted,
}

/// What a click means. A host hands it back in [`Input::Click`](crate::Input::Click).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) Meaning);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// The same as typing this line.
    Line(String),
    Pick(Pos),
}

/// The kind of answer that a prompt wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keypad {
    /// None: every answer is on the screen to be tapped.
    None,
    /// Digits, each with its mark from the notepad.
    Digits([Mark; 10]),
    /// Free text.
    Text,
}

impl Default for Keypad {
    fn default() -> Self {
        Self::Digits([Mark::None; 10])
    }
}

/// The player's note on a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No note.
    None,
    /// Thought not to be in the secret.
    Crossed,
    /// Thought to be in the secret.
    Marked,
}

impl Mark {
    /// A character for each digit: `.` for none, `x` crossed out, `m` marked.
    pub fn spell(notes: &[Self; 10]) -> String {
        notes.iter().map(|&mark| ['.', 'x', 'm'][mark as usize]).collect()
    }

    pub(crate) fn read(text: &str) -> Option<[Self; 10]> {
        let mut notes = [Self::None; 10];
        for (note, symbol) in notes.iter_mut().zip(<&[u8; 10]>::try_from(text.as_bytes()).ok()?) {
            *note = match symbol {
                b'.' => Self::None,
                b'x' => Self::Crossed,
                b'm' => Self::Marked,
                _ => return None,
            };
        }
        Some(notes)
    }
}
