//! The words and tables that set a player's result against a friend's. A dare is what a friend's
//! link asks of the player: to beat a result, or to find a number that the friend chose.

use std::cmp::Ordering;

use matchpair_core::{Dare, Extra, Finish, Outcome};

use crate::blocks::{Block, Column, Line, Role, Span, Table};
use crate::model::{Attempt, Variant};
use crate::modes;
use crate::route::Route;
use crate::typing::Key;
use crate::widgets::{Offer, Waiting};
use crate::words::sentences;

/// The line over a game that says what the friend's dare is.
pub(super) fn stakes(variant: Variant, dare: Dare) -> String {
    match dare {
        Dare::Chosen => say!(friend_chose),
        // Where all wins are equal, there is nothing to beat.
        Dare::Played(theirs) if modes::of(variant).scoring().is_none() => {
            let is_solved = theirs.outcome == Outcome::Won;
            if is_solved { say!(friend_solved) } else { say!(friend_did_not_solve) }
        }
        Dare::Played(theirs) => say!(friend_to_beat, result = in_words(variant, theirs)),
    }
}

/// `4 innings (hinted)`, or `Lost`.
pub(super) fn in_words(variant: Variant, finish: Finish) -> String {
    with_help(result(variant, finish), finish)
}

fn result(variant: Variant, finish: Finish) -> String {
    match (finish.outcome, modes::of(variant).scoring()) {
        (Outcome::Won, Some(scoring)) => (scoring.in_words)(finish.score.into()),
        (Outcome::Won, None) => say!(finish_won),
        (Outcome::Lost, _) => say!(finish_lost),
        (Outcome::OutOfTime, _) => say!(finish_out_of_time),
        (Outcome::Quit, _) => say!(finish_quit),
    }
}

fn with_help(text: String, finish: Finish) -> String {
    if finish.replay {
        say!(finish_replayed, text)
    } else if finish.assisted {
        say!(finish_hinted, text)
    } else {
        text
    }
}

pub(super) fn verdict(ours: Finish, theirs: Finish) -> Span {
    match ours.rank().cmp(&theirs.rank()) {
        Ordering::Greater => Span::new(Role::Good, say!(friend_beaten)),
        Ordering::Equal => Span::new(Role::Strong, say!(friend_level)),
        Ordering::Less => Span::new(Role::Strong, say!(friend_ahead)),
    }
}

/// Results side by side. Each of the `sides` is a player's name and their result.
pub(super) fn side_by_side(variant: Variant, sides: &[(String, Finish)]) -> Block {
    let (mut large, mut names, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for (name, finish) in sides.iter().cloned() {
        let result = result(variant, finish);
        large.push(Span::figure(&result, format!("{} {result}", with_help(name.clone(), finish))));
        names.push(Line::new(Role::Quiet, name));
        results.push(Line::new(Role::Strong, with_help(result, finish)));
    }
    let mut table = Table::new(&[Column::left(0, 0), Column::left(4, 0)]);
    table.row(names);
    table.row(results);
    Block::Figures(large, vec![Block::Table(table)])
}

/// The results in sentences, for a screen reader, which is not told of tables.
pub(super) fn spoken(variant: Variant, sides: &[(String, Finish)]) -> String {
    let side = |(name, finish): &(String, Finish)| {
        say!(result_of_side, name, result = in_words(variant, *finish))
    };
    sentences(sides.iter().map(side))
}

/// What the link from a finished game carries: its result, as a reply if it was a dare.
pub(super) fn extra(attempt: &Attempt, score: usize) -> Extra {
    match (attempt.finish(score), attempt.dare) {
        (Some(ours), Some(dare)) => Extra::Reply(ours, dare),
        (Some(ours), None) => Extra::Dare(Dare::Played(ours)),
        (None, _) => Extra::None,
    }
}

/// The key that sends a number back, which is offered after a number that a friend chose.
pub(super) fn one_back(attempt: &Attempt) -> Option<Offer> {
    let offer = || Offer::new(Key::new("O", "one back"), say!(key_one_back), Route::Challenge);
    (attempt.dare == Some(Dare::Chosen)).then(offer)
}

/// Leads from a game's menu back to the result of its `latest` game, if that was a friend's dare. The
/// result may not have been sent yet.
pub(super) fn result_to_send(latest: Option<&Attempt>) -> Option<Waiting> {
    let latest = latest.filter(|latest| latest.dare.is_some())?;
    let result = Route::Revisit(latest.deal.code(), latest.began());
    Some(Waiting::new(
        Offer::new(Key::new("F", "friend"), say!(key_your_result), result),
        say!(for_your_friend),
    ))
}
