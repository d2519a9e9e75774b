//! What perfect memory would do: first the reason, and then the place.

use matchpair_core::pairs::{Game, Hint, Pos};

pub(super) fn reason(hint: Hint, game: &Game) -> String {
    let reason = match hint {
        Hint::Pair(..) => "You have already seen both pieces of a pair.".into(),
        Hint::Partner(seen) => format!("You have already seen another {}.", seen.piece.letter),
        Hint::Explore(pos) => exploring(pos, game),
    };
    reason + " H again says where."
}

fn exploring(new: Pos, game: &Game) -> String {
    let is_new = |&pos: &Pos| game.turned().iter().all(|piece| piece.pos != pos);
    let new_pieces = game.rules().size.positions().filter(is_new).count();
    let (face_up, would_lose) = (game.face_up(), |pos| game.trials_left(pos) == Some(1));
    let known = match face_up {
        _ if game.pairs_left() == 1 => return "Only one pair is left, so it must match.".into(),
        Some(up) if new_pieces == 1 => {
            return format!(
                "Only one piece has not been seen, so it must match your {}.",
                up.letter
            );
        }
        Some(up) => format!("You have seen no other {} that is still here", up.letter),
        None => "No two pieces that you have seen match".into(),
    };
    match would_lose(new) || face_up.is_some_and(|up| would_lose(up.pos)) {
        true => format!("{known}, and a miss would lose. Any new piece has the same chance."),
        false => format!("{known}. A new piece has all its trials, so it is safe to try."),
    }
}

pub(super) fn place(hint: Hint) -> String {
    match hint {
        Hint::Pair(one, other) => {
            format!("{} is at {} and at {}.", one.piece.letter, one.piece.pos, other.piece.pos)
        }
        Hint::Partner(seen) => {
            format!("{} is at {}, seen on turn {}.", seen.piece.letter, seen.piece.pos, seen.turn)
        }
        Hint::Explore(pos) => format!("Try {pos}."),
    }
}
