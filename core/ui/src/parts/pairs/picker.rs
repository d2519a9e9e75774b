//! Picking pieces: the prompts, the scene, and what a pick did.

use matchpair_core::pairs::{Cell, Game, Piece, Pos};

use crate::blocks::{
    Block, Board, Layout, Line, Purpose, Remark, Role, Scene, Span, Square, Status, Tip,
};
use crate::contract::Context;
use crate::model::Move;
use crate::typing::answers;
use crate::words::{as_sentence, sentences};

/// What the player has done since the last pick, short of making another.
#[derive(Default)]
pub(crate) struct Picker {
    /// The answer to the row prompt, while the column is asked for.
    row: Option<u8>,
    /// Whether the player has put away the two letters of the last turn.
    has_moved_on: bool,
}

/// What is shown above the board.
pub(crate) struct Standing {
    pub(crate) facts: [String; 2],
    /// Whose turn it is, in a match.
    pub(crate) turn: Option<Span>,
    pub(crate) is_computers_turn: bool,
}

impl Picker {
    pub(crate) fn read(&mut self, line: &str, game: &Game) -> Result<Option<Move>, String> {
        if line.is_empty() && self.shows_last_turn(game) {
            self.has_moved_on = true;
            return Ok(None);
        }
        let in_row = |refusal: String| match self.row {
            Some(row) => say!(refusal_in_row, row, refusal),
            None => refusal,
        };
        let (row, column) = answers::position(line, game.rules().size, self.row).map_err(in_row)?;
        let Some(column) = column else {
            *self = Self { row: Some(row), has_moved_on: true };
            return Ok(None);
        };
        self.row = None;
        Ok(Some(Move::Pick(Pos { row, column })))
    }

    pub(crate) fn cancel(&mut self) -> bool {
        self.row.take().is_some()
    }

    fn shows_last_turn(&self, game: &Game) -> bool {
        !self.has_moved_on && game.turns() > 0 && game.face_up().is_none()
    }

    pub(crate) fn scene(&self, game: &Game, standing: Standing, context: Context) -> Scene {
        let size = game.rules().size;
        let (prompt, tip) = match self.row {
            _ if standing.is_computers_turn => (say!(wait_prompt), Tip::default()),
            Some(row) => (
                say!(column_prompt, columns = size.columns()),
                Tip::new(say!(column_tip, row), say!(column_tip, row)),
            ),
            None => (say!(row_prompt, rows = size.rows()), tip_for_a_row(game)),
        };
        let spoken = [
            say!(board_spoken, rows = size.rows(), columns = size.columns()),
            as_sentence(&standing.facts.join("  ")),
            standing.turn.as_ref().map_or(String::new(), |turn| as_sentence(&turn.text)),
        ];
        let hint = context.hint.filter(|_| self.row.is_none());
        Scene {
            layout: Layout::Board,
            body: vec![Block::Board(self.board(game, &context))],
            head: head(game, context.title, standing),
            prompt,
            tip,
            hint: hint.map_or(Vec::new(), |hint| hint.lines()),
            message_lines: 2,
            wrapped_message_lines: 1,
            spoken: sentences(spoken),
            ..Scene::default()
        }
    }

    fn board(&self, game: &Game, context: &Context) -> Board {
        let hinted = context.hint.map_or(&[][..], |hint| &hint.pieces);
        let in_view = hinted.first().copied().or(game.turned().last().map(|latest| latest.pos));
        let shows_last_turn =
            context.repaints && context.hint.is_none() && self.shows_last_turn(game);
        let board = if shows_last_turn { game.board_of_last_turn() } else { game.board() };
        let square = |pos, cell| {
            let (anchor, is_new) = (in_view == Some(pos), hinted.contains(&pos));
            let square = Square::new(Some(pos), cell, game.rules());
            let square = Square { can_be_picked: true, anchor, is_new, ..square };
            let is_matched = cell != Cell::Removed && game.trials_left(pos).is_none();
            if is_matched { square.in_role(Role::Matched) } else { square }
        };
        Board::new(board, Purpose::Play(self.row), &square)
    }
}

fn tip_for_a_row(game: &Game) -> Tip {
    if game.turned().is_empty() {
        let whole = format!("{}\n{}", say!(pairs_aim), say!(pick_tip));
        Tip::new(whole, say!(pairs_aim_by_touch)).in_brief(say!(pairs_aim))
    } else {
        Tip::new(say!(pick_tip), say!(pick_tip_by_touch))
    }
}

fn head(game: &Game, title: Span, Standing { facts, turn, .. }: Standing) -> Vec<Block> {
    let facts = facts.map(|fact| Span::new(Role::Quiet, fact)).into();
    let mut head =
        vec![Line::from(title).into(), Block::Status(Status { facts, ..Status::default() })];
    if turn.is_some() {
        head.push(Block::Status(Status { turn, takes_turns: true, ..Status::default() }));
    }
    head.extend(game.turned().is_empty().then(|| Block::text(say!(pairs_aim)).aside()));
    head.push(Block::Gap.aside());
    head
}

/// What the latest pick did.
pub(crate) fn describe(game: &Game, is_computers: bool) -> Vec<Remark> {
    let Some(&latest) = game.turned().last() else { return Vec::new() };
    let told =
        if is_computers { say!(computer_picked, told = turned(latest)) } else { turned(latest) };
    let Some(&[first, _]) = game.turned().last_chunk().filter(|_| game.face_up().is_none()) else {
        return vec![Remark::News(Line::text(told))];
    };
    // A screen keeps both letters up until the next input. A transcript has that board once.
    let both_letters = game.board_of_last_turn().to_string();
    let mut remarks =
        Vec::from_iter(both_letters.lines().map(|line| Remark::Aside(Line::text(line))));
    remarks.push(Remark::News(outcome(
        game,
        [first, latest],
        vec![told],
        say!(no_match, letter = first.letter),
    )));
    remarks
}

/// The computer's turn so far. It names both places, as the player did not choose the first, and on a
/// large board that may be out of view.
pub(crate) fn computers_turn(game: &Game) -> Option<Line> {
    if let Some(piece) = game.face_up() {
        return Some(Line::text(say!(computer_picked, told = turned(piece))));
    }
    let &[first, second] = game.turned().last_chunk()?;
    Some(outcome(
        game,
        [first, second],
        vec![say!(computer_picked, told = turned(first)), turned(second)],
        say!(a_miss),
    ))
}

fn turned(Piece { pos, letter }: Piece) -> String {
    say!(piece_turned, row = pos.row, column = pos.column, letter)
}

/// What is `told` of a turn's `pieces`, and then whether they matched or `missed`.
fn outcome(game: &Game, pieces: [Piece; 2], told: Vec<String>, missed: String) -> Line {
    let (role, outcome) = match pieces.map(|piece| game.trials_left(piece.pos)) {
        [Some(one), Some(other)] => {
            let role = if one.min(other) <= 1 { Role::Warning } else { Role::Text };
            (role, vec![missed, say!(trials_left, one, other)])
        }
        _ => (Role::Good, vec![say!(a_match)]),
    };
    Line::of_sentences(role, [told, outcome].concat())
}
