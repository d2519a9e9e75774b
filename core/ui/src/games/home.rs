//! What both games' own menus offer beside their numbered entries.

use crate::host::GameKind;
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer;
use crate::session::Session;

pub(super) fn menu(
    title: &str,
    entries: Vec<Entry>,
    kind: GameKind,
    session: &mut Session,
) -> Menu {
    let mut menu = Menu { is_home: true, ..Menu::new(title, entries, kind, session) };
    menu.keys.extend(offer::about(session.library.last_finished(kind), kind));
    menu
}
