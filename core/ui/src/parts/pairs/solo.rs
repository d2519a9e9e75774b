//! A game of Match Pair for one player, which both Start Game and the ladder use.

use matchpair_core::pairs::{self, Rung};
use matchpair_core::{Outcome, Seed};

use super::ending::cleared_board;
use super::review;
use crate::blocks::{Block, Letters, Remark, Scene, Span};
use crate::contract::{Coach, Context, Counting, Ending, Game, Rating, Review, Reviewer, Scoring};
use crate::model::{End, Move};
use crate::parts::pairs::ending::{final_board, partners};
use crate::parts::pairs::picker::{self, Picker, Standing};
use crate::words::Words;

/// A longer game's pattern would be too long to share.
const MOST_TURNS_SHARED: usize = 80;
/// On a lower rung, a game is too short for a figure of skill to mean much, and its player may be a
/// small child.
const LOWEST_RATED_RUNG: usize = 4;

/// The fewer misses a win has, the better it is.
pub(crate) const BY_MISSES: Counting = Counting::Alone(Some(Scoring {
    heading: || say!(heading_misses),
    in_words: |count| say!(so_many_misses, count),
}));

pub(crate) struct Solo {
    is_of_the_ladder: bool,
    game: pairs::Game,
    picker: Picker,
}

impl Solo {
    pub(crate) fn new(game: pairs::Game) -> Self {
        Self { is_of_the_ladder: false, game, picker: Picker::default() }
    }

    pub(crate) fn of_rung(rung: Rung, seed: Seed) -> Self {
        Self { is_of_the_ladder: true, ..Self::new(pairs::Game::new(rung.rules(), seed)) }
    }

    /// This goes by the board, as a rung's link opens it as an ordinary game.
    fn is_rated(&self) -> bool {
        Rung::all().take(LOWEST_RATED_RUNG - 1).all(|rung| rung.rules() != self.game.rules())
    }

    /// A mark for each turn, in rows of `row` marks.
    fn pattern(&self, [matched, missed]: [char; 2], row: usize) -> Vec<String> {
        let turns = self.game.turned().as_chunks().0;
        let mark = |[first, second]: &[pairs::Piece; 2]| {
            if first.letter == second.letter { matched } else { missed }
        };
        let rows = turns.chunks(row).map(|turns| turns.iter().map(mark).collect());
        if turns.len() > MOST_TURNS_SHARED { Vec::new() } else { rows.collect() }
    }
}

impl Game for Solo {
    fn read(&mut self, line: &str) -> Result<Option<Move>, String> {
        self.picker.read(line, &self.game)
    }

    fn apply(&mut self, chosen: Move) -> Result<(), String> {
        let Move::Pick(pos) = chosen else { return Err(say!(foreign_move)) };
        self.game.flip(pos).map_err(|error| error.words())?;
        self.picker = Picker::default();
        Ok(())
    }

    fn describe(&self) -> Vec<Remark> {
        picker::describe(&self.game, false)
    }

    fn scene(&self, context: Context) -> Scene {
        let facts = [
            say!(pairs_left, left = self.game.pairs_left()),
            say!(pairs_misses, misses = self.game.misses()),
        ];
        self.picker.scene(
            &self.game,
            Standing { facts, turn: None, is_computers_turn: false },
            context,
        )
    }

    fn quit(&mut self) {
        self.game.quit();
    }

    fn outcome(&self) -> Option<(End, usize)> {
        Some((self.game.outcome()?.into(), self.game.misses()))
    }

    fn ending(&self) -> Ending {
        let game = &self.game;
        let (left, misses, board) = (game.pairs_left(), game.misses(), final_board(game));
        let (summary, banner, picture) = match game.outcome() {
            Some(Outcome::Won) => {
                let trophy =
                    Letters { is_trophy: true, is_large: true, ..Letters::of(say!(pairs_trophy)) };
                (
                    say!(pairs_cleared, turns = game.turns(), misses),
                    vec![Block::Letters(trophy).illustration()],
                    vec![board.aside(), cleared_board(game)],
                )
            }
            Some(Outcome::Quit) => (say!(pairs_quit, left), Vec::new(), vec![board]),
            _ => (say!(pairs_out_of_trials, left), Vec::new(), vec![board]),
        };
        let mut pattern_in_ascii = self.pattern(['#', '.'], MOST_TURNS_SHARED);
        pattern_in_ascii.extend((!pattern_in_ascii.is_empty()).then(|| say!(pattern_legend)));
        Ending {
            summary,
            facts: [banner, partners(game)].concat(),
            figures: vec![
                Span::figure(game.turns(), say!(so_many_turns, count = game.turns())),
                Span::figure(misses, say!(so_many_misses, count = misses)),
            ],
            figures_tell_all: game.outcome() == Some(Outcome::Won),
            picture,
            pattern_in_ascii,
            pattern_in_colour: self.pattern(['🟩', '⚪'], 10),
            ..Ending::default()
        }
    }

    fn can_be_called_off(&self) -> bool {
        self.is_of_the_ladder && self.game.turned().is_empty()
    }

    fn cancel(&mut self) -> bool {
        self.picker.cancel()
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(&self.game)
    }

    fn reviewer(&self) -> Option<&dyn Reviewer> {
        Some(self)
    }
}

impl Reviewer for Solo {
    fn rating(&self) -> Option<Rating> {
        review::rating(&self.game, &pairs::Review::new(&self.game)?).filter(|_| self.is_rated())
    }

    fn review(&self) -> Option<Review> {
        review::of(&self.game, self.is_rated())
    }
}
