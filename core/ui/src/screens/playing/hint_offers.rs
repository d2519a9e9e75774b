//! The keys that ask for a hint, and how they warn of what a hint would spoil.

use crate::action::Gesture;
use crate::contract::{Coach, HintKey};
use crate::model::{Attempt, Stake};
use crate::route::{Nav, Route};
use crate::typing::Key;
use crate::widgets::{Command, Offer};
use crate::words::sentences;

/// What a click on Hint sends while anything is at stake. A finger can slip, so it asks first.
const ASK_FIRST: Key = Key::new("h?", "hint?");

/// `give` makes the command that gives the hint of a key.
pub(super) fn of<S>(
    coach: Option<&dyn Coach>,
    attempt: &Attempt,
    give: fn(Key) -> Command<S>,
) -> Vec<Offer<S>> {
    let Some(coach) = coach else {
        return vec![Offer::hidden(Key::HINT, Nav::Refuse(say!(no_hints)))];
    };
    let mut offers = Vec::new();
    for HintKey { key, label, is_shown } in coach.keys(attempt.current_hint()) {
        let offer = |label| Offer::new(key, label, give(key));
        let (warning_label, risk) = match attempt.stake() {
            None => {
                offers.push(offer(label).shown_if(is_shown));
                continue;
            }
            Some(Stake::Streak) => (say!(key_at_stake, label), say!(hint_at_stake)),
            Some(Stake::Contest) => (say!(key_in_contest, label), say!(hint_in_contest)),
        };
        if is_shown {
            // A typed key acts at once, so wherever there is a keyboard its label gives the warning.
            let mut offer = offer(label).clicked_as(ASK_FIRST.letter, Gesture::Command);
            offer.button.caution = Some(warning_label);
            offers.push(offer);
            offers.push(Offer::hidden(ASK_FIRST, Route::AskToHint(risk)));
        } else {
            // This key has no label to give the warning, so it refuses, and gives the warning itself.
            let refusal = sentences([risk, say!(hint_all_the_same)]);
            offers.push(Offer::hidden(key, Nav::Refuse(refusal)));
        }
    }
    offers
}
