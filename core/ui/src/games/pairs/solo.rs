use matchpair_core::Outcome;
use matchpair_core::pairs::{
    Review, {self},
};

use super::board::Picker;
use super::ending::{final_board, partners};
use super::{hints, review};
use crate::games::game::{Ending, Game, Played, foreign};
use crate::saved::game::{Attempt, End, Move};
use crate::session::Rating;
use crate::typing::key::Key;
use crate::typing::refusal::Refusal;
use crate::view::banner::{LARGE_CARD, SMALL_CARD, trophy};
use crate::view::line::{Line, Shown, shown};
use crate::view::page::{Page, ROOMY};
use crate::view::prose::Text;
use crate::view::span::Role;
use crate::words::language::Words;
use crate::words::phrases::count;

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
    fn save(&self, saved: &mut Attempt) {
        saved.moves = self.game.turned().iter().map(|piece| Move::Pick(piece.pos)).collect();
    }

    fn replay(&mut self, saved: Move) -> Result<(), String> {
        let Move::Pick(pos) = saved else { return Err(foreign(saved)) };
        self.game.flip(pos).map(drop).map_err(|error| error.words())
    }

    fn page(&self, title: String, width: usize) -> Page {
        let status =
            format!("Pairs left: {}  Misses: {}", self.game.pairs_left(), self.game.misses());
        self.picker.page(&self.game, title, status, width)
    }

    fn play(&mut self, line: &str, remarks: &mut Vec<Line>) -> Result<Played, String> {
        let Some(pos) = self.picker.read(line, &self.game)? else { return Ok(Played::Nothing) };
        let flip = self.game.flip(pos).map_err(Refusal::Flip)?;
        self.picker.tell(flip, &self.game, remarks);
        self.hinted = false;
        Ok(Played::Move)
    }

    fn hint_keys(&self) -> Vec<(Key, String)> {
        vec![(Key::HINT, say!(key_hint))]
    }

    fn hint(&mut self, _: Key, remarks: &mut Vec<Line>) {
        self.picker.settle();
        let text = self.game.hint().map(|hint| match std::mem::replace(&mut self.hinted, true) {
            false => hints::reason(hint, &self.game),
            true => hints::place(hint),
        });
        remarks.extend(text.map(|text| Line::new(Role::Strong, text)));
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

    fn ending(&self, width: usize) -> Ending {
        let board = final_board(&self.game);
        if self.end() != Some(End::Won) {
            return Ending { facts: partners(&self.game), picture: board, ..Ending::default() };
        }
        let cheer =
            if self.game.misses() == 0 { say!(cheer_no_miss) } else { say!(cheer_well_played) };
        let banner = trophy(
            &say!(pairs_trophy),
            if width >= ROOMY { LARGE_CARD } else { SMALL_CARD },
            cheer,
            width,
        );
        Ending { banner, picture: shown(Shown::InPrint, board), ..Ending::default() }
    }

    fn pattern(&self, coloured: bool) -> Vec<String> {
        let ([matched, missed], row) =
            if coloured { (['🟩', '⚪'], 10) } else { (['#', '.'], MOST_TURNS_SHARED) };
        let turns = self.game.turned().as_chunks().0;
        let mark = |[first, second]: &[pairs::Piece; 2]| {
            if first.letter == second.letter { matched } else { missed }
        };
        let rows = turns.chunks(row).map(|turns| turns.iter().map(mark).collect());
        if turns.len() > MOST_TURNS_SHARED { Vec::new() } else { rows.collect() }
    }

    fn rating(&self) -> Option<Rating> {
        review::rating(&self.game, &Review::new(&self.game)?)
    }

    fn review(&self) -> Option<Text> {
        review::text(&self.game)
    }
}
