//! Bytes to values and back. Nothing here touches storage.

#[macro_use]
mod fields;

pub(crate) mod document;
pub(crate) mod encoding;
pub(crate) mod flaw;
mod items;
pub(crate) mod names;
mod settings;
