//! The ways into a game.

use matchpair_core::GameCode;

use super::elsewhere::catch_up;
use super::question::Question;
use super::{playing, result};
use crate::games::{
    rulebook, {self},
};
use crate::host::GameKind;
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::{Attempt, Day, Deal, Mode, Origin};
use crate::saved::statistics::first_attempts;
use crate::session::Session;
use crate::view::page::Page;
use crate::view::span::Role;
use crate::words::phrases::count;

type Opened = Result<Box<dyn Screen>, String>;

/// The latest unfinished game that is `wanted`.
fn unfinished(session: &mut Session, wanted: &dyn Fn(&Attempt) -> bool) -> Option<Attempt> {
    session
        .saved
        .unfinished()
        .into_iter()
        .filter(wanted)
        .find_map(|game| session.saved.resume(game))
}

/// Start Game: offers to resume a game that was begun this way under the current rules.
pub(super) fn from_menu(kind: GameKind, mode: Mode, session: &mut Session) -> Opened {
    let rules = session.settings.rules(kind);
    match unfinished(session, &|game| {
        (game.code.rules, game.kind, game.origin) == (rules, mode, Origin::Menu)
    }) {
        Some(game) => Ok(Box::new(OfferToResume(game))),
        None => deal(Deal { kind: mode, ..Deal::solo(rules) }, session),
    }
}

pub(super) fn deal(Deal { rules, kind, opponent_starts }: Deal, session: &mut Session) -> Opened {
    let code = GameCode { rules, seed: session.next_seed() };
    playing::open(Attempt { kind, opponent_starts, ..Attempt::new(code, Origin::Menu) }, session)
}

pub(super) fn resume(listed: &Attempt, session: &mut Session) -> Opened {
    let game = unfinished(session, &|game| game.is_copy_of(listed));
    playing::open(game.ok_or("That game has ended elsewhere.")?, session)
}

pub(super) fn decline(mut saved: Attempt, session: &mut Session) -> Opened {
    let next = Deal { opponent_starts: false, ..saved.rematch() };
    if saved.moves.is_empty() {
        session.saved.discard(saved);
    } else {
        let mut game = games::restore(&saved)?;
        game.quit();
        playing::save(&*game, &mut saved, session);
    }
    deal(next, session)
}

pub(super) fn daily(kind: GameKind, session: &mut Session) -> Opened {
    let today = session.calendar.today();
    let code = rulebook(session.settings.rules(kind)).daily(today);
    // The plain console goes straight into a replay, as scripts expect.
    let is_finished = session.host.repaints && session.saved.days(kind).result(today).is_some();
    let attempts =
        if is_finished { first_attempts(&session.saved.records(), kind) } else { Vec::new() };
    let Some(&record) = attempts.iter().find(|record| record.code == code) else {
        return by_code(code, session);
    };
    match session.saved.daily_game(&record) {
        Some(game) => result::open(game, session),
        None => Ok(result::of_record(record, session)),
    }
}

pub(super) fn by_code(code: GameCode, session: &mut Session) -> Opened {
    let game = unfinished(session, &|game| (game.code, game.kind) == (code, Mode::Solo))
        .unwrap_or_else(|| attempt(code, session));
    if game.replay {
        session.say(Role::Warning, "You have played this one before, so it will not count.");
    }
    playing::open(game, session)
}

fn attempt(code: GameCode, session: &mut Session) -> Attempt {
    // A friend further east may send tomorrow's puzzle.
    let today = session.calendar.today();
    let date = [Some(today), today.next()]
        .into_iter()
        .flatten()
        .find(|&date| rulebook(code.rules).daily(date) == code);
    let mut game = Attempt::new(code, date.map_or(Origin::Code, |date| Origin::Daily(Day(date))));
    for record in session.saved.records() {
        if record.is_of(&game) {
            game.replay = true;
            // Whatever the clock now says, this attempt must not be taken for that one.
            session.stamp_after(record.began.unwrap_or(0));
        }
    }
    game
}

struct OfferToResume(Attempt);

impl OfferToResume {
    fn question(&self) -> Question {
        let Self(game) = self;
        let stakes = if game.moves.is_empty() { "" } else { " Declining counts as a loss." };
        Question {
            detail: format!(
                "You have an unfinished game, {} in.{stakes}",
                count(game.moves.len(), "move")
            ),
            no: Nav::Replace(Route::Decline(game.clone())).into(),
            ..Question::new(
                say!(resume_title),
                say!(resume_question),
                Nav::Replace(Route::Resume(game.clone())),
            )
        }
    }
}

impl Screen for OfferToResume {
    fn page(&self, width: usize) -> Page {
        self.question().page(width)
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        self.question().submit(line, session)
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        let news = session.saved.news_of(&self.0);
        catch_up(&mut self.0, news, session)
    }
}
