//! Match Pair's own menus.

pub(super) mod menu;
pub(super) mod settings;
