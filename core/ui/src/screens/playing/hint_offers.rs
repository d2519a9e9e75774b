//! The keys that ask for a hint, and how they guard a daily streak.

use crate::action::Gesture;
use crate::contract::coach::{Coach, HintKey};
use crate::model::attempt::Attempt;
use crate::route::{Nav, Route};
use crate::typing::key::Key;
use crate::view::line::Outputs;
use crate::widgets::offer::Offer;

/// What a click on Hint sends while a streak is at stake. A finger can slip, so it asks first.
const ASK_FIRST: Key = Key::new("h?", "hint?");

/// What one of these keys does.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a screen has only a few of these")]
pub(super) enum Hinting {
    Give(Key),
    Instead(Nav),
}

pub(super) fn of<C: From<Hinting>>(coach: Option<&dyn Coach>, attempt: &Attempt) -> Vec<Offer<C>> {
    let Some(coach) = coach else {
        return vec![Offer::hidden(Key::HINT, Hinting::Instead(Nav::refuse(say!(no_hints))))];
    };
    let is_streak_at_stake = attempt.is_counted_daily() && !attempt.assisted;
    let mut offers = Vec::new();
    for HintKey { key, label, is_shown } in coach.keys(attempt.current_hint().is_some()) {
        let offer = |label| Offer::new(key, label, Hinting::Give(key));
        if !is_streak_at_stake {
            offers.push(offer(label).shown_if(is_shown));
        } else if is_shown {
            // A typed key acts at once, so wherever there is a keyboard its label gives the warning.
            let warning = say!(key_at_stake, label);
            for (label, outputs) in [(warning, !Outputs::PHONE), (label, Outputs::PHONE)] {
                offers.push(
                    offer(label).shown_in(outputs).clicked_as(ASK_FIRST.letter, Gesture::Command),
                );
            }
            offers.push(Offer::hidden(ASK_FIRST, Hinting::Instead(Nav::Open(Route::AskToHint))));
        } else {
            // This key has no label to give the warning, so it refuses, and gives the warning itself.
            offers.push(Offer::hidden(key, Hinting::Instead(Nav::refuse(say!(hint_ends_streak)))));
        }
    }
    offers
}
