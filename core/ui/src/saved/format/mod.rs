//! Turns saved data from text into values and back. Nothing here touches storage.

mod document;
mod fields;
mod flaw;
mod game;
mod identity;
pub(crate) mod limits;
pub(crate) mod names;
mod record;
mod settings;

pub(crate) use document::Document;
pub(crate) use flaw::Flaw;
