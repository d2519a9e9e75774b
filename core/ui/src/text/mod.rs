//! Draws blocks as bare text: for the plain console, for `Engine.text()`, and for whatever a terminal
//! has no better way to draw.

mod announcement;
pub mod cursor;
pub mod grids;
pub mod letters;
pub mod menu;
pub mod table;
pub mod view;
mod wrap;
mod writer;

pub(crate) use announcement::{Announcement, Change};
pub use menu::NARROW;
pub use wrap::{wrap, wrap_all};
pub use writer::{WIDEST, Writer, explained, trimmed};
