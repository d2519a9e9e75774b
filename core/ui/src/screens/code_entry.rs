use crate::games::{
    rulebook, {self},
};
use crate::host::GameKind;
use crate::kit::offer::{
    Offer, {self},
};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::Attempt;
use crate::session::Session;
use crate::typing;
use crate::typing::key::Key;
use crate::view::keypad::Keypad;
use crate::view::line::Line;
use crate::view::page::Page;
use crate::view::span::{Role, Span};

const MOST_LISTED: usize = 6;

struct CodeEntry {
    unfinished: Vec<Attempt>,
    offers: [Offer; 2],
}

pub(super) fn open(session: &mut Session) -> Box<dyn Screen> {
    let help = Route::Help(session.settings.rules(GameKind::Pairs));
    let offers = [Offer::new(Key::BACK, say!(key_back), Nav::Back), Offer::hidden(Key::HELP, help)];
    let mut entry = CodeEntry { unfinished: Vec::new(), offers };
    entry.refresh(session);
    Box::new(entry)
}

impl Screen for CodeEntry {
    fn page(&self, _: usize) -> Page {
        let mut body =
            vec![Line::text("Type or paste the code from a result screen, or a friend's link.")];
        if !self.unfinished.is_empty() {
            body.extend([Line::blank(), Line::new(Role::Strong, "Unfinished games")]);
        }
        for game in &self.unfinished {
            let code = game.code.to_string();
            let about = format!("{}, {}", rulebook(game.code.rules).name(), games::variant(game));
            let spans =
                vec![Span::button(Role::Choice, &*code, &*code), Span::new(Role::Text, about)];
            body.push(Line::spaced(spans).hanging(2));
        }
        body.push(Line::blank());
        Page {
            body,
            prompt: "Code:".into(),
            keys: offer::buttons(&self.offers),
            keypad: Some(Keypad::Text),
            // A console that holds the mouse cannot paste with it.
            selectable: true,
            ..Page::titled("Play a game code".into())
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match (offer::chosen(&self.offers, line), typing::code(line)) {
            (Some(command), _) => command.obey(session),
            (None, Ok(code)) => Nav::Jump(GameKind::of(code.rules), Route::Code(code)),
            (None, Err(refusal)) => Nav::Refuse(refusal),
        }
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        self.unfinished = session.saved.unfinished();
        self.unfinished.retain(|game| game.kind.opponent().is_none());
        self.unfinished.truncate(MOST_LISTED);
        None
    }
}
