//! Asks for a game code or a link. It also lists unfinished games by their codes.

use super::titles;
use crate::blocks::{Block, Keypad, Line, Role, Scene, Span, Style, Tip};
use crate::host::GameKind;
use crate::model::Attempt;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::{self, Key};
use crate::widgets::{Offer, Screen, offer};

const MOST_LISTED: usize = 6;

struct CodeEntry {
    unfinished: Vec<Attempt>,
    offers: [Offer; 2],
    tip: String,
}

pub(super) fn open(session: &mut Session) -> Box<dyn Screen> {
    let help = Route::Help(session.settings.solo(GameKind::Pairs));
    let offers = [Offer::new(Key::BACK, say!(key_back), Nav::Back), Offer::hidden(Key::HELP, help)];
    let tip = session.host.paste_tip();
    let mut entry = CodeEntry { unfinished: Vec::new(), offers, tip };
    entry.refresh(session);
    Box::new(entry)
}

impl Screen for CodeEntry {
    fn scene(&self) -> Scene {
        let mut body = vec![Block::text(say!(code_intro))];
        if !self.unfinished.is_empty() {
            body.extend([Block::Gap, Block::new(Role::Strong, say!(unfinished_games))]);
        }
        for game in &self.unfinished {
            let code = game.deal.code().to_string();
            let about = say!(
                unfinished_game,
                game = modes::of(game.deal.variant).game,
                variant = titles::variant_name(game)
            );
            let spans =
                vec![Span::button(Role::Choice, &*code, &*code), Span::new(Role::Text, about)];
            body.push(Block::Text(Style::Entry, Line::spaced(spans).hanging(2)));
        }
        body.push(Block::Gap);
        Scene {
            body,
            prompt: say!(code_prompt),
            keys: offer::buttons(&self.offers),
            tip: Tip::for_keys(self.tip.clone()),
            keypad: Keypad::Text,
            // This makes the console let go of the mouse, which the player may need for pasting the
            // code.
            selectable: true,
            ..Scene::titled(say!(code_title))
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match (offer::obey(&self.offers, line, &mut (), session), typing::link(line)) {
            (Some(nav), _) => nav,
            (None, Ok(link)) => Nav::Jump(modes::game_of(link.code), Route::Link(link)),
            (None, Err(refusal)) => Nav::Refuse(refusal),
        }
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        self.unfinished = session.saved.unfinished();
        self.unfinished.retain(|game| game.deal.is_opened_by_its_code() && !game.moves.is_empty());
        self.unfinished.truncate(MOST_LISTED);
        None
    }
}
