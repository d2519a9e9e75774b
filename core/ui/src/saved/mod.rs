//! Saved data. `docs/formats.md` describes the format and how consoles or tabs share it.

pub(crate) mod days;
mod document;
mod encoding;
mod exchange;
mod fields;
pub(crate) mod game;
pub(crate) mod library;
mod names;
pub(crate) mod record;
mod results;
pub(crate) mod settings;
pub(crate) mod statistics;
pub(crate) mod store;
pub(crate) mod unfinished;
