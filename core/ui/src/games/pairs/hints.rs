use matchpair_core::pairs::{Game, Hint};

pub(super) fn reason(hint: Hint, game: &Game) -> String {
    let face_up = game.face_up();
    let unseen = match hint {
        Hint::Pair(..) => {
            return "You have already seen both pieces of a pair. H again says where.".into();
        }
        Hint::Partner(seen) => {
            return format!(
                "You have already seen another {}. H again says where.",
                seen.piece.letter
            );
        }
        Hint::Explore(pos) => pos,
    };
    let known = face_up.map_or("No pair has been seen".into(), |up| {
        format!("No other {} has been seen", up.letter)
    });
    let would_lose = |pos| game.trials_left(pos) == Some(1);
    if would_lose(unseen) || face_up.is_some_and(|up| would_lose(up.pos)) {
        format!(
            "{known}, and a miss would lose. Any new piece has the same chance, such as {unseen}."
        )
    } else {
        format!("{known}. A new piece has all its trials, so {unseen} is safe to try.")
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
