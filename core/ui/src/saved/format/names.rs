//! Which document holds what. These names are part of the format.

use crate::host::GameKind;
use crate::saved::game::{Attempt, Mode};

pub(crate) const SETTINGS: &str = "settings";
/// Holds nothing, but exists once a timed game has been finished.
pub(crate) const HAD_A_CLOCK: &str = "had-a-clock";
/// A document for each unfinished game.
pub(crate) const PLAYING: &str = "playing";
/// One record to a document, until there are enough to bundle into the archive.
pub(crate) const RECENT: &str = "recent";
pub(crate) const ARCHIVE: &str = "archive";

pub(crate) fn playing(game: &Attempt) -> String {
    format!("{PLAYING}/{}{}", game.code, if game.kind == Mode::Solo { "" } else { "-match" })
}

/// The last finished game.
pub(crate) fn last(kind: GameKind) -> String {
    format!("last-{}", keyword(kind))
}

pub(crate) fn last_match(kind: GameKind) -> String {
    format!("last-match-{}", keyword(kind))
}

/// Where a game is kept once it is finished, until the next of its kind.
pub(crate) fn finished(game: &Attempt) -> String {
    (if game.kind == Mode::Solo { last } else { last_match })(game.game_kind())
}

/// The last daily puzzle that was finished, which can be shown again.
pub(crate) fn daily(kind: GameKind) -> String {
    format!("daily-{}", keyword(kind))
}

/// The latest daily results.
pub(crate) fn days(kind: GameKind) -> String {
    format!("days-{}", keyword(kind))
}

/// Records are named for their content and never changed, so writers cannot drop each other's.
pub(crate) fn for_content(folder: &str, json: &str) -> String {
    const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    let hash =
        json.bytes().fold(FNV_START, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    format!("{folder}/{hash}")
}

fn keyword(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Pairs => "pairs",
        GameKind::Baseball => "baseball",
    }
}
