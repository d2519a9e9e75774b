//! Turns sentences that a person would say in one breath into one sentence.

use super::sentence::{Counted, Reason, Sentence};
use crate::baseball::logic::Finding;

/// Adds `next` to the sentences that have been `told`, or makes one of it and the last of them.
pub(super) fn add(told: &mut Vec<Sentence>, mut next: Sentence, may_join_clues: bool) {
    if let Some((reason, taken)) = one_reason(told, &next, may_join_clues) {
        let mut joined = Sentence::new(reason, Vec::new());
        for sentence in told.drain(told.len() - taken..) {
            joined.clues.extend(sentence.clues);
            joined.not_balls.extend(sentence.not_balls);
            joined.uses.extend(sentence.uses);
            joined.finds.extend(sentence.finds);
        }
        next.uses.retain(|used| !joined.finds.contains(used));
        if reason != next.reason {
            joined.finds.clear();
        }
        // The clue in which the digit would be a strike is named first.
        if reason == Reason::StrikeOrBall && joined.clues[0].clue.score.strikes == 0 {
            joined.clues.reverse();
        }
        joined.clues.extend(next.clues);
        joined.uses.extend(next.uses);
        joined.finds.extend(next.finds);
        next = Sentence { digits: next.digits, ..joined };
    }
    told.push(next);
}

/// The reason that says `next` together with the last few that have been `told`, and how many those are.
fn one_reason(told: &[Sentence], next: &Sentence, may_join_clues: bool) -> Option<(Reason, usize)> {
    let last = told.last()?;
    // Whether its clue has none at all, rather than no more.
    let has_none = |sentence: &Sentence| {
        matches!(sentence.reason, Reason::NoMore(_)) && sentence.uses.is_empty()
    };
    let is_only_for_next =
        |sentence: &Sentence| sentence.finds.iter().all(|it| next.uses.contains(it));
    match (last.reason, next.reason, &last.finds[..]) {
        (one, other, _) if one == other && has_none(last) && has_none(next) && may_join_clues => {
            let finds = || last.finds.iter().chain(&next.finds);
            let is_short = finds().all(|it| !it.is_note() || it.digit() == next.finds[0].digit());
            (is_short || finds().count() == 2).then_some((one, 1))
        }
        (Reason::LastPlace(_), Reason::PlacesTaken, &[Finding::In(digit), ..])
            if next.digits == [digit] =>
        {
            Some((last.reason, 1))
        }
        _ if !is_only_for_next(last) => None,
        (Reason::NoMore(Counted::Balls), Reason::PlacesLeft(1), [Finding::OnlyAt(..)]) => {
            Some((Reason::MustBeStrike, 1))
        }
        (Reason::NoMore(Counted::Balls), Reason::PlacesLeft(0), [_, _])
            if last.clues.len() == 2 =>
        {
            Some((Reason::StrikeInTwoPlaces, 1))
        }
        (_, Reason::PlacesLeft(0), [_]) if next.uses.len() == 2 => {
            let [.., before, _] = told else { return None };
            let is_lone_note =
                |it: &Sentence| has_none(it) && it.finds.len() == 1 && is_only_for_next(it);
            (is_lone_note(before) && is_lone_note(last) && before.reason != last.reason)
                .then_some((Reason::StrikeOrBall, 2))
        }
        _ => None,
    }
}
