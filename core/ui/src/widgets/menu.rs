//! Numbered menus.

use super::offer::{self, Command, Offer};
use super::screen::Screen;
use super::unsaved::UnsavedWarning;
use super::waiting::Waiting;
use crate::blocks::{Block, Entry, Frame, Layout, Role, Scene, Segments, Span, Tip, menu};
use crate::host::GameKind;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::{Key, answers};
use crate::words::as_sentence;

/// An entry of a menu, with what choosing it does.
pub(crate) struct Item {
    pub(crate) entry: Entry,
    command: Command,
}

impl Item {
    pub(crate) fn new(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { entry: Entry { label: label.into(), ..Entry::default() }, command: command.into() }
    }

    pub(crate) fn into_main(mut self) -> Self {
        self.entry.is_main = true;
        self
    }

    pub(crate) fn detailed(mut self, detail: impl ToString) -> Self {
        self.entry.detail = detail.to_string();
        self
    }
}

#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) title: String,
    pub(crate) banner: Vec<Block>,
    pub(crate) intro: Vec<Block>,
    pub(crate) entries: Vec<Item>,
    /// Today's puzzles.
    pub(crate) today: Vec<Waiting>,
    /// Whatever else is waiting to be played.
    pub(crate) waiting: Vec<Waiting>,
    /// The card for the other game, and a sentence that can stand for it.
    pub(crate) other_game: Option<(Waiting, String)>,
    pub(crate) settings: Vec<Span>,
    /// Rows of choices. If there are any, a screen shows them in place of the entries and the
    /// cards.
    pub(crate) segments: Vec<Segments>,
    pub(crate) keys: Vec<Offer>,
    pub(crate) frame: Frame,
    /// Does for the menu what [`Screen::paste`] does.
    pub(crate) takes_paste: Option<fn(&str, &mut Session) -> Option<Nav>>,
}

impl Menu {
    /// A menu whose `?` explains `topic`.
    pub(crate) fn new(
        title: String,
        entries: Vec<Item>,
        topic: GameKind,
        session: &Session,
    ) -> Self {
        Self { title, entries, ..Self::default() }
            .explained_by(Route::Help(session.settings.solo(topic)))
    }

    /// Leaves the menu with `?` as its only key, and has that open `route`.
    pub(crate) fn explained_by(mut self, route: Route) -> Self {
        self.keys = vec![Offer::new(Key::HELP, say!(key_help), route)];
        self
    }

    fn block(&self) -> menu::Menu {
        // The other game comes after Continue, if there is a game to continue.
        let place =
            self.waiting.iter().position(|card| card.offer.button.is_main).map_or(0, |it| it + 1);
        let other_game = self.other_game.as_ref().map(|(game, sentence)| {
            (place, game.card(), Span::button(Role::Choice, sentence, game.offer.key.letter))
        });
        menu::Menu {
            title: self.title.clone(),
            frame: self.frame,
            banner: self.banner.clone(),
            settings: self.settings.clone(),
            entries: self.entries.iter().map(|item| item.entry.clone()).collect(),
            today: self.today.iter().map(Waiting::card).collect(),
            waiting: self.waiting.iter().map(Waiting::card).collect(),
            other_game,
            is_spare: !self.segments.is_empty(),
        }
    }

    /// Shows an `offer` as a card with its `detail`. With none, there is nothing behind it just now, and
    /// only its key works.
    pub(crate) fn add_card(&mut self, offer: Offer, detail: Option<String>) {
        match detail {
            Some(detail) => self.waiting.push(Waiting::new(offer, detail)),
            None => self.keys.push(offer.shown_if(false)),
        }
    }

    /// Lets an empty line go back from this menu.
    pub(crate) fn optional(mut self) -> Self {
        self.keys.push(Offer::hidden(Key::BACK, Nav::Back));
        self
    }
}

/// A menu that is made afresh whenever what it shows may have changed.
pub(crate) struct MenuScreen {
    make: Box<dyn Fn(&mut Session) -> Menu>,
    menu: Menu,
    unsaved: UnsavedWarning,
}

impl MenuScreen {
    pub(crate) fn open(
        make: impl Fn(&mut Session) -> Menu + 'static,
        session: &mut Session,
    ) -> Box<dyn Screen> {
        Box::new(Self {
            menu: make(session),
            make: Box::new(make),
            unsaved: UnsavedWarning::of(session),
        })
    }
}

impl Screen for MenuScreen {
    fn scene(&self) -> Scene {
        let menu = &self.menu;
        let mut scene = Scene {
            layout: if menu.frame == Frame::Inner { Layout::Document } else { Layout::Home },
            body: menu.intro.clone(),
            menu: Some(menu.block()),
            keys: offer::buttons(&menu.keys),
            prompt: say!(menu_prompt, entries = menu.entries.len()),
            tip: Tip::for_keys(say!(menu_tip)),
            spoken: as_sentence(&menu.title),
            ..Scene::default()
        };
        if !menu.segments.is_empty() {
            scene.head = vec![Block::Title(menu.title.clone()).illustration()];
            scene.body = menu.segments.iter().cloned().map(Block::Segments).collect();
        }
        self.unsaved.shown_on(scene)
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        let Menu { entries, keys, today, waiting, other_game, .. } = &self.menu;
        let other_game = other_game.iter().map(|(card, _)| card);
        let waiting =
            today.iter().chain(waiting).chain(other_game).find_map(|waiting| waiting.chosen(line));
        let numbered =
            || answers::option(line, entries.len()).map(|number| &entries[number - 1].command);
        match offer::chosen(keys, line).or(waiting).map_or_else(numbered, Ok) {
            Ok(command) => command.obey(&mut (), session),
            Err(refusal) => offer::review_detail(keys, line)
                .or_else(|| self.unsaved.answer(line, session))
                .unwrap_or(Nav::Refuse(refusal)),
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Nav> {
        self.menu.takes_paste?(text, session)
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        self.menu = (self.make)(session);
        self.unsaved = UnsavedWarning::of(session);
        None
    }

    fn escape(&mut self, _: &mut Session) -> Nav {
        // Only the Main Menu has no entry that leads back.
        if self.menu.frame == Frame::Home { Nav::Open(Route::AskToExit) } else { Nav::Back }
    }

    fn function_key(&self, number: u8) -> Option<String> {
        let entry =
            self.menu.entries.iter().position(|item| item.entry.function_key == Some(number));
        entry.map(|index| (index + 1).to_string()).or((number == 1).then(|| "?".into()))
    }
}
