use matchpair_core::pairs::{self, Board, Cell, Flip, Hint, Piece, Pos};

use super::help::Topic;
use super::{Nav, Screen, start};
use crate::play::{Game, Label, Play};
use crate::session::Session;
use crate::view::line::Line;
use crate::view::page::{Page, ROOMY, key};
use crate::{Action, Role, Span, typing};

pub(super) struct PairsGame {
    label: Label,
    game: pairs::Game,
    /// The answer to the row prompt, while the column is asked for.
    row: Option<u8>,
    /// Whether the two letters of a miss are still up.
    showing_miss: bool,
    /// Whether the reason has been given for this move, so that the place comes next.
    hinted: bool,
}

impl PairsGame {
    pub(super) fn new(label: Label, game: pairs::Game) -> Self {
        Self { label, game, row: None, showing_miss: false, hinted: false }
    }

    fn to_play(&self) -> Play {
        Play { label: self.label, game: Game::Pairs(self.game.clone()) }
    }

    fn take_position(&mut self, line: &str, session: &mut Session) -> Result<Nav, String> {
        let size = self.game.rules().size;
        let (row, column) = typing::answers::position(line, size, self.row)?;
        Ok(match column {
            Some(column) => self.pick(Pos { row, column }, session),
            None => {
                (self.row, self.showing_miss) = (Some(row), false);
                Nav::Stay
            }
        })
    }

    fn pick(&mut self, pos: Pos, session: &mut Session) -> Nav {
        self.row = None;
        let flip = match self.game.flip(pos) {
            Ok(flip) => flip,
            Err(error) => return Nav::Refuse(error.to_string()),
        };
        self.showing_miss = matches!(flip, Flip::Miss(..)) && !session.is_plain();
        self.hinted = false;
        self.tell(flip, session);
        start::after_move(self.to_play(), session)
    }

    fn tell(&self, flip: Flip, session: &mut Session) {
        let turned = |piece: Piece| spoken(piece.pos, &format!("{}.", piece.letter));
        let (role, second, verdict) = match flip {
            Flip::First(piece) => return session.say(Role::Text, &turned(piece)),
            Flip::Match(_, second) => (Role::Good, second, "A match!".to_string()),
            Flip::Miss(first, second) => {
                let [a, b] = [first, second].map(|one| self.game.trials_left(one.pos).unwrap_or(0));
                let role = if a.min(b) <= 1 { Role::Warning } else { Role::Text };
                (role, second, format!("No match. Trials left: {a} and {b}."))
            }
        };
        // The plain console cannot leave both letters up until the next input.
        if session.is_plain() {
            for line in board_lines(&self.game.board_of_last_turn(), &cell_span) {
                session.say(Role::Text, &line.to_text());
            }
        }
        session.say(role, &format!("{} {verdict}", turned(second)));
    }

    fn hint(&mut self, session: &mut Session) -> Nav {
        let Some(hint) = self.game.hint() else { return Nav::Stay };
        let advice = if self.hinted { hint_place(hint) } else { self.hint_reason(hint) };
        session.say(Role::Strong, &advice);
        (self.label.assisted, self.hinted, self.showing_miss) = (true, true, false);
        session.save(self.to_play());
        Nav::Stay
    }

    fn hint_reason(&self, hint: Hint) -> String {
        let face_up = self.game.face_up();
        let unseen = match hint {
            Hint::Pair(..) => {
                return "You have already seen both pieces of a pair. H again says where.".into();
            }
            Hint::Partner(seen) => {
                return format!(
                    "You have already seen another {}. H again says where.",
                    seen.piece.letter
                );
            }
            Hint::Explore(pos) => pos,
        };
        let known = face_up.map_or("No pair has been seen".into(), |up| {
            format!("No other {} has been seen", up.letter)
        });
        let would_lose = |pos| self.game.trials_left(pos) == Some(1);
        if would_lose(unseen) || face_up.is_some_and(|up| would_lose(up.pos)) {
            format!(
                "{known}, and a miss would lose. Any new piece has the same chance, such as {unseen}."
            )
        } else {
            format!("{known}. A new piece has all its trials, so {unseen} is safe to try.")
        }
    }
}

fn hint_place(hint: Hint) -> String {
    match hint {
        Hint::Pair(one, other) => {
            format!("{} is at {} and at {}.", one.piece.letter, one.piece.pos, other.piece.pos)
        }
        Hint::Partner(seen) => {
            format!("{} is at {}, seen on turn {}.", seen.piece.letter, seen.piece.pos, seen.turn)
        }
        Hint::Explore(pos) => format!("Try {pos}."),
    }
}

/// The board in its frame, with each cell made by `cell`.
pub(super) fn board_lines(board: &Board, cell: &dyn Fn(Pos, Cell) -> Span) -> Vec<Line> {
    let lines = board.layout(&|frame| Span::new(Role::Frame, frame), cell);
    lines.into_iter().map(Line::rigid).collect()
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
    Span { name: Some(spoken(pos, &state)), ..Span::new(role, cell.to_string()) }
}

impl Screen for PairsGame {
    fn page(&self, _: &Session, width: usize) -> Page {
        let (game, size) = (&self.game, self.game.rules().size);
        let board = if self.showing_miss { game.board_of_last_turn() } else { game.board() };
        let piece = |pos: Pos, cell| Span {
            action: Some(Action { line: format!("{} {}", pos.row, pos.column), is_move: true }),
            ..cell_span(pos, cell)
        };
        let mut body = board_lines(&board, &piece);
        if let Some(latest) = game.turned().last() {
            body[usize::from(latest.pos.row) + 1].anchor = true;
        }
        let progress = format!("Pairs left: {}  Misses: {}", game.pairs_left(), game.misses());
        let title = Span::new(Role::Strong, format!("Match Pair: {}", self.label.variant()));
        let status = Span::new(Role::Text, &*progress);
        // The tallest board leaves one line for both in a window of 24.
        let head = match size.rows() {
            16 if width >= ROOMY => vec![Line::spaced(vec![title, status])],
            rows if rows < 15 && width >= ROOMY => {
                vec![Line::of(vec![title]), Line::of(vec![status]), Line::blank()]
            }
            _ => vec![Line::of(vec![title]), Line::of(vec![status])],
        };
        Page {
            head,
            body,
            prompt: match self.row {
                None => format!("Row (1-{}): ", size.rows()),
                Some(_) => format!("Column (1-{}): ", size.columns()),
            },
            keys: vec![key("H", "Hint"), key("?", "Help"), key("Q", "Quit")],
            tip: match self.row {
                None => "Type a row and a column (1 2), click, or use arrows and Enter.",
                Some(_) => "Now type the column.",
            },
            message_lines: 2,
            spoken: format!("Match Pair, {} by {}. {progress}.", size.rows(), size.columns()),
            ..Page::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match line {
            "q" => start::confirm_quit(self.to_play()),
            "?" => Topic::Pairs.open(),
            "h" => self.hint(session),
            "" if self.showing_miss => {
                self.showing_miss = false;
                Nav::Stay
            }
            _ => self.take_position(line, session).unwrap_or_else(Nav::Refuse),
        }
    }

    fn escape(&mut self, session: &mut Session) -> Nav {
        if self.row.take().is_some() { Nav::Stay } else { self.submit("q", session) }
    }

    fn play(&self) -> Option<Play> {
        Some(self.to_play())
    }
}
