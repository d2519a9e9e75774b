//! Match Pair for two.

use std::time::Duration;

use matchpair_core::Outcome;
use matchpair_core::pairs::{Flip, Pos, Rules};
use matchpair_core::versus::{
    PairsMatch, Side, Verdict, {self},
};

use super::board::Picker;
use super::ending::{final_board, partners};
use crate::games::game::{Ending, Game, Played, foreign};
use crate::games::sides::{
    Sides, {self},
};
use crate::saved::game::{Attempt, End, Move};
use crate::typing::refusal::Refusal;
use crate::view::banner::{SMALL_CARD, trophy};
use crate::view::line::{Line, Shown};
use crate::view::page::{Page, ROOMY};
use crate::view::span::{Role, Span};
use crate::words::language::Words;

/// Before the computer's first pick: long enough for a child to learn the two letters that are up.
const TURN_PACE: Duration = Duration::from_millis(2000);
const PICK_PACE: Duration = Duration::from_millis(1000);

pub(super) struct Versus {
    game: PairsMatch,
    sides: Sides,
    picker: Picker,
}

impl Versus {
    pub(super) fn new(rules: Rules, sides: Sides) -> Self {
        Self {
            game: PairsMatch::new(rules, sides.seed, sides.starter),
            sides,
            picker: Picker::default(),
        }
    }

    fn pick(&mut self, pos: Pos, remarks: &mut Vec<Line>) -> Result<Played, String> {
        let side = self.game.turn();
        let flip = self.game.flip(pos).map_err(Refusal::Flip)?;
        self.picker.tell(flip, self.game.game(), remarks);
        if let Some(told) = remarks.last_mut().filter(|_| self.sides.computer(side).is_some()) {
            *told = Line::new(told.spans[0].role, format!("Computer: {}", told.to_text()));
        }
        if matches!(flip, Flip::Miss(..)) && self.end().is_none() {
            let turn = self.sides.turn(self.game.turn()).text;
            remarks.push(Line { shown: Shown::Told, ..Line::text(turn + ".") });
        }
        Ok(Played::Move)
    }

    /// `You: 3  Computer: 2`.
    fn tally(&self) -> String {
        Side::BOTH
            .map(|side| format!("{}: {}", self.sides.name(side), self.game.pairs(side)))
            .join("  ")
    }
}

impl Game for Versus {
    fn save(&self, saved: &mut Attempt) {
        saved.moves = self.game.game().turned().iter().map(|piece| Move::Pick(piece.pos)).collect();
    }

    fn replay(&mut self, saved: Move) -> Result<(), String> {
        let Move::Pick(pos) = saved else { return Err(foreign(saved)) };
        self.game.flip(pos).map(drop).map_err(|error| error.words())
    }

    fn page(&self, title: String, width: usize) -> Page {
        let mut page = self.picker.page(self.game.game(), title, self.tally(), width);
        let turn = self.sides.turn(self.game.turn());
        page.spoken += &format!(" {}.", turn.text);
        if self.pace().is_some() {
            page.prompt = "Please wait:".into();
            (page.tip, page.touch_tip) = Default::default();
        }
        // In place of the blank line under the head, unless a tall board needs that line.
        page.head.pop();
        match page
            .head
            .last_mut()
            .filter(|_| width >= ROOMY && self.game.game().rules().size.rows() > 14)
        {
            Some(status) => status.spans.extend([Span::new(Role::Text, "  "), turn]),
            None => page.head.push(Line::of(vec![turn])),
        }
        page
    }

    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String> {
        if self.pace().is_some() {
            return Err("It is the computer's turn.".into());
        }
        match self.picker.read(line, self.game.game())? {
            Some(pos) => self.pick(pos, remarks),
            None => Ok(Played::Nothing),
        }
    }

    fn pace(&self) -> Option<Duration> {
        let pace = if self.game.game().face_up().is_some() { PICK_PACE } else { TURN_PACE };
        self.sides.computer(self.game.turn()).filter(|_| self.end().is_none()).map(|_| pace)
    }

    fn move_by_itself(&mut self, remarks: &mut Vec<Line>) -> Option<Played> {
        let (game, strength) = (self.game.game(), self.sides.computer(self.game.turn())?);
        self.pick(
            versus::choose_piece(strength.span(), &game.board(), game.turned(), self.sides.seed)?,
            remarks,
        )
        .ok()
    }

    fn quit(&mut self) {
        self.game.resign(self.sides.quitter(self.game.turn()));
    }

    fn cancel(&mut self) -> bool {
        self.picker.cancel()
    }

    fn settle(&mut self) {
        self.picker.settle();
    }

    fn end(&self) -> Option<End> {
        self.game.verdict().map(sides::end)
    }

    fn score(&self) -> usize {
        self.game.pairs(Side::One)
    }

    fn summary(&self) -> String {
        let Some(Verdict::Win(winner)) = self.game.verdict() else {
            return "The pairs are level".into();
        };
        let loser = self.sides.name(winner.other());
        match self.game.game().outcome() {
            Some(Outcome::Won) => {
                format!("{} pairs to {}", self.game.pairs(winner), self.game.pairs(winner.other()))
            }
            Some(Outcome::Quit) => format!("{loser} gave up"),
            _ => format!("{loser} took a piece to zero"),
        }
    }

    fn ending(&self, width: usize) -> Ending {
        let game = self.game.game();
        let mut ending =
            Ending { facts: vec![Line::new(Role::Strong, self.tally())], ..Ending::default() };
        ending.facts.extend(partners(game));
        if game.pairs_left() > 0 {
            ending.picture = final_board(game);
        } else if self.sides.has_cause_to_cheer(self.game.verdict()) {
            ending.banner = trophy(&say!(match_trophy), SMALL_CARD, say!(cheer_well_played), width);
        }
        ending
    }
}
