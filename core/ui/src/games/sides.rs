//! Who is playing a match, and what they are called.

use matchpair_core::Seed;
use matchpair_core::versus::{Side, Strength, Verdict};

use crate::host::Opponent;
use crate::saved::game::End;
use crate::view::span::{Role, Span};

#[derive(Clone, Copy)]
pub(crate) struct Sides {
    pub(crate) opponent: Opponent,
    pub(crate) starter: Side,
    pub(crate) seed: Seed,
}

pub(crate) fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Friend => "Friend",
        Opponent::Novice => "Novice",
        Opponent::Regular => "Regular",
        Opponent::Perfect => "Perfect",
    }
}

/// What a result screen leads with. A match's end is told from the first side.
pub(crate) fn verdict(end: Option<End>, opponent: Option<Opponent>) -> (Role, &'static str) {
    match (end, opponent) {
        (Some(End::Draw), _) => (Role::Strong, "A draw."),
        (Some(End::Won), Some(Opponent::Friend)) => (Role::Good, "Player 1 wins!"),
        (_, Some(Opponent::Friend)) => (Role::Good, "Player 2 wins!"),
        (Some(End::Won), _) => (Role::Good, "You win!"),
        _ => (Role::Bad, "You lose."),
    }
}

pub(super) fn end(verdict: Verdict) -> End {
    match verdict {
        Verdict::Win(Side::One) => End::Won,
        Verdict::Win(Side::Two) => End::Lost,
        Verdict::Draw => End::Draw,
    }
}

impl Sides {
    /// `Some` if the computer plays `side`.
    pub(super) fn computer(self, side: Side) -> Option<Strength> {
        match (side, self.opponent) {
            (Side::One, _) | (_, Opponent::Friend) => None,
            (_, Opponent::Novice) => Some(Strength::Novice),
            (_, Opponent::Regular) => Some(Strength::Regular),
            (_, Opponent::Perfect) => Some(Strength::Perfect),
        }
    }

    pub(super) fn are_friends(self) -> bool {
        self.opponent == Opponent::Friend
    }

    pub(super) fn name(self, side: Side) -> &'static str {
        (if self.are_friends() { ["Player 1", "Player 2"] } else { ["You", "Computer"] })
            [side as usize]
    }

    /// `Your turn`, or `Player 2's turn`.
    pub(super) fn turn(self, side: Side) -> Span {
        let whose =
            if self.name(side) == "You" { "Your".into() } else { format!("{}'s", self.name(side)) };
        Span::new([Role::Good, Role::Warning][side as usize], format!("{whose} turn"))
    }

    /// Who gives up on Quit: whoever has the keys.
    pub(super) fn quitter(self, turn: Side) -> Side {
        if self.are_friends() { turn } else { Side::One }
    }

    /// Whether someone at this screen has won.
    pub(super) fn has_cause_to_cheer(self, verdict: Option<Verdict>) -> bool {
        matches!(verdict, Some(Verdict::Win(side)) if self.computer(side).is_none())
    }
}
