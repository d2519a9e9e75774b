//! The ways into a game, and the ways out of one.

use matchpair_core::GameCode;

use super::baseball_game::BaseballGame;
use super::confirm::Confirm;
use super::main_menu::MainMenu;
use super::pairs_game::PairsGame;
use super::result::GameResult;
use super::welcome::Welcome;
use super::{Nav, Screen};
use crate::play::{Game, Origin, Play};
use crate::saved::game::Day;
use crate::session::Session;
use crate::words::count;
use crate::{GameKind, Role, Start};

/// The screens that a run begins with, the first at the bottom.
pub(crate) fn opening(start: Start, session: &mut Session) -> Vec<Box<dyn Screen>> {
    let (kind, mut screens) = match start {
        Start::Menu(GameKind::Pairs) => (GameKind::Pairs, Vec::new()),
        Start::Menu(GameKind::Baseball) => (GameKind::Baseball, vec![Box::new(Welcome) as _]),
        Start::Daily(kind) => (kind, by_code(kind.daily(session.calendar.today()), session)),
        Start::Code(code) => (GameKind::of(code.rules), by_code(code, session)),
    };
    // Someone who went straight to Number Baseball from a shell returns to the shell.
    if kind == GameKind::Pairs || session.is_browser() {
        screens.insert(0, Box::new(MainMenu::default()));
    }
    screens
}

pub(super) fn from_features(code: GameCode, session: &mut Session) -> Nav {
    Nav::OverMainMenu(by_code(code, session))
}

/// Start Game: offers to resume a game that was begun this way under the current rules.
pub(super) fn from_menu(kind: GameKind, session: &mut Session) -> Nav {
    let rules = session.settings.rules(kind);
    let unfinished = session.library.all_unfinished(&|code| code.rules == rules);
    let Some(play) = unfinished.into_iter().find(|play| play.label.origin == Origin::Menu) else {
        return begin(session.deal(rules), session);
    };
    let stakes = if play.moves() > 0 { " Declining counts as a loss." } else { "" };
    let detail =
        format!("You have an unfinished game, {} in.{stakes}", count(play.moves(), "move"));
    let declined = play.clone();
    let decline = move |session: &mut Session| {
        let mut play = declined.clone();
        if play.moves() > 0 {
            play.quit();
            session.save(play);
        } else {
            session.library.discard_unfinished(play.label.code);
        }
        begin(session.deal(rules), session)
    };
    let resume = move |_: &mut Session| Nav::Push(screen_for(play.clone()));
    Nav::push(
        Confirm::new("Unfinished game", "Resume it?", resume).explained(detail).otherwise(decline),
    )
}

pub(super) fn begin(play: Play, session: &mut Session) -> Nav {
    session.save(play.clone());
    Nav::Push(screen_for(play))
}

/// Saves the game after a move, and replaces it with its result if that move ended it.
pub(super) fn after_move(play: Play, session: &mut Session) -> Nav {
    session.save(play.clone());
    match play.outcome() {
        Some(_) => Nav::push(GameResult::new(play, session)).after_closing(),
        None => Nav::Redraw,
    }
}

pub(super) fn confirm_quit(play: Play) -> Nav {
    let quit = move |session: &mut Session| {
        let mut play = play.clone();
        play.quit();
        after_move(play, session)
    };
    Nav::push(Confirm::new("Quit", "Quit and lose the game?", quit))
}

/// The game with this code, resumed if it is unfinished, over its own menu.
fn by_code(code: GameCode, session: &mut Session) -> Vec<Box<dyn Screen>> {
    let kind = GameKind::of(code.rules);
    let play = session.library.unfinished(code).unwrap_or_else(|| {
        let today = session.calendar.today();
        let origin =
            if code == kind.daily(today) { Origin::Daily(Day(today)) } else { Origin::Code };
        if session.library.records().iter().any(|record| record.code == code) {
            session.say(Role::Warning, "You have played this one before, so it will not count.");
        }
        let play = Play::new(code, origin);
        session.save(play.clone());
        play
    });
    match kind {
        GameKind::Pairs => vec![screen_for(play)],
        GameKind::Baseball => vec![Box::new(Welcome), screen_for(play)],
    }
}

fn screen_for(Play { label, game }: Play) -> Box<dyn Screen> {
    match game {
        Game::Pairs(game) => Box::new(PairsGame::new(label, game)),
        Game::Baseball(game, notes) => Box::new(BaseballGame::new(label, game, notes)),
    }
}
