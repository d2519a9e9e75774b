//! The result that a link carries, beside the player's own.
//!
//! A link names nobody, and anyone may open it, so an equal score does not show whose a result is.
//! The verdict is always between this device's result and that of the link's sender. Any earlier
//! result that the sender was answering is only mentioned. If the two are the same, the sender may be
//! this very player, so no friend is spoken of.

use matchpair_core::{Dare, Extra, Finish, Link};

use super::friend;
use crate::blocks::{Block, Headline, Layout, Role, Scene, Span};
use crate::bookmark::Bookmark;
use crate::model::Deal;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Offer, Screen, offer};
use crate::words::{as_sentence, sentences};

pub(super) struct Comparison {
    pub(super) deal: Deal,
    pub(super) title: String,
    pub(super) link: Link,
    /// The result of the attempt that counts on this device, if it has been played here.
    pub(super) ours: Option<Finish>,
    /// The sender's result. There is none if they only chose the number.
    pub(super) theirs: Option<Finish>,
}

impl Comparison {
    /// The sender's result, unless it may be the player's own.
    fn friends(&self) -> Option<Finish> {
        self.theirs.filter(|_| self.theirs != self.ours)
    }

    fn is_of_a_chosen_number(&self) -> bool {
        matches!(self.link.extra, Extra::Dare(Dare::Chosen) | Extra::Reply(_, Dare::Chosen))
    }

    fn verdict(&self) -> Span {
        let told = match (self.ours, self.theirs) {
            (Some(ours), Some(theirs)) if ours == theirs => say!(link_is_the_same),
            (Some(ours), Some(theirs)) => return friend::verdict(ours, theirs),
            (_, None) => say!(link_played_already),
            (None, _) if !self.is_of_a_chosen_number() => say!(friend_played_it),
            (None, Some(theirs)) if theirs.rank().is_some() => say!(friend_found_it),
            (None, Some(_)) => say!(friend_missed_it),
        };
        Span::new(Role::Strong, told)
    }

    /// The result that the sender was trying to beat, in words.
    fn answered(&self) -> Option<String> {
        self.friends()?;
        let Extra::Reply(_, Dare::Played(earlier)) = self.link.extra else { return None };
        Some(say!(friend_answered, result = friend::in_words(self.deal.variant, earlier)))
    }

    /// The keys of the screen, with the likeliest next step first.
    fn offers(&self) -> Vec<Offer> {
        let dare = self.theirs.map_or(Dare::Chosen, Dare::Played);
        let send = self.ours.map(|ours| {
            let reply = Link { extra: Extra::Reply(ours, dare), ..self.link };
            let texts = vec![self.title.clone(), friend::in_words(self.deal.variant, ours)];
            Offer::new(Key::new("S", "share"), say!(key_send_back), Route::ShareLink(texts, reply))
        });
        let another = if self.is_of_a_chosen_number() {
            Offer::new(Key::new("O", "another"), say!(key_send_another), Route::Challenge)
        } else {
            let rematch = Nav::Replace(Route::Deal(self.deal.variant.into()));
            offer::rematch(modes::of(self.deal.variant), rematch)
        };
        let play = Nav::Replace(Route::Code(self.deal, self.friends().map(Dare::Played)));
        let play = Offer::new(Key::new("P", "play"), say!(key_play_it), play);
        // Whoever chose a number has not played it, and has no reason to.
        let is_to_be_played = self.ours.is_none() && !self.is_of_a_chosen_number();
        let next = if is_to_be_played { [play, another] } else { [another, play] };
        let leave = [
            Offer::new(Key::enter("menu"), say!(key_menu), Nav::Back),
            Offer::hidden(Key::QUIT, Nav::Back),
        ];
        offer::led_by_first(send.into_iter().chain(next).chain(leave).collect())
    }
}

impl Screen for Comparison {
    fn scene(&self) -> Scene {
        let sides = [(say!(side_you), self.ours), (say!(side_friend), self.friends())];
        let sides = Vec::from_iter(sides.into_iter().filter_map(|(name, it)| Some((name, it?))));
        let (variant, verdict, answered) = (self.deal.variant, self.verdict(), self.answered());
        let mut body = vec![friend::side_by_side(variant, &sides)];
        body.extend(answered.iter().map(|answered| Block::centred(Role::Quiet, answered)));
        body.push(Block::Gap);
        Scene {
            layout: Layout::Result,
            spoken: sentences([
                as_sentence(&self.title),
                verdict.text.clone(),
                friend::spoken(variant, &sides),
                answered.unwrap_or_default(),
            ]),
            head: vec![
                Block::Headline(Headline {
                    verdict,
                    detail: String::new(),
                    is_told_by_figures: true,
                }),
                Block::new(Role::Quiet, &self.title),
            ],
            body,
            prompt: say!(next_prompt),
            keys: offer::buttons(&self.offers()),
            ..Scene::default()
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Route::Link(self.link).into())
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        offer::obey(&self.offers(), line, &mut (), session)
            .unwrap_or_else(|| Nav::Refuse(say!(result_refusal)))
    }
}
