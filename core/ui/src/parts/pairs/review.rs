//! The review of a game of Match Pair: a summary, and a step for each turn with the board as it stood.

use std::cmp::Ordering;
use std::rc::Rc;

use matchpair_core::Outcome;
use matchpair_core::pairs::{self, Cell, Game, Miss, Piece, Pos, Sighting};

use crate::blocks::{Block, Board, Layout, Line, Purpose, Role, Span, Square};
use crate::contract::{Moment, Rating, Review, Step};
use crate::words::{sentence_gap, sentences};

/// A game that was given up before this many turns says little about memory.
const FEWEST_JUDGED: usize = 5;

pub(super) fn rating(game: &Game, review: &pairs::Review) -> Option<Rating> {
    let skill = review
        .skill()
        .filter(|_| game.outcome() != Some(Outcome::Quit) || review.turns >= FEWEST_JUDGED)?;
    Some(Rating { skill, luck: None, lapses: None })
}

pub(super) fn of(game: &Game, is_rated: bool) -> Option<Review> {
    let judged = pairs::Review::new(game)?;
    let rating = rating(game, &judged).filter(|_| is_rated);
    let mut summary = Vec::from_iter(
        (is_rated && rating.is_none()).then(|| Block::text(say!(too_short_to_judge))),
    );
    let (blind, avoidable) = (judged.blind(), judged.avoidable());
    let mut figures = Vec::from_iter(rating.as_ref().map(Rating::figure));
    figures.push(Span::figure(blind, say!(figure_blind, count = blind)));
    figures.push(Span::figure(avoidable, say!(figure_avoidable, count = avoidable)));
    let mut in_words = Vec::from_iter(rating.as_ref().map(Rating::skill_in_words));
    in_words.push(Block::text(say!(misses_made, blind, avoidable)));
    summary.extend([
        Block::Figures(figures, in_words),
        Block::Gap,
        Block::text(luck(game, &judged)),
    ]);

    let game = Rc::new(game.clone());
    let step = |turn: usize| {
        let (game, miss) =
            (Rc::clone(&game), judged.misses.iter().find(|it| it.turn == turn).copied());
        Step {
            is_mistake: miss.is_some_and(|miss| miss.forgotten.is_some()),
            moment: Box::new(move || moment(&game, turn, miss)),
        }
    };
    Some(Review {
        summary,
        steps: (1..=judged.turns).map(step).collect(),
        glossary: vec![say!(review_board_legend), say!(review_misses_legend)],
    })
}

fn luck(game: &Game, review: &pairs::Review) -> String {
    let luck = match review.blind().cmp(&review.perfect_misses) {
        Ordering::Greater => say!(blind_misses_unlucky),
        Ordering::Less if game.outcome() == Some(Outcome::Won) => {
            say!(blind_misses_lucky)
        }
        _ => String::new(),
    };
    sentences([say!(misses_needed, perfect = review.perfect_misses), luck])
}

/// The `turn`, counted from 1, which was a match unless it has a `miss`.
fn moment(game: &Game, turn: usize, miss: Option<Miss>) -> Moment {
    let turns = game.turned().as_chunks::<2>().0;
    let (earlier, picked) = (&turns[..turn - 1], turns[turn - 1]);
    let forgotten = miss.and_then(|miss| miss.forgotten);
    let piece = |pos: Pos, _| {
        let is_here = |piece: &&Piece| piece.pos == pos;
        let shown = |piece: &Piece, role, text| {
            let square = Square::new(Some(pos), Cell::Up(piece.letter), game.rules());
            Square { text: Some(text), ..square.in_role(role) }
        };
        let latest = earlier.iter().rev().find_map(|both| Some((both, both.iter().find(is_here)?)));
        match (picked.iter().find(is_here), latest) {
            (Some(piece), _) => {
                let role = if miss.is_some() { Role::FaceUp } else { Role::Matched };
                Square { anchor: true, ..shown(piece, role, "[_]") }
            }
            (_, Some(([one, other], _))) if one.letter == other.letter => {
                Square::new(Some(pos), Cell::Removed, game.rules())
            }
            (_, Some((_, piece))) if forgotten.is_some_and(|seen| seen.piece == *piece) => {
                shown(piece, Role::Matched, "*_*")
            }
            (_, Some((_, piece))) => shown(piece, Role::Revealed, " _ "),
            (None, None) => Square {
                role: Role::Piece,
                text: Some(" . "),
                ..Square::new(None, Cell::Removed, game.rules())
            },
        }
    };
    let (verdict, reason) = match (miss, forgotten) {
        (None, _) => (say!(a_match), String::new()),
        (Some(_), None) => (say!(a_miss), say!(slip_blind)),
        (Some(_), Some(Sighting { piece: piece @ Piece { letter, pos }, turn: seen }))
            if picked.contains(&piece) =>
        {
            (say!(slip_avoidable), say!(slip_turned_again, letter, pos, seen))
        }
        (Some(_), Some(Sighting { piece: Piece { letter, pos }, turn: seen })) => {
            (say!(slip_avoidable), say!(slip_missed_partner, letter, pos, seen))
        }
    };
    Moment {
        name: say!(review_turn, turn, turns = turns.len()),
        layout: Layout::Board,
        picture: Block::Board(Board::new(game.board(), Purpose::Record, &piece)),
        verdict: Line::new(Role::Strong, verdict).with(Role::Text, sentence_gap() + &reason),
        detail: None,
        retry: None,
    }
}
