//! Where a friend's link leads: into its game, or to both results if it has been played.

use matchpair_core::internal::{Dare, Extra, Finish, Link};

use super::{friend, start};
use crate::kit::offer::{self, Offer};
use crate::kit::screen::{Opened, Screen};
use crate::modes;
use crate::play::deal::Deal;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::{Line, Part};
use crate::view::page::Page;
use crate::view::span::Role;
use crate::words::phrases::{as_sentence, sentences};

#[derive(Clone, Copy)]
struct Results {
    deal: Deal,
    /// `None` if we chose the number.
    ours: Option<Finish>,
    theirs: Finish,
    /// Whether the friend has yet to hear how we did.
    owes_reply: bool,
}

pub(super) fn open(deal: Deal, extra: Extra, session: &mut Session) -> Opened {
    if !is_possible(deal, extra) {
        session.say(Role::Warning, say!(link_damaged));
        return start::by_code(deal, None, session);
    }
    let results = |ours, theirs, owes_reply| -> Opened {
        Ok(Box::new(Results { deal, ours, theirs, owes_reply }))
    };
    match extra {
        Extra::Reply(theirs, Dare::Chosen) => results(None, theirs, false),
        Extra::Reply(theirs, Dare::Played(ours)) => results(Some(ours), theirs, false),
        Extra::Dare(dare @ Dare::Played(theirs)) => match own_finish(deal, session) {
            Some(ours) => results(Some(ours), theirs, true),
            None => start::by_code(deal, Some(dare), session),
        },
        Extra::Dare(dare) => start::by_code(deal, Some(dare), session),
        Extra::None | Extra::Damaged => start::by_code(deal, None, session),
    }
}

/// Whether the deal's rules could have led to all that `extra` says.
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

/// Two friends have often both played a daily puzzle before either sends it.
fn own_finish(deal: Deal, session: &mut Session) -> Option<Finish> {
    let record = session.saved.records().first_attempt(deal)?;
    record.to_attempt().finish(record.score.into())
}

impl Results {
    fn game(&self) -> String {
        let variant = self.deal.variant;
        say!(game_title, game = modes::of(variant).game, variant = modes::rulebook(variant).name())
    }

    fn offers(&self) -> Vec<Offer> {
        let (Self { deal, theirs, .. }, mut offers) = (*self, Vec::new());
        match self.ours {
            Some(ours) if self.owes_reply => {
                let link =
                    Link { code: deal.code(), extra: Extra::Reply(ours, Dare::Played(theirs)) };
                let share =
                    Route::ShareLink(vec![self.game(), friend::in_words(deal.variant, ours)], link);
                offers.push(Offer::new(Key::new("S", "share"), say!(key_send_back), share));
            }
            Some(_) => {
                let rematch = Nav::Replace(Route::Deal(deal.variant.into()));
                offers.push(Offer::new(Key::REMATCH, say!(key_rematch), rematch));
            }
            None => offers.push(Offer::new(
                Key::new("O", "another"),
                say!(key_send_another),
                Route::Challenge,
            )),
        }
        // A reply may have been passed on to someone who has not played.
        offers.push(Offer::new(
            Key::new("P", "play"),
            say!(key_play_it),
            Nav::Replace(Route::Code(deal)),
        ));
        offers.push(Offer::new(Key::enter("menu"), say!(key_menu), Nav::Back));
        offers.push(Offer::hidden(Key::QUIT, Nav::Back));
        offer::led_by_first(offers)
    }
}

impl Screen for Results {
    fn page(&self, width: usize) -> Page {
        let Self { deal: Deal { variant, .. }, ours, theirs, .. } = *self;
        let headline = match ours {
            Some(ours) => friend::verdict(ours, theirs),
            None if theirs.rank().is_some() => Line::new(Role::Strong, say!(friend_found_yours)),
            None => Line::new(Role::Good, say!(friend_missed_yours)),
        };
        Page {
            spoken: sentences([
                as_sentence(&self.game()),
                headline.to_text(),
                friend::spoken(variant, theirs),
            ]),
            head: vec![headline.in_part(Part::Headline), Line::new(Role::Quiet, self.game())],
            body: [friend::side_by_side(variant, ours, theirs, width), vec![Line::blank()]]
                .concat(),
            prompt: say!(next_prompt),
            keys: offer::buttons(&self.offers()),
            ..Page::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match offer::chosen(&self.offers(), line) {
            Some(command) => command.obey(session),
            None => Nav::refuse(say!(result_refusal)),
        }
    }
}
