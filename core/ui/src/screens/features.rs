use super::code_entry::CodeEntry;
use super::daily::Daily;
use super::help::Topic;
use super::saved_data::SavedData;
use super::welcome::Welcome;
use super::{Nav, Screen, menu, offers, stats};
use crate::GameKind;
use crate::session::Session;
use crate::view::page::Page;

const ENTRIES: [&str; 8] = [
    "Number Baseball",
    "How to play",
    "Review the last game",
    "Daily puzzle",
    "Play a game code",
    "Statistics",
    "Export, import or reset",
    "Return to Main Menu",
];

pub(super) struct Features;

impl Screen for Features {
    fn page(&self, _: &Session, width: usize) -> Page {
        menu::page("Useful feature(s) added", &ENTRIES.map(|label| (label, String::new())), width)
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        menu::choose(line, ENTRIES.len(), Topic::Pairs, &mut |number| match number {
            1 => Nav::push(Welcome).after_closing(),
            2 => Topic::Pairs.open(),
            3 => {
                let finished = GameKind::ALL.map(|kind| session.library.last_finished(kind));
                let latest = finished.into_iter().flatten().max_by_key(|play| play.label.at);
                latest.map_or_else(offers::nothing_finished, |play| offers::review(&play))
            }
            4 => Nav::push(Daily::new(session)),
            5 => Nav::push(CodeEntry::new(session)),
            6 => stats::open(&GameKind::ALL, session),
            7 => Nav::push(SavedData),
            _ => Nav::Pop,
        })
    }
}
