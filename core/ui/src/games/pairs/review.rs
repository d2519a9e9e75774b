use matchpair_core::pairs::{self, Miss, Pos, Review};

use super::board::board_lines;
use crate::kit::report::Text;
use crate::view::chart::bar_chart;
use crate::view::line::Line;
use crate::view::span::{Role, Span};
use crate::words::count;

pub(super) fn text(game: &pairs::Game) -> Option<Text> {
    let review = Review::new(game)?;
    let board = game.board();
    Some(Box::new(move |width| {
        let mut lines = Vec::new();
        lines.extend(
            review.skill().map(|skill| Line::new(Role::Strong, format!("Skill: {skill}%"))),
        );
        lines.push(Line::blank());
        lines.extend(counts(&review, width));
        if !review.misses.is_empty() {
            lines.extend([Line::blank(), Line::new(Role::Strong, "Misses by piece (! avoidable)")]);
            lines.extend(board_lines(&board, &|pos, _| misses_at(pos, &review)));
        }
        if review.avoidable() > 0 {
            lines.extend([Line::blank(), Line::new(Role::Strong, "What slipped your mind")]);
            lines.extend(review.misses.iter().filter_map(slip));
        }
        lines
    }))
}

fn counts(review: &Review, width: usize) -> Vec<Line> {
    let rows = [
        ("Blind misses".into(), review.blind()),
        ("Avoidable misses".into(), review.avoidable()),
        ("Perfect memory".into(), review.perfect_misses),
    ];
    let mut lines = bar_chart(["", "Turns"], &rows, width);
    lines.push(Line::text(format!(
        "Perfect memory clears this deal in {}, with {}. Nobody could avoid a blind miss.",
        count(review.perfect_turns, "turn"),
        count(review.perfect_misses, "blind miss"),
    )));
    lines
}

fn misses_at(pos: Pos, review: &Review) -> Span {
    let here =
        || review.misses.iter().filter(|miss| miss.pieces.iter().any(|piece| piece.pos == pos));
    match here().count() {
        0 => Span::new(Role::Frame, " . "),
        misses if here().any(|miss| miss.forgotten.is_some()) => {
            Span::new(Role::Bad, format!(" {misses}!"))
        }
        misses => Span::new(Role::Text, format!(" {misses} ")),
    }
}

fn slip(miss: &Miss) -> Option<Line> {
    let seen = miss.forgotten?;
    let (letter, pos) = (seen.piece.letter, seen.piece.pos);
    let lesson = if miss.pieces.contains(&seen.piece) {
        format!("you turned the {letter} at {pos} again")
    } else {
        format!("a matching {letter} lay at {pos}")
    };
    Some(
        Line::text(format!("Turn {}: {lesson}, seen on turn {}.", miss.turn, seen.turn)).hanging(2),
    )
}
