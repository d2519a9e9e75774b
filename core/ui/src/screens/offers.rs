//! Review, share and statistics: the letters that a result screen and both menus take.

use super::result::summary;
use super::{Nav, baseball_review, pairs_review, share, stats};
use crate::play::{Game, Play};
use crate::session::Session;
use crate::view::page::key;
use crate::{GameKind, Span};

pub(super) fn keys() -> [Span; 3] {
    [key("R", "Review"), key("S", "Share"), key("T", "Statistics")]
}

/// `None` if `line` is not one of the letters.
pub(super) fn about(line: &str, play: &Play, session: &mut Session) -> Option<Nav> {
    match line {
        "r" => Some(review(play)),
        "s" => Some(share::open(play, session)),
        "t" => Some(stats::open(&[play.label.kind()], session)),
        _ => None,
    }
}

/// `None` if `line` is not one of the letters.
pub(super) fn about_last_game(line: &str, kind: GameKind, session: &mut Session) -> Option<Nav> {
    match line {
        "t" => Some(stats::open(&[kind], session)),
        "r" | "s" => match session.library.last_finished(kind) {
            Some(play) => about(line, &play, session),
            None => Some(nothing_finished()),
        },
        _ => None,
    }
}

pub(super) fn review(play: &Play) -> Nav {
    let intro = format!("{}. {}", play.label.variant(), summary(play));
    let nav = match &play.game {
        Game::Pairs(game) => pairs_review::open(intro, game),
        Game::Baseball(game, _) => baseball_review::open(intro, game),
    };
    nav.unwrap_or_else(nothing_finished)
}

pub(super) fn nothing_finished() -> Nav {
    Nav::Refuse("Finish a game first.".into())
}
