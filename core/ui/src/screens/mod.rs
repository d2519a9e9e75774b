//! The screens that both games share, and the one function that opens a screen for a route.

mod code_entry;
mod credits;
mod daily;
mod elsewhere;
mod features;
mod goodbye;
mod pause;
mod playing;
mod question;
mod result;
mod review;
pub(crate) mod saved_data;
mod share;
mod start;
mod statistics;
mod versus;

use crate::games::{baseball, pairs, rulebook};
use crate::kit::menu::MenuScreen;
use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::route::Route;
use crate::session::Session;

/// An error is a refusal to show the player.
pub(crate) fn open(route: Route, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    Ok(match route {
        Route::Menu(kind) => MenuScreen::open(
            move |session| rulebook(session.settings.rules(kind)).menu(session),
            session,
        ),
        Route::Settings(kind) => MenuScreen::open(
            move |session| rulebook(session.settings.rules(kind)).settings(session),
            session,
        ),
        Route::PairsSetting(setting) => {
            Box::new(pairs::settings::Question::about(setting, session.settings.pairs))
        }
        Route::Presets => MenuScreen::open(pairs::settings::presets, session),
        Route::Features => MenuScreen::open(features::menu, session),
        Route::Help(rules) => {
            let (title, text) = rulebook(rules).help();
            Report::open(title, text)
        }
        Route::MatchHelp(rules) => {
            let (title, text) = rulebook(rules).match_help();
            Report::open(title, text)
        }
        Route::HelperHelp(rules) => Report::open("Guess My Number", baseball::help::helper(rules)),
        Route::Versus(kind) => {
            MenuScreen::open(move |session| versus::menu(kind, session), session)
        }
        Route::Helper { no_zero } => {
            Box::new(baseball::helper::Helper::new(session.settings.baseball, no_zero))
        }
        Route::Challenge => Box::new(baseball::challenge::Challenge),
        Route::Credits => credits::open(),
        Route::Dailies => MenuScreen::open(daily::menu, session),
        Route::CodeEntry => code_entry::open(session),
        Route::Statistics(kinds) => statistics::open(&kinds, session),
        Route::SavedData => MenuScreen::open(saved_data::menu, session),
        Route::AskToReset => saved_data::ask_to_reset(),
        Route::AskToExit => question::ask_to_exit(),
        Route::Goodbye => Box::new(goodbye::Goodbye),

        Route::StartGame(kind, mode) => start::from_menu(kind, mode, session)?,
        Route::Deal(deal) => start::deal(deal, session)?,
        Route::Decline(game) => start::decline(game, session)?,
        Route::Resume(game) => start::resume(&game, session)?,
        Route::Code(code) => start::by_code(code, session)?,
        Route::Daily(kind) => start::daily(kind, session)?,
        Route::Pause(time_left) => Box::new(pause::Pause { time_left }),
        Route::AskToQuit => question::ask_to_quit(),

        Route::Result(game) => result::open(game, session)?,
        Route::Review(game) => review::open(&game)?,
        Route::ShareChallenge(code) => share::challenge(code, session),
        Route::Share(game) => share::open(&game, session)?,
    })
}
