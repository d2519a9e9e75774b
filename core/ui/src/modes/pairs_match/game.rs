//! Match Pair for two.

use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::pairs::Rules;
use matchpair_core::versus::{self, PairsMatch, Side, Verdict};

use crate::blocks::{Block, Remark, Role, Scene, Span};
use crate::contract::{Computer, Context, Ending, Game};
use crate::model::{End, Move};
use crate::parts::pairs::ending::{cleared_board, final_board, partners};
use crate::parts::pairs::picker::{self, Picker, Standing};
use crate::parts::versus::sides::{self, Sides};
use crate::words::Words;

/// Before the computer's first pick: long enough for a child to learn the two letters that are up.
const TURN_PACE: Duration = Duration::from_millis(2000);
const PICK_PACE: Duration = Duration::from_millis(1000);

pub(super) struct Versus {
    game: PairsMatch,
    sides: Sides,
    picker: Picker,
    /// The side that made the latest pick.
    picked_last: Side,
    /// Whether each side has made a pick.
    has_picked: [bool; 2],
}

impl Versus {
    pub(super) fn new(rules: Rules, sides: Sides) -> Self {
        let game = PairsMatch::new(rules, sides.seed, sides.starter);
        Self {
            game,
            sides,
            picker: Picker::default(),
            picked_last: sides.starter,
            has_picked: [false; 2],
        }
    }

    fn was_computers_pick(&self) -> bool {
        self.sides.computer(self.picked_last).is_some()
    }

    /// `You: 3`, and `Computer: 2`.
    fn tally(&self) -> [String; 2] {
        Side::BOTH.map(|side| {
            say!(side_with_pairs, name = self.sides.name(side), pairs = self.game.pairs(side))
        })
    }

    fn summary(&self) -> String {
        let Some(Verdict::Win(winner)) = self.game.verdict() else { return say!(pairs_level) };
        let loser = winner.other();
        match self.game.game().outcome() {
            Some(Outcome::Won) => {
                // The player's score comes first or, between friends, the winner's.
                let first = if self.sides.are_friends() { winner } else { Side::One };
                say!(
                    pairs_to,
                    first = self.game.pairs(first),
                    second = self.game.pairs(first.other())
                )
            }
            Some(Outcome::Quit) => self.sides.gave_up(loser),
            _ => {
                say!(took_piece_to_zero, who = self.sides.who(loser), name = self.sides.name(loser))
            }
        }
    }
}

impl Game for Versus {
    fn read(&mut self, line: &str) -> Result<Option<Move>, String> {
        self.picker.read(line, self.game.game())
    }

    fn apply(&mut self, chosen: Move) -> Result<(), String> {
        let Move::Pick(pos) = chosen else { return Err(say!(foreign_move)) };
        let side = self.game.turn();
        self.game.flip(pos).map_err(|error| error.words())?;
        (self.picker, self.picked_last) = (Picker::default(), side);
        self.has_picked[side as usize] = true;
        Ok(())
    }

    fn describe(&self) -> Vec<Remark> {
        let mut remarks = picker::describe(self.game.game(), self.was_computers_pick());
        if self.was_computers_pick() {
            // The notice keeps this in view.
            remarks = remarks.into_iter().map(Remark::narrated).collect();
        }
        if self.game.turn() != self.picked_last && self.game.verdict().is_none() {
            remarks.push(self.sides.announce_turn(self.game.turn()));
        }
        remarks
    }

    fn scene(&self, context: Context) -> Scene {
        let standing = Standing {
            facts: self.tally(),
            turn: Some(self.sides.turn(self.game.turn())),
            is_computers_turn: self.computer().is_some(),
        };
        let notice = picker::computers_turn(self.game.game()).filter(|_| self.was_computers_pick());
        Scene {
            notice: Vec::from_iter(notice),
            ..self.picker.scene(self.game.game(), standing, context)
        }
    }

    fn quit(&mut self) {
        self.game.resign(self.sides.quitter(self.game.turn()));
    }

    fn can_be_called_off(&self) -> bool {
        self.sides.people().all(|side| !self.has_picked[side as usize])
    }

    fn forfeit(&self) -> Option<String> {
        self.sides.forfeit(self.game.turn())
    }

    fn outcome(&self) -> Option<(End, usize)> {
        Some((sides::end(self.game.verdict()?), self.game.pairs(Side::One)))
    }

    fn ending(&self) -> Ending {
        let game = self.game.game();
        let of = |side| {
            let (name, pairs) = (self.sides.name(side), self.game.pairs(side));
            Span::figure(pairs, say!(figure_of_side, name, pairs))
        };
        let is_clear = game.pairs_left() == 0;
        let tally = Block::new(Role::Strong, self.tally().join("  "));
        Ending {
            summary: self.summary(),
            facts: [vec![Block::Figures(Side::BOTH.map(of).into(), vec![tally])], partners(game)]
                .concat(),
            figures_tell_all: is_clear && self.game.verdict() == Some(Verdict::Win(Side::One)),
            picture: vec![if is_clear { cleared_board(game) } else { final_board(game) }],
            ..Ending::default()
        }
    }

    fn cancel(&mut self) -> bool {
        self.picker.cancel()
    }

    fn computer(&self) -> Option<&dyn Computer> {
        let is_to_move =
            self.game.verdict().is_none() && self.sides.computer(self.game.turn()).is_some();
        is_to_move.then_some(self)
    }
}

impl Computer for Versus {
    fn pace(&self) -> Duration {
        if self.game.game().face_up().is_some() { PICK_PACE } else { TURN_PACE }
    }

    fn choose(&self) -> Option<Move> {
        let (game, strength) = (self.game.game(), self.sides.computer(self.game.turn())?);
        versus::choose_piece(strength.span(), &game.board(), game.turned(), self.sides.seed)
            .map(Move::Pick)
    }
}
