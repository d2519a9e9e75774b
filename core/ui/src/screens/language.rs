//! The choice of language, in which each is named in itself.

use crate::blocks::Role;
use crate::host::{Effect, GameKind, RuleFlags};
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Item, Menu, Offer};
use crate::words::Language;

pub(super) fn offer(session: &Session) -> Offer {
    // On a screen this label shows some Korean and Chinese. Printed English is kept to ASCII, as a
    // pipe does not say what encoding it takes.
    let is_drawn = session.host.repaints && !session.draws_only_english;
    let label = if is_drawn { say!(key_language) } else { say!(language_title) };
    Offer::new(Key::new("G", "language"), label, Route::Languages)
}

pub(super) fn menu(session: &mut Session) -> Menu {
    let choosing = |language| Command::in_session(move |session| choose(language, session));
    let entry = |language: Language| {
        let name =
            if session.draws_only_english { language.english_name() } else { language.name() };
        let entry = Item::new(name, choosing(language));
        if language == session.language { entry.detailed(say!(setting_on)) } else { entry }
    };
    let entries = Language::all().map(entry).chain([Item::new(say!(entry_return), Nav::Back)]);
    let mut menu = Menu::new(say!(language_title), entries.collect(), GameKind::Pairs, session);
    menu.keys = vec![Offer::new(Key::BACK, say!(key_back), Nav::Back)];
    let by_tag = |it: Language| Offer::hidden(Key::new(it.tag(), it.name()), choosing(it));
    menu.keys.extend(Language::all().map(by_tag));
    menu
}

fn choose(language: Language, session: &mut Session) -> Nav {
    if session.draws_only_english && language != Language::ENGLISH {
        return Nav::Refuse(say!(
            language_not_drawn,
            language = language.english_name(),
            tag = language.tag()
        ));
    } else if !language.is_loaded() {
        session.effect = Some(Effect::LoadLanguage(language));
        session.say(Role::Text, say!(language_loading, language = language.name()));
        return Nav::Stay;
    }
    session.change_settings(RuleFlags { language: Some(language), ..RuleFlags::default() });
    session.speak(language);
    Nav::Back
}
