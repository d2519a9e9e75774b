//! The warning that games, menus and results show for as long as storage refuses a change. It offers
//! an export, which includes what is unsaved.

use crate::blocks::{Block, Line, Role, Scene, Span, choice};
use crate::host::Effect;
use crate::route::Nav;
use crate::session::Session;
use crate::typing::Key;

const EXPORT: Key = Key::new("X", "export");

/// Whether anything was unsaved when a screen last looked.
#[derive(Clone, Copy, Default)]
pub(crate) struct UnsavedWarning(bool);

impl UnsavedWarning {
    pub(crate) fn of(session: &Session) -> Self {
        Self(session.saved.has_unsaved())
    }

    /// Adds the warning to a `scene`, where it cannot be scrolled out of view.
    pub(crate) fn shown_on(self, mut scene: Scene) -> Scene {
        if self.0 {
            let warning = Span::new(Role::Warning, say!(not_saved_yet));
            let line = Line::spaced(vec![warning, choice(EXPORT.letter, &say!(entry_export))]);
            scene.body.insert(0, Block::from(line.clone()).aside());
            scene.notice.push(line);
        }
        scene
    }

    /// Exports, if that is what a tidy `line` asks for.
    pub(crate) fn answer(self, line: &str, session: &mut Session) -> Option<Nav> {
        (self.0 && EXPORT.matches(line)).then(|| download(session))
    }
}

pub(crate) fn download(session: &mut Session) -> Nav {
    session.export().map_or_else(Nav::Refuse, |json| {
        session.effect = Some(Effect::Download(json));
        Nav::Stay
    })
}
