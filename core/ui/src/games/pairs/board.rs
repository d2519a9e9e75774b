//! The board on a page, and picking pieces from it.

use matchpair_core::pairs::{Board, Cell, Flip, Game, Piece, Pos};

use crate::action::Action;
use crate::typing::answers;
use crate::typing::refusal::Refusal;
use crate::view::line::{Line, Part, Shown, shown};
use crate::view::page::{Page, ROOMY};
use crate::view::span::{Role, Span};

const TINTS: u8 = 12;
const AIM: &str = "Turn two pieces to find a pair. A miss lowers both numbers; at 0 you lose.";

/// What is under way between two picks.
#[derive(Default)]
pub(super) struct Picker {
    /// The answer to the row prompt, while the column is asked for.
    row: Option<u8>,
    /// Whether the two letters of the last turn are still up.
    showing_turn: bool,
}

impl Picker {
    /// The piece that `line` picks, unless it is only half an answer or puts a turn away.
    pub(super) fn read(&mut self, line: &str, game: &Game) -> Result<Option<Pos>, String> {
        if line.is_empty() && std::mem::take(&mut self.showing_turn) {
            return Ok(None);
        }
        let (row, column) =
            answers::position(line, game.rules().size, self.row).map_err(|refusal| {
                match self.row {
                    Some(row) => Refusal::InRow(row, refusal.into()),
                    None => refusal,
                }
            })?;
        self.row = column.is_none().then_some(row);
        self.showing_turn &= column.is_some();
        Ok(column.map(|column| Pos { row, column }))
    }

    /// Says what a pick did, and keeps a finished turn up.
    pub(super) fn tell(&mut self, flip: Flip, game: &Game, remarks: &mut Vec<Line>) {
        self.showing_turn = !matches!(flip, Flip::First(_));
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
            let span = Span { action: Some(action), ..cell_span(pos, cell) };
            let is_matched = cell != Cell::Removed && game.trials_left(pos).is_none();
            if is_matched { Span { role: Role::Matched, ..span } } else { span }
        };
        let mut body = board_lines(&board, &piece);
        body[0].part = Part::Indexes;
        // Under the indexes and the frame.
        let line_of = |row: u8| usize::from(row) + 1;
        if let Some(row) = self.row.or(game.turned().last().map(|latest| latest.pos.row)) {
            body[line_of(row)].anchor = true;
        }
        let spoken = format!("Match Pair, {} by {}. {status}.", size.rows(), size.columns());
        let (title, status) = (Span::new(Role::Strong, title), Span::new(Role::Text, status));
        // The tallest board leaves one line for both in a window of 24.
        let head = match size.rows() {
            16 if width >= ROOMY => vec![Line::spaced(vec![title, status])],
            _ => vec![Line::of(vec![title]), Line::of(vec![status])],
        };
        let mut page = Page {
            head,
            body,
            prompt: format!("Row (1-{}):", size.rows()),
            tip: "Type a row and a column (1 2), click, or use arrows and Enter.".into(),
            touch_tip: "Tap a piece.".into(),
            message_lines: if width >= ROOMY { 2 } else { 3 },
            spoken,
            ..Page::default()
        };
        if let Some(row) = self.row {
            page.body[line_of(row)].spans[0].role = Role::Warning;
            page.prompt = format!("Column (1-{}):", size.columns());
            page.tip = format!("Row {row}. Now type the column.");
            page.touch_tip.clone_from(&page.tip);
        } else if game.turned().is_empty() {
            page.tip = if width >= ROOMY { format!("{AIM}\n{}", page.tip) } else { AIM.into() };
            page.touch_tip = AIM.replace("Turn", "Tap");
            page.head.push(Line { shown: Shown::InPrint, ..Line::text(AIM) });
        }
        page.head.push(Line::blank());
        page
    }
}

/// The board in its frame, with each cell made by `cell`.
pub(super) fn board_lines(board: &Board, cell: &dyn Fn(Pos, Cell) -> Span) -> Vec<Line> {
    let lines = board.layout(&|frame| Span::new(Role::Frame, frame), cell);
    lines.into_iter().map(|spans| Line::rigid(spans).in_part(Part::Board)).collect()
}

fn spoken(pos: Pos, state: &str) -> String {
    format!("Row {}, column {}: {state}", pos.row, pos.column)
}

/// A cell with its look and its spoken name.
pub(super) fn cell_span(pos: Pos, cell: Cell) -> Span {
    let (role, state) = match cell {
        Cell::Down(1) => (Role::LastTrial, "last trial".into()),
        Cell::Down(trials) => (Role::Piece, format!("{trials} trials left")),
        Cell::Up(letter) => (Role::FaceUp, letter.to_string()),
        Cell::Removed => (Role::Removed, "removed".into()),
    };
    let tint = if let Cell::Up(letter) = cell {
        Some(letter.to_string().as_bytes()[0].wrapping_sub(b'A') % TINTS)
    } else {
        None
    };
    Span { name: Some(spoken(pos, &state)), tint, ..Span::new(role, cell.to_string()) }
}
