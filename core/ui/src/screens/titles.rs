//! What an attempt is called.

use crate::model::{Attempt, Origin};
use crate::modes;
use crate::words::as_sentence;

/// `Classic`, or `Daily 2027-03-15, Replay`.
pub(super) fn variant_name(attempt: &Attempt) -> String {
    let dealt = attempt.deal.variant;
    // A friend's message calls a rung's board by its rung, and so should its link.
    let is_linked = attempt.origin == Origin::Code && attempt.deal.is_opened_by_its_code();
    let named = if is_linked { modes::other_with_rules_of(dealt) } else { None };
    let (variant, is_main) =
        (modes::rulebook(named.unwrap_or(dealt)).name(), modes::of(dealt).is_main());
    let name = match attempt.date() {
        Some(date) if is_main => say!(daily_of, date),
        Some(date) => say!(daily_of_variant, variant, date),
        None => variant,
    };
    if attempt.replay { say!(replay_of, name) } else { name }
}

/// `Match Pair: Classic`.
pub(super) fn title(attempt: &Attempt) -> String {
    say!(game_title, game = modes::of(attempt.deal.variant).game, variant = variant_name(attempt))
}

/// A game's `summary` as a sentence, which also says if a hint was used.
pub(super) fn how_it_went(attempt: &Attempt, summary: &str) -> String {
    if attempt.assisted { say!(summary_assisted, summary) } else { as_sentence(summary) }
}
