//! The board on a page, and picking pieces from it.

use matchpair_core::pairs::{Board, Cell, Flip, Game, Piece, Pos};

use crate::action::Action;
use crate::typing::answers;
use crate::view::line::{Line, Shown, shown};
use crate::view::page::{Page, ROOMY};
use crate::view::span::{Role, Span};

/// What is under way between two picks.
#[derive(Default)]
pub(super) struct Picker {
    /// The answer to the row prompt, while the column is asked for.
    row: Option<u8>,
    /// Whether the two letters of a miss are still up.
    showing_turn: bool,
}

impl Picker {
    /// The piece that `line` picks, unless it is only half an answer or puts a miss away.
    pub(super) fn read(&mut self, line: &str, game: &Game) -> Result<Option<Pos>, String> {
        if line.is_empty() && std::mem::take(&mut self.showing_turn) {
            return Ok(None);
        }
        let (row, column) = answers::position(line, game.rules().size, self.row)?;
        self.row = column.is_none().then_some(row);
        self.showing_turn &= column.is_some();
        Ok(column.map(|column| Pos { row, column }))
    }

    /// Says what a pick did, and keeps a miss up.
    pub(super) fn tell(&mut self, flip: Flip, game: &Game, remarks: &mut Vec<Line>) {
        self.showing_turn = matches!(flip, Flip::Miss(..));
        let turned = |piece: Piece| spoken(piece.pos, &format!("{}.", piece.letter));
        let (role, second, verdict) = match flip {
            Flip::First(piece) => return remarks.push(Line::text(turned(piece))),
            Flip::Match(_, second) => (Role::Good, second, "A match!".to_string()),
            Flip::Miss(first, second) => {
                let [a, b] = [first, second].map(|one| game.trials_left(one.pos).unwrap_or(0));
                let role = if a.min(b) <= 1 { Role::Warning } else { Role::Text };
                (role, second, format!("No match. Trials left: {a} and {b}."))
            }
        };
        // In print, both letters cannot stay up until the next input.
        let both_letters = game.board_of_last_turn().to_string();
        remarks.extend(shown(Shown::InPrint, both_letters.lines().map(Line::text).collect()));
        remarks.push(Line::new(role, format!("{} {verdict}", turned(second))));
    }

    pub(super) fn cancel(&mut self) -> bool {
        self.row.take().is_some()
    }

    pub(super) fn settle(&mut self) {
        self.showing_turn = false;
    }

    pub(super) fn page(&self, game: &Game, title: String, status: String, width: usize) -> Page {
        let size = game.rules().size;
        let board = if self.showing_turn { game.board_of_last_turn() } else { game.board() };
        let piece = |pos: Pos, cell| {
            let action = Action { line: format!("{} {}", pos.row, pos.column), is_move: true };
            Span { action: Some(action), ..cell_span(pos, cell) }
        };
        let mut body = board_lines(&board, &piece);
        if let Some(latest) = game.turned().last() {
            body[usize::from(latest.pos.row) + 1].anchor = true;
        }
        let spoken = format!("Match Pair, {} by {}. {status}.", size.rows(), size.columns());
        let (title, status) = (Span::new(Role::Strong, title), Span::new(Role::Text, status));
        // The tallest board leaves one line for both in a window of 24.
        let head = match size.rows() {
            16 if width >= ROOMY => vec![Line::spaced(vec![title, status])],
            rows if rows < 15 && width >= ROOMY => {
                vec![Line::of(vec![title]), Line::of(vec![status]), Line::blank()]
            }
            _ => vec![Line::of(vec![title]), Line::of(vec![status])],
        };
        let (prompt, tip) = match self.row {
            None => (
                format!("Row (1-{}): ", size.rows()),
                "Type a row and a column (1 2), click, or use arrows and Enter.",
            ),
            Some(_) => (format!("Column (1-{}): ", size.columns()), "Now type the column."),
        };
        Page { head, body, prompt, tip, message_lines: 2, spoken, ..Page::default() }
    }
}

/// The board in its frame, with each cell made by `cell`.
pub(super) fn board_lines(board: &Board, cell: &dyn Fn(Pos, Cell) -> Span) -> Vec<Line> {
    let lines = board.layout(&|frame| Span::new(Role::Frame, frame), cell);
    lines.into_iter().map(Line::rigid).collect()
}

/// Every letter that was left when the game ended.
pub(super) fn final_board(game: &Game) -> Vec<Line> {
    let cell = |pos, cell| {
        let span = cell_span(pos, cell);
        // Only a piece that lost the game stands out.
        let role = if game.trials_left(pos) > Some(0) { Role::Piece } else { span.role };
        Span { role, ..span }
    };
    board_lines(&game.board(), &cell)
}

fn spoken(pos: Pos, state: &str) -> String {
    format!("Row {}, column {}: {state}", pos.row, pos.column)
}

/// A cell with its look and its spoken name.
fn cell_span(pos: Pos, cell: Cell) -> Span {
    let (role, state) = match cell {
        Cell::Down(1) => (Role::LastTrial, "last trial".into()),
        Cell::Down(trials) => (Role::Piece, format!("{trials} trials left")),
        Cell::Up(letter) => (Role::FaceUp, letter.to_string()),
        Cell::Removed => (Role::Removed, "removed".into()),
    };
    Span { name: Some(spoken(pos, &state)), ..Span::new(role, cell.to_string()) }
}
