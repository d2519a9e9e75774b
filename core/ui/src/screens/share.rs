use crate::games;
use crate::host::Effect;
use crate::kit::report;
use crate::kit::screen::Screen;
use crate::route::Nav;
use crate::saved::game::SavedGame;
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::Page;
use crate::view::span::{Role, Span};
use crate::view::text::harmless;

/// A few lines that spoil nothing, there to be copied.
struct Share {
    lines: Vec<Line>,
}

pub(super) fn open(saved: &SavedGame, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    let game = games::restore(saved)?;
    let code = format!("Game code: {}", saved.code);
    let texts = [games::title(saved), games::summary(saved, &*game), game.pattern(), code];
    let mut lines: Vec<Line> =
        texts.into_iter().filter(|text| !text.is_empty()).map(Line::text).collect();
    if let Some(address) = &session.host.address {
        let link = harmless(&format!("{address}#{}", saved.code));
        lines.push(Line::rigid(vec![Span::new(Role::Link, link)]));
        let text: Vec<String> = lines.iter().map(Line::to_text).collect();
        session.effect = Some(Effect::Share(text.join("\n")));
    }
    Ok(Box::new(Share { lines }))
}

impl Screen for Share {
    fn page(&self, _: usize) -> Page {
        Page { selectable: true, ..report::page("Share", self.lines.clone()) }
    }

    fn submit(&mut self, _: &str, _: &mut Session) -> Nav {
        Nav::Back
    }
}
