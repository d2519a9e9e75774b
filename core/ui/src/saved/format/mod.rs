//! Bytes to values and back. Nothing here touches storage.

pub(crate) mod document;
pub(crate) mod encoding;
pub(crate) mod names;
