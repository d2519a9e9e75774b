//! Draws each kind of block as lines of text, which are still to be wrapped.

use super::grids::{self, ROOMY};
use super::{letters, menu, table};
use crate::blocks::{
    Block, Board, Example, Headline, Line, Notepad, Part, Purpose, Role, Row, Scoreboard, Segment,
    Segments, Span, Square, Status, Style,
};
use crate::words::{Words, sentence_gap};

/// Text never runs wider than this.
pub const WIDEST: usize = 80;

#[derive(Clone, Copy)]
pub struct Writer {
    width: usize,
    medium: Medium,
}

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    /// One line after another, none of which can be changed or chosen.
    Transcript,
    Screen {
        is_touch: bool,
    },
}

impl Writer {
    pub(super) const TRANSCRIPT: Self = Self { width: WIDEST, medium: Medium::Transcript };

    /// For a screen of about this `width`.
    pub fn new(width: usize, is_touch: bool) -> Self {
        Self { width: width.clamp(menu::NARROW, WIDEST), medium: Medium::Screen { is_touch } }
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn is_roomy(self) -> bool {
        self.width >= ROOMY
    }

    fn prints(self) -> bool {
        self.medium == Medium::Transcript
    }

    /// Those of the `blocks` that it draws, with any that are within others taken out.
    pub fn choose(self, blocks: &[Block]) -> Vec<&Block> {
        let mut chosen = Vec::new();
        for block in blocks {
            match block {
                Block::Aside(inner) if self.prints() => chosen.push(&**inner),
                Block::Illustration(inner) if !self.prints() => {
                    chosen.extend(self.choose(std::slice::from_ref(inner)))
                }
                Block::Figures(_, in_words) => chosen.extend(self.choose(in_words)),
                Block::Aside(_) | Block::Illustration(_) => {}
                Block::Segments(_) | Block::Stepper(_) if self.prints() => {}
                Block::Text(Style::Optional, _) if !self.is_roomy() => {}
                Block::Letters(letters) if letters.is_on_scoreboard => {}
                Block::Board(board)
                    if board.purpose == Purpose::Preview && board.width() > self.width => {}
                _ => chosen.push(block),
            }
        }
        chosen
    }

    pub fn lines(self, blocks: &[Block]) -> Vec<Line> {
        self.choose(blocks).into_iter().flat_map(|block| self.block(block)).collect()
    }

    /// Draws a block that [`Self::choose`] has given.
    pub fn block(self, block: &Block) -> Vec<Line> {
        let width = self.width;
        match block {
            Block::Gap => vec![Line::blank()],
            Block::Title(title) => vec![menu::heading(title).into()],
            Block::Text(style, line) => vec![match style {
                Style::Prose | Style::Quote | Style::Step | Style::Entry => line.clone(),
                Style::Centred | Style::Optional => line.clone().centred(),
                Style::Link => Line { rigid: true, ..line.clone().centred() },
            }],
            Block::Advice(_, by_touch) if self.medium == (Medium::Screen { is_touch: true }) => {
                Vec::from_iter(by_touch.clone())
            }
            Block::Advice(by_keys, _) => vec![by_keys.clone()],
            Block::Status(status) => self.status(status),
            Block::Headline(headline) => self.headline(headline),
            Block::Letters(letters) => letters::on_cards(letters, width, self.is_roomy()),
            Block::Lettering(rows) => letters::lettering(rows, if self.is_roomy() { 2 } else { 1 }),
            Block::Example(Example { tiles, score, meaning }) => {
                vec![explained(grids::scored(tiles, 1, *score), meaning)]
            }
            Block::Table(table) => table::lines(table.clone(), width),
            Block::Chart(chart) => table::lines(grids::chart(chart, width), width),
            Block::Ratings(pitches) => {
                table::lines(grids::ratings(pitches, width, !self.prints()), width)
            }
            Block::Board(board) => self.board(board),
            Block::Scoreboard(board) if self.prints() => in_words(board),
            Block::Scoreboard(board) => self.scoreboard(board, true),
            Block::Calendar(month) => table::lines(grids::calendar(month, width), width),
            Block::CalendarLegend => vec![Line::new(Role::Quiet, say!(calendar_legend)).centred()],
            Block::Segments(segments) => captioned(&segments.caption, self.segments(segments)),
            Block::Stepper(stepper) => captioned(&stepper.caption, Line::spaced(stepper.spans())),
            Block::Cards(caption, cards) => {
                let mut lines = Vec::from_iter(
                    caption.as_ref().map(|it| Line::new(Role::Heading, it).centred()),
                );
                if caption.is_some() && !self.prints() {
                    lines.extend(table::lines(grids::cards(cards), width));
                } else {
                    lines.extend(cards.iter().map(menu::card));
                }
                lines
            }
            Block::Figures(..) | Block::Aside(_) | Block::Illustration(_) => Vec::new(),
        }
    }

    pub fn notepad(self, notepad: &Notepad) -> Vec<Line> {
        let mut lines = vec![Line::spaced(notepad.caption.clone())];
        lines.extend(table::lines(grids::notepad(notepad, self.width), self.width));
        lines
    }

    fn status(self, Status { facts, longest, turn, .. }: &Status) -> Vec<Line> {
        let facts = Vec::from_iter(turn.iter().chain(facts).cloned());
        if Line::spaced(longest.clone()).width() > self.width {
            return facts.into_iter().map(Line::from).collect();
        }
        vec![Line::spaced(facts)]
    }

    fn headline(self, Headline { verdict, detail, .. }: &Headline) -> Vec<Line> {
        let verdict = Line::from(verdict.clone());
        let joined = verdict.clone().with(Role::Text, sentence_gap()).with(Role::Quiet, detail);
        match joined.width() {
            _ if detail.is_empty() => vec![verdict],
            width if width <= self.width => vec![joined],
            _ => vec![verdict, Line::new(Role::Quiet, detail)],
        }
    }

    fn board(self, board: &Board) -> Vec<Line> {
        let framed = board.framed(|span| vec![span], Square::span).into_iter();
        let mut lines =
            Vec::from_iter(framed.map(|(spans, anchor)| Line { anchor, ..Line::rigid(spans) }));
        lines[0].part = Part::Headings;
        lines
    }

    /// The scoreboard with lamps for the scores. One of a single side may have a rule under its headings.
    pub fn scoreboard(self, board: &Scoreboard, has_rule: bool) -> Vec<Line> {
        if let [Row { label: None, pitches, .. }] = &board.rows[..] {
            return vec![Line::rigid(pitches[0].digits.clone())];
        }
        let mut rows = table::lines_by_row(grids::scoreboard(board, self.width), self.width);
        if has_rule && board.names.is_empty() {
            let rule = Line::rigid(vec![Span::new(Role::Frame, "-".repeat(rows[0][0].width()))]);
            rows[0].push(rule);
        }
        rows.into_iter().flatten().collect()
    }

    fn segments(self, segments: &Segments) -> Line {
        let mut whole = Line::blank();
        for choice in &segments.choices {
            whole.spans.extend((!whole.spans.is_empty()).then(|| Span::space(2)));
            whole.spans.push(choice.marked());
            whole.spans.extend(choice.detail());
        }
        if whole.width() <= self.width {
            whole
        } else {
            Line::spaced(segments.choices.iter().map(Segment::marked).collect())
        }
    }
}

/// Some `tiles` with their `meaning` beside them.
pub fn explained(tiles: Line, meaning: &str) -> Line {
    let line = tiles.with(Role::Text, "  ");
    let hang = line.width();
    line.with(Role::Text, meaning).hanging(hang)
}

fn captioned(caption: &str, controls: Line) -> Vec<Line> {
    let caption = (!caption.is_empty()).then(|| Line::new(Role::Quiet, caption));
    caption.into_iter().chain([controls]).collect()
}

/// The clues of each side, under its name if it has one.
fn in_words(board: &Scoreboard) -> Vec<Line> {
    let mut lines = Vec::new();
    for side in 0..board.names.len().max(1) {
        for (inning, clue) in (1..).zip(board.rows.iter().filter_map(|row| row.pitches[side].clue))
        {
            lines.extend(board.names.get(side).filter(|_| inning == 1).map(Line::text));
            lines.push(Line::text(format!("{inning:2}  {}  {}", clue.pitch, clue.score.words())));
        }
    }
    lines
}

/// The `lines`, with no blank ones at the end.
pub fn trimmed(mut lines: Vec<Line>) -> Vec<Line> {
    while lines.pop_if(|line| line.spans.is_empty()).is_some() {}
    lines
}
