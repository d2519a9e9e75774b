//! Who is playing a match, and what they are called.

use matchpair_core::Seed;
use matchpair_core::versus::{Side, Strength, Verdict};

use crate::host::Opponent;
use crate::saved::game::End;
use crate::view::banner::{SMALL_CARD, trophy};
use crate::view::line::{Line, Shown};
use crate::view::span::{Role, Span};
use crate::words::phrases::as_sentence;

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

    pub(super) fn name(self, side: Side) -> String {
        match side {
            _ if self.are_friends() => say!(side_player, number = side as usize + 1),
            Side::One => say!(side_you),
            Side::Two => say!(side_computer),
        }
    }

    /// Which form of a sentence about `side` the catalogue is to choose.
    pub(super) fn who(self, side: Side) -> &'static str {
        match side {
            _ if self.are_friends() => "friend",
            Side::One => "you",
            Side::Two => "computer",
        }
    }

    /// `Your turn`, or `Player 2's turn`.
    pub(super) fn turn(self, side: Side) -> Span {
        let turn = say!(whose_turn, who = self.who(side), name = self.name(side));
        Span::new([Role::Good, Role::Warning][side as usize], turn)
    }

    /// For whoever cannot see the status change.
    pub(super) fn announce_turn(self, side: Side) -> Line {
        Line { shown: Shown::Told, ..Line::text(as_sentence(&self.turn(side).text)) }
    }

    pub(super) fn gave_up(self, side: Side) -> String {
        say!(gave_up, who = self.who(side), name = self.name(side))
    }

    /// Who gives up on Quit: whoever has the keys.
    pub(super) fn quitter(self, turn: Side) -> Side {
        if self.are_friends() { turn } else { Side::One }
    }

    /// A banner, if someone at this screen has won.
    pub(super) fn trophy(self, verdict: Option<Verdict>, cheer: String, width: usize) -> Vec<Line> {
        match verdict {
            Some(Verdict::Win(side)) if self.computer(side).is_none() => {
                trophy(&say!(match_trophy), SMALL_CARD, cheer, width)
            }
            _ => Vec::new(),
        }
    }
}
