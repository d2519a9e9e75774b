use super::question::Question;
use crate::host::{Effect, GameKind};
use crate::kit::menu::{Entry, Menu};
use crate::kit::offer::Command;
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::span::Role;

pub(super) fn menu(session: &mut Session) -> Menu {
    let (export, import) = match session.host.handles_files {
        true => (Command::Run(download), Command::Run(upload)),
        false => (
            Command::Run(|session| in_a_shell("matchpair export > matchpair.json", session)),
            Command::Run(|session| in_a_shell("matchpair import matchpair.json", session)),
        ),
    };
    let entries = vec![
        Entry::new("Export to a file", export),
        Entry::new("Import from a file", import),
        Entry::new("Reset statistics", Route::AskToReset),
        Entry::new("Return", Nav::Back),
    ];
    let mut menu = Menu::new("Export, import or reset", entries, GameKind::Pairs, session);
    if session.host.handles_files {
        let advice = "Your games are kept by this browser, which may delete them: Safari does after seven days unused. To keep them, add this page to your home screen, or export.";
        menu.intro = vec![Line::centred(Role::Text, advice), Line::blank()];
    }
    menu
}

fn in_a_shell(command: &str, session: &mut Session) -> Nav {
    session.say(Role::Text, &format!("In a shell, run: {command}"));
    Nav::Stay
}

fn download(session: &mut Session) -> Nav {
    session.judge();
    session.library.export().map_or_else(Nav::Refuse, |json| {
        session.effect = Some(Effect::Download(json));
        Nav::Stay
    })
}

fn upload(session: &mut Session) -> Nav {
    session.effect = Some(Effect::Upload);
    Nav::Stay
}

/// Merges the file that the player chose.
pub(crate) fn import(file: &[u8], session: &mut Session) {
    match session.library.import(file) {
        Ok(summary) => session.say(Role::Good, &summary),
        Err(refusal) => session.say(Role::Bad, &refusal),
    }
}

pub(super) fn ask_to_reset() -> Box<dyn Screen> {
    Box::new(Question {
        detail: "This deletes every result and streak of both games, and cannot be undone.".into(),
        ..Question::new("Reset statistics", "Reset?", Command::Run(reset))
    })
}

fn reset(session: &mut Session) -> Nav {
    session.judge();
    match session.library.reset() {
        Ok(()) => session.say(Role::Good, "Statistics were reset."),
        Err(fault) => session.say(Role::Bad, &format!("Statistics could not be reset: {fault}.")),
    }
    Nav::Back
}
