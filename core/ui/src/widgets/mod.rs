//! The building blocks of screens: the `Screen` trait, keys, and ready-made menus and reports.

mod menu;
mod note_keys;
pub(crate) mod offer;
mod report;
mod screen;
pub(crate) mod steps;
mod unsaved;
mod waiting;

pub(crate) use menu::{Item, Menu, MenuScreen};
pub(crate) use note_keys::TakesNotes;
pub(crate) use offer::{Command, Offer};
pub(crate) use report::Report;
pub(crate) use screen::{Opened, Screen};
pub(crate) use unsaved::{UnsavedWarning, download};
pub(crate) use waiting::Waiting;
