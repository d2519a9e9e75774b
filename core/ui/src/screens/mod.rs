//! Every screen, and the one function that opens a screen for a route.

mod baseball;
mod calendar;
mod code_entry;
mod comparison;
mod daily;
mod daily_state;
mod elsewhere;
mod features;
mod friend;
mod goodbye;
mod help;
mod home;
pub(crate) mod import;
mod language;
mod link;
mod lobby;
mod pairs;
mod past_games;
mod pause;
mod playing;
mod question;
mod result;
mod result_offers;
mod review;
mod saved_data;
mod share;
mod start;
mod statistics;
mod titles;
mod today;
mod totals;
mod unfinished;

use matchpair_core::baseball::insights::Technique;

use crate::host::GameKind;
use crate::route::Route;
use crate::session::Session;
use crate::widgets::{MenuScreen, Opened, Report, UnsavedWarning};

/// `is_first` says that no other screen will be beneath it.
pub(crate) fn open(route: Route, is_first: bool, session: &mut Session) -> Opened {
    Ok(match route {
        Route::Menu(GameKind::Pairs) => MenuScreen::open(pairs::menu::main_menu, session),
        Route::Settings(GameKind::Pairs) => MenuScreen::open(pairs::settings::menu, session),
        Route::PairsSetting(setting) => pairs::setting::open(setting, session),
        Route::Presets => MenuScreen::open(pairs::settings::presets, session),

        Route::Menu(GameKind::Baseball) => {
            MenuScreen::open(move |session| baseball::menu::welcome(is_first, session), session)
        }
        Route::Settings(GameKind::Baseball) => {
            MenuScreen::open(baseball::difficulty::menu, session)
        }
        Route::Helper { no_zero } => baseball::helper::blank(no_zero, session),
        Route::HelperAsLeft => baseball::helper::as_left(session),
        Route::Puzzle(text) => baseball::puzzle::open(text, session)?,
        Route::Explanation(clues) => baseball::explanation::open(clues, Technique::Adding, session),
        Route::Challenge => {
            Box::new(baseball::challenge::Challenge { no_zero: session.settings.baseball.no_zero })
        }

        Route::Features => MenuScreen::open(features::menu, session),
        Route::Languages => MenuScreen::open(language::menu, session),
        Route::Lobby(mode) => lobby::open(mode, session),
        Route::Help(variant) => help::open(variant),
        Route::Report(title, body) => Report::open(title, body),
        Route::Dailies => MenuScreen::open(daily::menu, session),
        Route::Calendar(mode, date) => calendar::open(mode, date, session),
        Route::Unfinished => MenuScreen::open(unfinished::menu, session),
        Route::PastGames(skipped) => {
            MenuScreen::open(move |session| past_games::menu(skipped, session), session)
        }
        Route::CodeEntry => code_entry::open(session),
        Route::Statistics => statistics::open(statistics::Extent::Progress, session),
        Route::Totals => statistics::open(statistics::Extent::Totals, session),
        Route::SavedData => MenuScreen::open(saved_data::menu, session),
        Route::Import => import::open(session),
        Route::ExportAsText => share::export(session)?,
        Route::AskToReset => saved_data::ask_to_reset(),
        Route::AskToExit => question::ask_to_exit(),
        Route::Goodbye => Box::new(goodbye::Goodbye(UnsavedWarning::of(session))),

        Route::StartGame(plan) => start::from_menu(plan, session)?,
        Route::Deal(plan) => start::deal(plan, session)?,
        Route::DealUntimed(variant) => start::deal_untimed(variant, session)?,
        Route::Decline(attempt, plan) => start::decline(attempt, plan, session)?,
        Route::Resume(attempt) => start::resume(&attempt, session)?,
        Route::Revisit(code, began) => start::revisit(code, began, session)?,
        Route::Code(deal, dare) => start::by_code(deal, dare, session)?,
        Route::Link(link) => link::open(link, session)?,
        Route::Daily(mode, date) => start::daily(mode, date, session)?,
        Route::Pause(time_left) => Box::new(pause::Pause { time_left }),
        Route::AskToQuit(risk) => question::ask_to_quit(risk, session),
        Route::AskToHint(risk) => question::ask_to_hint(risk),
        Route::AskToCallOff => question::ask_to_call_off(),

        Route::Result(attempt) => result::open(attempt, session)?,
        Route::Review(attempt) => review::open(attempt, session)?,
        Route::Retry(position) => baseball::retry::open(vec![position]),
        Route::Practice => baseball::practice::open(session),
        Route::ReviewDetail(attempt, asked) => review::detail(&attempt, asked)?,
        Route::ShareLink(texts, link) => share::of(texts, link, session),
        Route::ShareChallenge(link) => share::of(vec![say!(share_challenge)], link, session),
        Route::Share(attempt) => share::open(&attempt, session)?,
    })
}
