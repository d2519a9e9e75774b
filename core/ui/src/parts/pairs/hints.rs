//! The hints of Match Pair, which say what a player with perfect memory would do. The first gives
//! the reason, and asking again gives the place.

use matchpair_core::pairs::{Game, Hint, Piece, Pos, Sighting};

use crate::contract::{Coach, HintKey, coach};
use crate::model::Attempt;
use crate::typing::Key;

const REASON: &str = "reason";
const PLACE: &str = "place";

impl Coach for Game {
    fn keys(&self, given: Option<&str>) -> Vec<HintKey> {
        let label = if given == Some(REASON) { say!(key_show_where) } else { say!(key_hint) };
        vec![HintKey { key: Key::HINT, label, is_shown: true }]
    }

    fn hint(&self, _: Key, attempt: &Attempt) -> Option<coach::Hint> {
        self.recall(if attempt.current_hint().is_some() { PLACE } else { REASON })
    }

    fn recall(&self, topic: &str) -> Option<coach::Hint> {
        let hint = Game::hint(self)?;
        if topic != PLACE {
            return Some(coach::Hint::new(topic, reason(hint, self)));
        }
        let pieces = match hint {
            Hint::Pair(one, other) => vec![one.piece.pos, other.piece.pos],
            _ => vec![hint.piece()],
        };
        Some(coach::Hint { pieces, ..coach::Hint::new(topic, place(hint)) })
    }
}

fn reason(hint: Hint, game: &Game) -> String {
    match hint {
        Hint::Pair(..) => say!(pairs_hint_pair),
        Hint::Partner(seen) => say!(pairs_hint_partner, letter = seen.piece.letter),
        Hint::Explore(pos) => exploring(pos, game),
    }
}

fn exploring(new: Pos, game: &Game) -> String {
    let is_new = |&pos: &Pos| game.turned().iter().all(|piece| piece.pos != pos);
    let new_pieces = game.rules().size.positions().filter(is_new).count();
    let (face_up, would_lose) = (game.face_up(), |pos| game.trials_left(pos) == Some(1));
    let known = match face_up {
        _ if game.pairs_left() == 1 => return say!(pairs_hint_last_pair),
        Some(up) if new_pieces == 1 => {
            return say!(pairs_hint_last_unseen, letter = up.letter);
        }
        Some(up) => say!(pairs_known_no_partner, letter = up.letter),
        None => say!(pairs_known_no_pair),
    };
    let is_risky = would_lose(new) || face_up.is_some_and(|up| would_lose(up.pos));
    if is_risky { say!(pairs_hint_risky, known) } else { say!(pairs_hint_safe, known) }
}

fn place(hint: Hint) -> String {
    match hint {
        Hint::Pair(Sighting { piece: Piece { letter, pos }, .. }, other) => {
            say!(pairs_place_of_pair, letter, one = pos, other = other.piece.pos)
        }
        Hint::Partner(Sighting { piece: Piece { letter, pos }, turn }) => {
            say!(pairs_place_of_partner, letter, position = pos, turn)
        }
        Hint::Explore(pos) => say!(pairs_place_to_try, pos),
    }
}
