//! Where a friend's link leads: into its game, or to a comparison of results.

use matchpair_core::{Dare, Extra, Finish, Link};

use super::comparison::Comparison;
use super::{start, titles};
use crate::blocks::Role;
use crate::model::{Attempt, Deal, Record};
use crate::modes;
use crate::session::Session;
use crate::widgets::Opened;

pub(super) fn open(Link { code, extra }: Link, session: &mut Session) -> Opened {
    let deal = as_played_here(code.into(), session);
    if !is_possible(deal, extra) {
        session.say(Role::Warning, say!(link_damaged));
        return start::by_code(deal, None, session);
    }
    let records = session.saved.records();
    let finish = |record: &Record| record.to_attempt().finish(record.score.into());
    let first = records.first_attempt(deal).as_ref().and_then(finish);
    let theirs = match extra {
        Extra::Reply(theirs, _) | Extra::Dare(Dare::Played(theirs)) => Some(theirs),
        _ => None,
    };
    // Any attempt here, even a replay, may be the one that the link was made from.
    let same = records.of(deal).iter().filter_map(finish).find(|&ours| Some(ours) == theirs);
    match extra {
        Extra::None | Extra::Damaged => start::by_code(deal, None, session),
        Extra::Dare(dare) if first.is_none() => start::by_code(deal, Some(dare), session),
        Extra::Dare(_) | Extra::Reply(..) => {
            let title = titles::title(&Attempt::new(deal, start::origin_of_code(deal, session)));
            let link = Link { code: deal.code(), extra };
            Ok(Box::new(Comparison { deal, title, link, ours: same.or(first), theirs }))
        }
    }
}

/// A code does not say whether its board was a rung of the ladder. If the player has met it as one,
/// it opens as that rung, so that it cannot be a first attempt twice.
fn as_played_here(deal: Deal, session: &mut Session) -> Deal {
    let Some(variant) = modes::other_with_rules_of(deal.variant) else { return deal };
    let other = Deal { variant, ..deal };
    let is_known = !session.saved.records().of(other).is_empty()
        || session.saved.unfinished().iter().any(|game| game.deal == other);
    if is_known { other } else { deal }
}

/// Whether the results and the dare in `extra` are possible under the deal's rules.
fn is_possible(deal: Deal, extra: Extra) -> bool {
    let rulebook = modes::rulebook(deal.variant);
    let allows = |dare| match dare {
        Dare::Chosen => rulebook.can_be_chosen(),
        Dare::Played(Finish { outcome, score, .. }) => {
            rulebook.scores(outcome.into()).is_some_and(|scores| scores.contains(&score.into()))
        }
    };
    match extra {
        Extra::None => true,
        Extra::Dare(dare) => allows(dare),
        Extra::Reply(finish, dare) => allows(Dare::Played(finish)) && allows(dare),
        Extra::Damaged => false,
    }
}
