//! Every screen of matchpair, as one state machine that all front ends share.
//!
//! A host turns what the player did into an [`Input`], gives it to the [`App`] with the time,
//! draws what is [`Showing`] or prints the announcement, and sleeps until the next input or the deadline.
//! Saved data and the date come from the host, through [`Storage`] and [`Calendar`].
//!
//! ```
//! use matchpair_core::Date;
//! use matchpair_ui::{App, Calendar, FrontEnd, Input, Setup};
//! use std::time::Duration;
//!
//! struct Epoch;
//! impl Calendar for Epoch {
//!     fn unix_ms(&self) -> u64 { 0 }
//!     fn today(&self) -> Date { Date::EPOCH }
//! }
//!
//! let mut app = App::new(Setup::new(FrontEnd::Plain, 7, Box::new(Epoch)), Duration::ZERO);
//! app.handle(Input::Line(b"1"), Duration::ZERO);
//! assert!(app.take_announcement().ends_with("Row (1-8): "));
//! ```

// First, so that every later module has its macro.
#[macro_use]
pub mod words;

mod action;
mod app;
#[expect(missing_docs, reason = "a block is told by its name and by the heading of its module")]
pub mod blocks;
mod bookmark;
mod contract;
mod feedback;
mod focus;
mod guard;
mod host;
mod model;
mod modes;
mod parts;
mod route;
mod saved;
mod screens;
mod session;
mod showing;
pub mod solution;
mod stack;
#[expect(missing_docs, reason = "each function is named for the block that it draws")]
pub mod text;
mod transfer;
pub mod typing;
mod widgets;

pub use action::Action;
pub use app::App;
pub use focus::Focus;
pub use host::{
    Calendar, Controls, DailyKind, Direction, Effect, FrontEnd, GameKind, Input, MAX_FILE_BYTES,
    MAX_PASTE_BYTES, Opponent, RuleFlags, Setup, Start, Storage,
};
pub use showing::Showing;
pub use text::view::View;
pub use transfer::{Transfer, export, import};

/// Has `cargo test` run the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/programming.md")]
struct Manual;
