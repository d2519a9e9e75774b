//! Catching up with what another window has done to a game that is open here.

use crate::route::Nav;
use crate::saved::game::{Attempt, End};
use crate::saved::merge::attempt::News;
use crate::session::Session;
use crate::view::span::Role;
use crate::words::phrases::count;

/// Makes `saved` what is stored, and tells the player. The answer is [`Nav::Stay`] if only its
/// clock, notes or hints changed, so that a move meant for it still makes sense.
pub(super) fn catch_up(saved: &mut Attempt, news: News, session: &mut Session) -> Option<Nav> {
    let (told, nav) = match news {
        News::None => return None,
        News::Ended(Some(End::Won)) => ("This game was won elsewhere.".into(), Nav::Back),
        News::Ended(_) => ("This game has ended elsewhere.".into(), Nav::Back),
        News::MovedOn(theirs) => {
            if std::mem::replace(saved, theirs).moves == saved.moves {
                return Some(Nav::Stay);
            }
            let moves = count(saved.moves.len(), "move");
            (format!("This game went on elsewhere. You have caught up, {moves} in."), Nav::Redraw)
        }
    };
    // Whatever was said of a move here is no longer true.
    session.remarks.clear();
    session.say(Role::Warning, told);
    Some(nav)
}
