//! What a screen shows, as data. A [`Scene`] is made of [`Block`]s, and says
//! nothing of widths or of hosts. Each of three renderers draws it in its own way: [`text`](crate::text),
//! the console's terminal, and the browser's markup.
//!
//! - Within a block, text is made of spans. A span has a `Role`, from which a host picks its
//!   colours, and perhaps an action.
//! - A screen says how much a thing matters, and a renderer decides from that whether to show it.
//!   An `Aside` is for a transcript, which has room for everything. An `Illustration` repeats the
//!   words. A key has a `Prominence`, and a row of a scoreboard may be spare.
//! - A `Remark` tells what an input did. Its kind says who has already seen that, and so whether it
//!   is shown, printed or spoken.

pub(crate) mod blanks;
pub mod block;
pub mod board;
pub mod button;
pub mod calendar;
pub mod cards;
pub(crate) mod insight;
pub mod keypad;
pub mod letters;
pub mod line;
pub mod measure;
pub mod menu;
pub mod notepad;
mod prose;
pub mod ratings;
mod remark;
pub mod scene;
pub mod scoreboard;
pub mod segments;
pub mod span;
pub mod square;
pub mod status;
pub mod table;

pub(crate) use blanks::SKIPPED;
pub use block::{Block, Style};
pub use board::{Board, Purpose};
pub use button::Button;
pub(crate) use button::{MOST_KEYS, Prominence, choice};
pub use calendar::{Month, WEEK};
pub use cards::Card;
pub use keypad::{Keypad, Mark};
pub use letters::Letters;
pub use line::{Line, Part};
pub(crate) use measure::{harmless, tail};
pub use measure::{split_at_width, width};
pub use menu::{Entry, Frame, Menu};
pub use notepad::Notepad;
pub(crate) use prose::paragraphs;
pub use ratings::RatedPitch;
pub(crate) use remark::Remark;
pub(crate) use scene::Tip;
pub use scene::{Layout, Scene};
pub(crate) use scoreboard::lamps_by_kind;
pub use scoreboard::{Example, Pitch, Row, Scoreboard, lamps};
pub use segments::{Segment, Segments, Stepper};
pub use span::{Patch, Role, Span};
pub use square::Square;
pub use status::{Headline, Status};
pub use table::{Chart, Column, Table};
