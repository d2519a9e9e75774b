use matchpair_core::Outcome;
use matchpair_core::pairs::{self, Review};

use super::board::{Picker, final_board};
use super::{hints, review};
use crate::games::game::{Game, Played, foreign};
use crate::kit::banner::{SMALL_CARD, cards};
use crate::kit::report::Text;
use crate::saved::game::{End, Move, SavedGame};
use crate::view::line::{Line, Shown, shown};
use crate::view::page::Page;
use crate::words::count;

/// A longer game's pattern would be too long to share.
const MOST_TURNS_SHARED: usize = 80;

pub(super) struct Solo {
    game: pairs::Game,
    picker: Picker,
    /// Whether the reason has been given for this move, so that the place comes next.
    hinted: bool,
}

impl Solo {
    pub(super) fn new(game: pairs::Game) -> Self {
        Self { game, picker: Picker::default(), hinted: false }
    }
}

impl Game for Solo {
    fn save(&self, saved: &mut SavedGame) {
        saved.moves = self.game.turned().iter().map(|piece| Move::Pick(piece.pos)).collect();
    }

    fn replay(&mut self, saved: Move) -> Result<(), String> {
        let Move::Pick(pos) = saved else { return Err(foreign(saved)) };
        self.game.flip(pos).map(drop).map_err(|error| error.to_string())
    }

    fn page(&self, title: String, width: usize) -> Page {
        let status =
            format!("Pairs left: {}  Misses: {}", self.game.pairs_left(), self.game.misses());
        self.picker.page(&self.game, title, status, width)
    }

    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String> {
        let Some(pos) = self.picker.read(line, &self.game)? else { return Ok(Played::Nothing) };
        let flip = self.game.flip(pos).map_err(|error| error.to_string())?;
        self.picker.tell(flip, &self.game, remarks);
        self.hinted = false;
        Ok(Played::Move)
    }

    fn hint(&mut self) -> String {
        self.picker.settle();
        let Some(hint) = self.game.hint() else { return String::new() };
        match std::mem::replace(&mut self.hinted, true) {
            false => hints::reason(hint, &self.game),
            true => hints::place(hint),
        }
    }

    fn quit(&mut self) {
        self.game.quit();
    }

    fn cancel(&mut self) -> bool {
        self.picker.cancel()
    }

    fn settle(&mut self) {
        self.picker.settle();
    }

    fn end(&self) -> Option<End> {
        self.game.outcome().map(End::from)
    }

    fn score(&self) -> usize {
        self.game.misses()
    }

    fn summary(&self) -> String {
        let (game, left) = (&self.game, count(self.game.pairs_left(), "pair"));
        match game.outcome() {
            Some(Outcome::Won) => {
                format!(
                    "Cleared in {} with {}",
                    count(game.turns(), "turn"),
                    count(game.misses(), "miss")
                )
            }
            Some(Outcome::Quit) => format!("Quit with {left} left"),
            _ => format!("Out of trials with {left} left"),
        }
    }

    fn ending(&self, _: usize) -> (Vec<Line>, Vec<Line>) {
        let board = final_board(&self.game);
        if self.end() != Some(End::Won) {
            return (Vec::new(), board);
        }
        let banner = shown(Shown::OnScreen, cards("CLEAR", SMALL_CARD, ""));
        (Vec::new(), [banner, shown(Shown::InPrint, board)].concat())
    }

    fn pattern(&self) -> String {
        let turns = self.game.turned().as_chunks().0;
        let mark = |[first, second]: &[pairs::Piece; 2]| {
            if first.letter == second.letter { '#' } else { '.' }
        };
        if turns.len() > MOST_TURNS_SHARED {
            String::new()
        } else {
            turns.iter().map(mark).collect()
        }
    }

    fn skill(&self) -> Option<u8> {
        Review::new(&self.game)?.skill()
    }

    fn review(&self) -> Option<Text> {
        review::text(&self.game)
    }
}
