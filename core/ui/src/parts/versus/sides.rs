//! Who is playing a match, and what they are called.

use matchpair_core::Seed;
use matchpair_core::versus::{Side, Strength, Verdict};

use crate::blocks::{Line, Remark, Role, Span};
use crate::contract::win_or_loss;
use crate::host::Opponent;
use crate::model::End;
use crate::words::as_sentence;

#[derive(Clone, Copy)]
pub(crate) struct Sides {
    pub(crate) opponent: Opponent,
    pub(crate) starter: Side,
    pub(crate) seed: Seed,
}

pub(crate) fn end(verdict: Verdict) -> End {
    match verdict {
        Verdict::Win(Side::One) => End::Won,
        Verdict::Win(Side::Two) => End::Lost,
        Verdict::Draw => End::Draw,
    }
}

/// What the result of a match leads with.
pub(crate) fn headline(opponent: Opponent, end: End) -> Span {
    match (opponent, end) {
        (Opponent::Friend, End::Won) => Span::new(Role::Good, say!(player_wins, number = 1u8)),
        (Opponent::Friend, End::Lost) => Span::new(Role::Good, say!(player_wins, number = 2u8)),
        _ => win_or_loss(end),
    }
}

impl Sides {
    pub(crate) fn new(opponent: Opponent, seed: Seed, opponent_starts: bool) -> Self {
        Self { opponent, seed, starter: if opponent_starts { Side::Two } else { Side::One } }
    }

    /// `Some` if the computer plays `side`.
    pub(crate) fn computer(self, side: Side) -> Option<Strength> {
        match (side, self.opponent) {
            (Side::One, _) | (_, Opponent::Friend) => None,
            (_, Opponent::Novice) => Some(Strength::Novice),
            (_, Opponent::Regular) => Some(Strength::Regular),
            (_, Opponent::Perfect) => Some(Strength::Perfect),
        }
    }

    pub(crate) fn are_friends(self) -> bool {
        self.opponent == Opponent::Friend
    }

    /// The sides that are not played by the computer.
    pub(crate) fn people(self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |&side| self.computer(side).is_none())
    }

    pub(crate) fn name(self, side: Side) -> String {
        match side {
            _ if self.are_friends() => say!(side_player, number = side as usize + 1),
            Side::One => say!(side_you),
            Side::Two => say!(side_computer),
        }
    }

    /// The key by which the catalogue picks the right form of a sentence about `side`, such as "You
    /// win" or "Computer wins".
    pub(crate) fn who(self, side: Side) -> &'static str {
        match side {
            _ if self.are_friends() => "friend",
            Side::One => "you",
            Side::Two => "computer",
        }
    }

    /// `Your turn`, or `Player 2's turn`.
    pub(crate) fn turn(self, side: Side) -> Span {
        let turn = say!(whose_turn, who = self.who(side), name = self.name(side));
        Span::new([Role::Good, Role::Warning][side as usize], turn)
    }

    /// Says whose turn it is, for the plain console and screen readers, which do not show the
    /// status line changing.
    pub(crate) fn announce_turn(self, side: Side) -> Remark {
        Remark::Narration(Line::text(as_sentence(&self.turn(side).text)))
    }

    pub(crate) fn gave_up(self, side: Side) -> String {
        say!(gave_up, who = self.who(side), name = self.name(side))
    }

    /// The side that gives up when Quit is chosen. Against the computer that is always the player.
    pub(crate) fn quitter(self, turn: Side) -> Side {
        if self.are_friends() { turn } else { Side::One }
    }

    pub(crate) fn forfeit(self, turn: Side) -> Option<String> {
        self.are_friends()
            .then(|| say!(forfeit, loser = self.name(turn), winner = self.name(turn.other())))
    }
}
