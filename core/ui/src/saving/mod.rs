//! Saved data. `docs/formats.md` describes the format and how consoles or tabs share it.

mod document;
mod encoding;
mod json;
mod library;
mod shelf;
mod transfer;

pub use encoding::MAX_FILE_BYTES;
pub(crate) use library::Library;
pub use transfer::{Transfer, export, import};
