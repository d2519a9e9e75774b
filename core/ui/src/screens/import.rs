//! Asks for an export to merge. A console asks for the file's path. The page opens its file chooser,
//! and takes the export as pasted text too, as some browsers have no files.

use crate::blocks::{Block, Keypad, Role, Scene, Tip};
use crate::host::Effect;
use crate::route::Nav;
use crate::saved::merge::import::ImportError;
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Screen, offer};

struct Import {
    has_chooser: bool,
    tip: String,
}

pub(super) fn open(session: &mut Session) -> Box<dyn Screen> {
    let has_chooser = session.host.chooses_files;
    if has_chooser {
        choose_a_file(session);
    }
    Box::new(Import { has_chooser, tip: session.host.paste_tip() })
}

fn choose_a_file(session: &mut Session) -> Nav {
    session.effect = Some(Effect::Upload);
    Nav::Stay
}

/// Merges the text of an exported `file`, and tells the player how that went.
pub(crate) fn merge(file: &str, session: &mut Session) {
    match session.saved.import(file) {
        Ok(summary) => session.say(Role::Good, summary),
        Err(ImportError::Storage(_))
            if session.host.most_stored.is_some_and(|most| file.len() > most) =>
        {
            session.say(Role::Bad, say!(too_large_for_a_browser));
        }
        Err(refusal) => session.say(Role::Bad, refusal),
    }
}

impl Import {
    fn offers(&self) -> Vec<Offer> {
        let choose = Offer::new(
            Key::new("F", "file"),
            say!(key_choose_file),
            Command::in_session(choose_a_file),
        );
        self.has_chooser.then_some(choose).into_iter().chain(offer::back()).collect()
    }
}

impl Screen for Import {
    fn scene(&self) -> Scene {
        let (intro, prompt) = if self.has_chooser {
            (say!(import_by_paste), say!(import_text_prompt))
        } else {
            (say!(import_by_path), say!(import_path_prompt))
        };
        Scene {
            body: vec![Block::text(intro), Block::Gap],
            prompt,
            keys: offer::buttons(&self.offers()),
            tip: Tip::for_keys(self.tip.clone()),
            keypad: Keypad::Text,
            selectable: true,
            ..Scene::titled(say!(entry_import))
        }
    }

    fn takes_lines_as_typed(&self) -> bool {
        true
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if let Some(nav) = offer::obey(&self.offers(), line, &mut (), session) {
            return nav;
        }
        self.paste(line, session).unwrap_or_else(|| {
            session.effect = Some(Effect::ReadFile(line.into()));
            Nav::Back
        })
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Nav> {
        self.has_chooser.then(|| {
            merge(text, session);
            Nav::Stay
        })
    }
}
