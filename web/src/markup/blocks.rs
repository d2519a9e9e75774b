//! Draws each kind of block as lines, in sections whose classes the style sheets know.

use matchpair_ui::blocks::{
    Block, Board, Card, Example, Frame, Headline, Line, Menu, Part, Purpose, Role, Row, Scoreboard,
    Segments, Span, Status, Style, Table,
};
use matchpair_ui::say;
use matchpair_ui::text::{explained, grids, letters, menu};

use super::node::{Leaf, Node};
use super::region::{Region, nodes};

/// A table has the columns that would fit this many characters: all but the ornaments.
pub(super) const WIDTH: usize = grids::ROOMY - 1;

pub(super) struct Drawing<'a> {
    pub(super) region: &'a mut Region,
    /// The section of a plain paragraph, which depends on where it is.
    pub(super) prose: &'static str,
    pub(super) is_touch: bool,
}

impl Drawing<'_> {
    pub(super) fn blocks(&mut self, blocks: &[Block]) {
        blocks.iter().for_each(|block| self.block(block));
    }

    fn block(&mut self, block: &Block) {
        let region = &mut *self.region;
        match block {
            Block::Gap => region.line("gap", Line::blank()),
            Block::Title(title) => region.line(self.prose, menu::heading(title).into()),
            Block::Text(Style::Prose, line) => region.line(self.prose, line.clone()),
            Block::Text(Style::Centred | Style::Link, line) => region.line("banner", line.clone()),
            Block::Text(Style::Quote, line) => region.line("quote", line.clone()),
            Block::Text(Style::Step, line) => region.line("steps", line.clone()),
            Block::Text(Style::Entry, line) => {
                region.button("entries", line.spans[0].clone(), line.spans[1..].into())
            }
            Block::Advice(by_keys, by_touch) => {
                if let Some(line) = if self.is_touch { by_touch.as_ref() } else { Some(by_keys) } {
                    region.line(
                        if line.part == Part::Centred { "banner" } else { self.prose },
                        line.clone(),
                    );
                }
            }
            Block::Status(Status { facts, turn, takes_turns, .. }) => {
                if !facts.is_empty() {
                    region.line(self.prose, Line::spaced(facts.clone()));
                }
                if let Some(turn) = turn.clone().filter(|_| *takes_turns) {
                    region.line("headline", turn.into());
                }
            }
            Block::Headline(Headline { verdict, detail, is_told_by_figures }) => {
                region.line("headline", verdict.clone().into());
                if !is_told_by_figures {
                    region.line(self.prose, Line::new(Role::Quiet, detail));
                }
            }
            Block::Letters(letters) => {
                let faces = letters.faces().into_iter().map(|face| face.unwrap_or(Span::space(1)));
                region.line("tiles", Line::of(faces.collect()));
            }
            Block::Lettering(rows) => letters::lettering(rows, 1)
                .into_iter()
                .for_each(|row| region.line("lettering", row)),
            Block::Example(Example { tiles, score, meaning }) => {
                region.count_tiles(tiles.len(), 1);
                region.line("example", explained(grids::scored(tiles, 1, *score), meaning));
            }
            Block::Figures(large, _) if large.is_empty() => {}
            Block::Figures(large, _) => region.line("figures", Line::spaced(large.clone())),
            Block::Table(table) => self.table(table.clone()),
            Block::Chart(chart) => self.table(grids::chart(chart, WIDTH)),
            Block::Ratings(pitches) => self.table(grids::ratings(pitches, WIDTH, false)),
            Block::Board(board) if board.purpose == Purpose::Cleared => {}
            Block::Board(board) => self.board(board),
            Block::Scoreboard(scoreboard) => self.scoreboard(scoreboard),
            Block::Calendar(month) => self.table(grids::calendar(month, WIDTH)),
            Block::CalendarLegend => {
                region.line("banner", Line::new(Role::Quiet, say!(page_calendar_legend)))
            }
            Block::Segments(segments) => self.segments(segments),
            Block::Stepper(stepper) => {
                self.controls(&stepper.caption, nodes(Line::spaced(stepper.spans()).spans))
            }
            Block::Cards(caption, cards) => self.cards("banner", caption.clone(), cards),
            Block::Illustration(inner) => self.block(inner),
            // A phone needs the room, so the page has the brief tip in place of an optional line.
            Block::Text(Style::Optional, _) | Block::Aside(_) => {}
        }
    }

    /// All of a `menu` that follows the body. The page has tabs for the games, so the other game
    /// needs no card.
    pub(super) fn menu(&mut self, menu: &Menu) {
        if let Some((.., sentence)) = menu.other_game.as_ref().filter(|_| !self.is_touch) {
            self.region.line("banner", sentence.clone().into());
        }
        for (caption, cards) in
            [(Some(Menu::caption_of_today()), &menu.today), (None, &menu.waiting)]
        {
            if !cards.is_empty() {
                self.cards(self.prose, caption, cards);
                self.block(&Block::Gap);
            }
        }
        if menu.frame == Frame::Home {
            self.region.line(self.prose, menu::heading(&menu.title).into());
        }
        for (number, entry) in (1..).zip(&menu.entries) {
            let mut rest = Vec::from_iter(entry.shortcut());
            if !entry.detail.is_empty() {
                rest.extend([Span::space(2), Span::new(Role::Text, &entry.detail)]);
            }
            self.region.button("entries", entry.button(number), rest);
        }
    }

    fn cards(&mut self, section_of_caption: &'static str, caption: Option<String>, cards: &[Card]) {
        if let Some(caption) = caption {
            self.region.line(section_of_caption, Line::new(Role::Heading, caption));
        }
        cards
            .iter()
            .for_each(|card| self.region.button("cards", card.button.clone(), card.details()));
    }

    fn table(&mut self, table: Table) {
        self.region.table("table", table, &|_| "line");
    }

    fn board(&mut self, board: &Board) {
        self.region.count_tiles(board.columns(), board.rows().len());
        let lines = board.framed(frame_by_cells, |square| Node::Leaf(Leaf::Square(square)));
        for (index, (nodes, is_latest)) in lines.into_iter().enumerate() {
            let is_pinned = index == 0 && matches!(board.purpose, Purpose::Play(_));
            let class = if is_pinned { "line pinned" } else { "line" };
            self.region.nodes("board", class, nodes, is_latest);
        }
    }

    fn scoreboard(&mut self, scoreboard: &Scoreboard) {
        let mut shown = scoreboard.clone();
        shown.rows.retain(|row| !row.is_spare);
        for Row { pitches, .. } in &shown.rows {
            self.region.count_tiles(pitches.iter().map(|pitch| pitch.digits.len()).sum(), 1);
        }
        if let [Row { label: None, pitches, .. }] = &shown.rows[..] {
            return self.region.line("scores", Line::of(pitches[0].digits.clone()));
        }
        let class_of = |index: usize| match index.checked_sub(1) {
            None => "line headings",
            Some(row) if shown.rows[row].is_lit => "line used",
            Some(_) => "line",
        };
        self.region.table("scores", grids::scoreboard(&shown, WIDTH), &class_of);
    }

    fn segments(&mut self, Segments { caption, choices }: &Segments) {
        let buttons = choices.iter().flat_map(|it| {
            [
                Span::space(2).into(),
                Node::Leaf(Leaf::Span(it.marked(), Vec::from_iter(it.detail()))),
            ]
        });
        self.controls(caption, buttons.skip(1).collect());
    }

    fn controls(&mut self, caption: &str, controls: Vec<Node>) {
        if !caption.is_empty() {
            self.region.line("segments", Line::new(Role::Quiet, caption));
        }
        self.region.nodes("segments", "line", controls, false);
    }
}

/// Splits a stretch of a board's frame at the edges of the cells, so that each part can grow with its cell.
fn frame_by_cells(Span { text, role, .. }: Span) -> Vec<Node> {
    const MARGIN: usize = " 1 |".len();
    const CELL: usize = "[A]".len();
    let (margin, rest) = text.split_at(text.len().min(MARGIN));
    let by_cells = rest.as_bytes().chunks(CELL).map(String::from_utf8_lossy);
    [margin.into()].into_iter().chain(by_cells).map(|text| Span::new(role, text).into()).collect()
}
