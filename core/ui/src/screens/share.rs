use matchpair_core::GameCode;

use crate::games::{
    daily, {self},
};
use crate::host::Effect;
use crate::kit::offer::{
    Offer, {self},
};
use crate::kit::report;
use crate::kit::screen::Screen;
use crate::route::Nav;
use crate::saved::game::Attempt;
use crate::saved::statistics::{first_attempts, groups, win_streak};
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::{Line, Part};
use crate::view::page::{Page, WIDEST};
use crate::view::span::{Role, Span};
use crate::view::text::harmless;
use crate::words::phrases::count;

/// A few lines that spoil nothing, there to be copied.
struct Share {
    lines: Vec<Line>,
    /// A share sheet may have no way to copy.
    offers: Vec<Offer<Effect>>,
}

pub(super) fn open(saved: &Attempt, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    let game = games::restore(saved)?;
    let mut texts = vec![games::title(saved), games::summary(saved, &*game)];
    texts.extend(session.rating(saved).map(|rating| format!("Skill: {}%", rating.skill)));
    texts.extend(streak(saved, session));
    let ending = game.ending(WIDEST);
    texts.extend(if session.host.address.is_some() {
        ending.pattern_in_colour
    } else {
        ending.pattern_in_ascii
    });
    Ok(of(texts, saved.code, session))
}

pub(super) fn challenge(code: GameCode, session: &mut Session) -> Box<dyn Screen> {
    of(vec!["Number Baseball: can you find my number?".into()], code, session)
}

/// Shows the lines with a game's code, and hands them to a host that can share.
fn of(mut texts: Vec<String>, code: GameCode, session: &mut Session) -> Box<dyn Screen> {
    texts.push(format!("Game code: {code}"));
    let mut share = Share { lines: texts.iter().map(Line::text).collect(), offers: Vec::new() };
    if let Some(address) = &session.host.address {
        let link = harmless(&format!("{address}#{code}"));
        let text = format!("{}\n{link}", texts.join("\n"));
        share.lines.push(Line::rigid(vec![Span::new(Role::Link, link)]).in_part(Part::Banner));
        share.offers.push(Offer::new(
            Key::new("C", "copy"),
            say!(key_copy),
            Effect::Copy(text.clone()),
        ));
        session.effect = Some(Effect::Share(text));
    }
    Box::new(share)
}

fn streak(saved: &Attempt, session: &mut Session) -> Option<String> {
    if saved.daily().is_some() {
        return Some(format!(
            "Daily streak: {}",
            count(daily::streak(saved.game_kind(), session), "day")
        ));
    }
    let groups = groups(&first_attempts(&session.saved.records(), saved.game_kind()));
    let group = groups.iter().find(|group| group.holds(saved.code.rules))?;
    Some(format!("Streak: {}", count(win_streak(&group.unaided).current, "win")))
}

impl Screen for Share {
    fn page(&self, _: usize) -> Page {
        let mut page = report::page("Share", self.lines.clone());
        page.keys.extend(offer::buttons(&self.offers));
        Page { selectable: true, ..page }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        session.effect = offer::chosen(&self.offers, line).cloned();
        if session.effect.is_some() { Nav::Stay } else { Nav::Back }
    }
}
