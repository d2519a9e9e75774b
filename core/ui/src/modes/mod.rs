//! Every way to play. A mode is a file or a folder here, and a line in [`ALL`].

mod baseball_solo;
mod duel;
mod ladder;
mod lock;
mod pairs_match;
mod pairs_solo;

pub(crate) use ladder::rung;

use std::time::Duration;

use matchpair_core::{GameCode, GameRules};

use crate::contract::{Daily, Game, Mode, Rating, ResultAction, Rulebook};
use crate::host::GameKind;
use crate::model::{Attempt, Deal, End, Origin, Plan, Variant};

/// In the order that menus offer them.
#[rustfmt::skip]
pub(crate) static ALL: &[Mode] = &[
    pairs_solo::MODE,
    baseball_solo::MODE,
    ladder::MODE,
    lock::MODE,
    pairs_match::MODE,
    duel::MODE,
];

const KNOWN: &str = "a variant comes from its mode, or through `variant`";

pub(crate) fn of_game(game: GameKind) -> impl Iterator<Item = &'static Mode> {
    ALL.iter().filter(move |mode| mode.game == game)
}

/// The modes that have a daily puzzle, each with its description.
pub(crate) fn with_dailies() -> impl DoubleEndedIterator<Item = (&'static Mode, &'static Daily)> {
    ALL.iter().filter_map(|mode| Some((mode, mode.daily.as_ref()?)))
}

pub(crate) fn main_of(game: GameKind) -> &'static Mode {
    of_game(game).find(|mode| mode.is_main()).expect("each game has a mode for Start Game")
}

pub(crate) fn practice_of(game: GameKind) -> &'static Mode {
    of_game(game).find(|mode| mode.is_practice()).expect("each game has a mode for practice")
}

pub(crate) fn of(variant: Variant) -> &'static Mode {
    ALL.iter().find(|mode| mode.has(variant)).expect(KNOWN)
}

/// The game at whose menu a code is played.
pub(crate) fn game_of(code: GameCode) -> GameKind {
    of(Deal::from(code).variant).game
}

pub(crate) fn rulebook(variant: Variant) -> Box<dyn Rulebook> {
    (of(variant).rulebook)(variant).expect(KNOWN)
}

/// The variant for a saved `kind` and the rules of a code. There is none if only a later version of
/// the program knows it.
pub(crate) fn variant(kind: &str, rules: GameRules) -> Option<Variant> {
    ALL.iter().filter(|mode| mode.saved_as.letter == rules.letter()).find_map(|mode| {
        let variant =
            Variant { kind: mode.saved_as.kinds.iter().find(|&&known| known == kind)?, rules };
        (mode.rulebook)(variant).map(|_| variant)
    })
}

/// The variant of another mode whose codes are the same as those of this `solo` variant. A rung of
/// the ladder is one, as its code is that of an ordinary board.
pub(crate) fn other_with_rules_of(solo: Variant) -> Option<Variant> {
    let others = ALL.iter().filter(|mode| !mode.has(solo) && mode.offers(ResultAction::Share));
    others
        .flat_map(|mode| mode.saved_as.kinds)
        .find_map(|kind| variant(kind, solo.rules).filter(|&it| it != solo))
}

/// The variant under which the statistics count this one's games.
pub(crate) fn group_of(variant: Variant) -> Variant {
    rulebook(variant).without_clock().unwrap_or(variant)
}

/// The moves of an attempt, less those that only set it up.
pub(crate) fn moves_made(attempt: &Attempt) -> usize {
    attempt.moves.len().saturating_sub(rulebook(attempt.deal.variant).setup_moves())
}

/// Whether there is anything in an unfinished game to come back to.
pub(crate) fn is_under_way(attempt: &Attempt) -> bool {
    // Dealing begins a lock so that it cannot be skipped, and a replay has nothing to skip.
    let has_begun = !attempt.replay || attempt.notes.is_some();
    (rulebook(attempt.deal.variant).is_begun_by_dealing() && has_begun) || moves_made(attempt) > 0
}

/// Whether it was dealt at a menu and never begun, so that its end says nothing of the player.
pub(crate) fn is_only_dealt(attempt: &Attempt) -> bool {
    attempt.origin == Origin::Menu && !is_under_way(attempt)
}

/// How far an unfinished game has got.
pub(crate) fn progress(attempt: &Attempt) -> String {
    rulebook(attempt.deal.variant).progress(moves_made(attempt))
}

/// Whether an attempt has had only the moves that set it up, such as the secrets of a duel.
pub(crate) fn is_only_set_up(attempt: &Attempt) -> bool {
    rulebook(attempt.deal.variant).setup_moves() > 0 && moves_made(attempt) == 0
}

/// The plan for another game under the same rules. In a match, the other side starts.
pub(crate) fn rematch(attempt: &Attempt) -> Plan {
    let variant = attempt.deal.variant;
    Plan { variant, opponent_starts: of(variant).is_match() && !attempt.opponent_starts }
}

/// The game of an attempt, before its first move.
pub(crate) fn deal(attempt: &Attempt) -> Box<dyn Game> {
    rulebook(attempt.deal.variant).deal(attempt.deal.seed, attempt.opponent_starts)
}

/// Deals a saved game and plays its moves again, so that nothing the rules forbid can be loaded.
pub(crate) fn restore(attempt: &Attempt) -> Result<Box<dyn Game>, String> {
    let mut game = deal(attempt);
    attempt.moves.iter().try_for_each(|&chosen| game.apply(chosen))?;
    if let (Some(full), Some(left)) = (game.time_left(), attempt.time_left_ms)
        && !attempt.assisted
    {
        game.pass_time(full.saturating_sub(Duration::from_millis(left)));
    }
    if attempt.end.is_some() {
        game.quit();
    }
    if game.outcome().map(|(end, _)| end) == attempt.end {
        Ok(game)
    } else {
        Err(say!(illegal_end))
    }
}

/// The rating of a finished game. One that was given up has none, as it says too little about
/// skill.
pub(crate) fn rating(attempt: &Attempt) -> Option<Rating> {
    if attempt.end? == End::Quit {
        return None;
    }
    restore(attempt).ok()?.reviewer()?.rating()
}
