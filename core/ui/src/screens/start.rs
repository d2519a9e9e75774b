//! The ways into a game.

use matchpair_core::{GameCode, GameRules};

use super::playing;
use super::question::Question;
use crate::games::{self, rulebook};
use crate::host::GameKind;
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::{Day, Origin, SavedGame};
use crate::session::Session;
use crate::view::span::Role;
use crate::words::count;

type Opened = Result<Box<dyn Screen>, String>;

/// Start Game: offers to resume a game that was begun this way under the current rules.
pub(super) fn from_menu(kind: GameKind, session: &mut Session) -> Opened {
    let rules = session.settings.rules(kind);
    let unfinished = session.library.all_unfinished(&|code| code.rules == rules);
    let Some(game) = unfinished.into_iter().find(|game| game.origin == Origin::Menu) else {
        return deal(rules, session);
    };
    let stakes = if game.moves.is_empty() { "" } else { " Declining counts as a loss." };
    Ok(Box::new(Question {
        detail: format!(
            "You have an unfinished game, {} in.{stakes}",
            count(game.moves.len(), "move")
        ),
        no: Nav::Replace(Route::Decline(game.clone())).into(),
        ..Question::new("Unfinished game", "Resume it?", Nav::Replace(Route::Resume(game)))
    }))
}

pub(super) fn deal(rules: GameRules, session: &mut Session) -> Opened {
    let code = GameCode { rules, seed: session.next_seed() };
    playing::open(SavedGame::new(code, Origin::Menu), session)
}

pub(super) fn decline(mut saved: SavedGame, session: &mut Session) -> Opened {
    if saved.moves.is_empty() {
        session.library.discard_unfinished(saved.code);
    } else {
        let mut game = games::restore(&saved)?;
        game.quit();
        playing::save(&*game, &mut saved, session);
    }
    deal(saved.code.rules, session)
}

pub(super) fn daily(kind: GameKind, session: &mut Session) -> Opened {
    by_code(rulebook(session.settings.rules(kind)).daily(session.calendar.today()), session)
}

pub(super) fn by_code(code: GameCode, session: &mut Session) -> Opened {
    let game = session.library.unfinished(code).unwrap_or_else(|| {
        let today = session.calendar.today();
        let is_daily = code == rulebook(code.rules).daily(today);
        if session.library.records().iter().any(|record| record.code == code) {
            session.say(Role::Warning, "You have played this one before, so it will not count.");
        }
        SavedGame::new(code, if is_daily { Origin::Daily(Day(today)) } else { Origin::Code })
    });
    playing::open(game, session)
}
