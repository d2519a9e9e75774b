//! What can be done after a game, the most wanted first.

use super::friend;
use crate::blocks::MOST_KEYS;
use crate::contract::ResultAction;
use crate::model::{Attempt, End, Variant};
use crate::modes;
use crate::route::{Nav, Route};
use crate::typing::Key;
use crate::widgets::{Offer, offer};

/// The keys of a result. `next` is what the mode suggests playing. If the game's moves are no
/// longer kept, there is no Review or Share.
pub(super) fn of(attempt: &Attempt, next: Option<Variant>, has_moves: bool) -> Vec<Offer> {
    let deal = |plan| Nav::Replace(Route::Deal(plan));
    let variant = attempt.deal.variant;
    let has = |wanted| has_moves && modes::of(variant).offers(wanted);
    let about_it = |wanted| has(wanted).then(|| offer::result_action(wanted, Some(attempt)));
    let review = about_it(ResultAction::Review).or(about_it(ResultAction::Explanation));
    let share = about_it(ResultAction::Share);
    let rematch = Some(offer::rematch(modes::of(variant), deal(modes::rematch(attempt))));
    let replay = attempt.date().map(|_| {
        Offer::new(
            Key::new("P", "replay"),
            say!(key_replay),
            Nav::Replace(Route::Code(attempt.deal, None)),
        )
    });
    let untimed =
        modes::rulebook(variant).without_clock().filter(|_| attempt.end == Some(End::Time));
    let untimed = untimed.map(|untimed| {
        Offer::new(Key::NO_CLOCK, say!(key_no_clock), Nav::Replace(Route::DealUntimed(untimed)))
    });
    let next = next.map(|next| {
        let resume_or_deal = Nav::Replace(Route::StartGame(next.into()));
        Offer::new(Key::NEXT, modes::rulebook(next).name(), resume_or_deal)
    });

    let by_need = if attempt.dare.is_some() {
        let send_back = share.map(|share| share.labelled(say!(key_send_back)));
        [friend::one_back(attempt), send_back, review, rematch, replay]
    } else if attempt.date().is_some() {
        [share, review, untimed.or(next), replay, rematch]
    } else if next.is_some() {
        [next, review, share, rematch, None]
    } else if untimed.is_some() {
        [untimed, review, share, rematch, None]
    } else {
        [rematch, review, share, None, None]
    };
    let mut offers = offer::led_by_first(
        by_need.into_iter().flatten().chain(about_it(ResultAction::Statistics)).collect(),
    );
    let menu = Offer::new(Key::enter("menu"), say!(key_menu), Nav::Back);
    offers.insert(offers.len().min(MOST_KEYS - 1), menu);
    offers.push(Offer::hidden(Key::QUIT, Nav::Back));
    // The key for a review also explains a lock.
    offers.extend(
        has(ResultAction::Explanation)
            .then(|| offer::result_action(ResultAction::Review, Some(attempt)).shown_if(false)),
    );
    offers
}
