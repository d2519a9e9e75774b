//! Turns saved data from text into values and back. Nothing here touches storage.

pub(crate) mod document;
mod fields;
pub(crate) mod flaw;
mod game;
mod identity;
pub(crate) mod limits;
pub(crate) mod names;
mod record;
mod settings;
