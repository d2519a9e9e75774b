//! Saved data. `docs/formats.md` describes the format and how consoles or tabs share it.

mod document;
mod encoding;
mod exchange;
mod fields;
pub(crate) mod game;
pub(crate) mod library;
pub(crate) mod record;
pub(crate) mod settings;
pub(crate) mod statistics;
mod store;
