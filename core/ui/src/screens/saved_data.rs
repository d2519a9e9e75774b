use super::confirm::Confirm;
use super::help::Topic;
use super::{Nav, Screen, menu};
use crate::session::Session;
use crate::view::page::Page;
use crate::{Effect, Role};

const ENTRIES: [&str; 4] = ["Export to a file", "Import from a file", "Reset statistics", "Return"];

pub(super) struct SavedData;

impl Screen for SavedData {
    fn page(&self, _: &Session, width: usize) -> Page {
        menu::page("Export, import or reset", &ENTRIES.map(|label| (label, String::new())), width)
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        menu::choose(line, ENTRIES.len(), Topic::Pairs, &mut |number| {
            match (number, session.is_browser()) {
                (1, true) => {
                    session.judge();
                    session.effect = Some(Effect::Download(session.library.export()));
                }
                (2, true) => session.effect = Some(Effect::Upload),
                (1, false) => {
                    session.say(Role::Text, "In a shell, run: matchpair export > matchpair.json")
                }
                (2, false) => {
                    session.say(Role::Text, "In a shell, run: matchpair import matchpair.json")
                }
                (3, _) => return Nav::push(confirm_reset()),
                _ => return Nav::Pop,
            }
            Nav::Stay
        })
    }
}

fn confirm_reset() -> Confirm {
    let reset = |session: &mut Session| {
        session.judge();
        session.library.reset();
        session.say(Role::Good, "Statistics were reset.");
        Nav::Stay
    };
    Confirm::new("Reset statistics", "Reset?", reset)
        .explained("This deletes every result and streak of both games, and cannot be undone.")
}

/// Merges the file that the player chose.
pub(crate) fn import(file: &[u8], session: &mut Session) {
    let before = session.library.settings();
    match session.library.import(file) {
        Ok(summary) => session.say(Role::Good, &summary),
        Err(refusal) => session.say(Role::Bad, &refusal),
    }
    let after = session.library.settings();
    if after != before {
        session.settings = after;
    }
}
