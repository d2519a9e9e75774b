//! Catching up with what another window has done to a game that is open here.

use crate::blocks::Role;
use crate::model::{Attempt, End};
use crate::modes;
use crate::route::Nav;
use crate::saved::merge::attempt::Update;
use crate::session::Session;

/// Applies an `update` from another window to the `saved` game, and tells the player. Returns
/// [`Nav::Stay`] if only its clock, notes or hints changed, as the player's move then still makes
/// sense.
pub(super) fn catch_up(saved: &mut Attempt, update: Update, session: &mut Session) -> Option<Nav> {
    let (told, nav) = match update {
        Update::None => return None,
        Update::Ended(End::Won) => (say!(won_elsewhere), Nav::Back),
        Update::Ended(_) => (say!(ended_elsewhere), Nav::Back),
        Update::MovedOn(theirs) => {
            if std::mem::replace(saved, *theirs).moves == saved.moves {
                return Some(Nav::Stay);
            }
            let moves = modes::moves_made(saved);
            (say!(went_on_elsewhere, moves), Nav::Redraw)
        }
    };
    // Whatever was said of a move here is no longer true.
    session.remarks.clear();
    session.say(Role::Warning, told);
    Some(nav)
}
