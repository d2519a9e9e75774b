//! Draws each kind of block in a column of a terminal.

use std::mem::discriminant;

use matchpair_ui::Showing;
use matchpair_ui::blocks::{Block, Column, Letters, Line, Part, Patch, Role, Span, Table};
use matchpair_ui::text::{Writer, grids, letters, table, wrap_all};

use super::patches;
use super::picture::Picture;
use super::sizes::{Size, widest};
use super::tiles::{SMALL_TILE, Strip};

/// From this width, the letters of a title are drawn larger.
const WIDE: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Drawing<'a> {
    pub(super) showing: &'a Showing,
    /// It draws whatever a terminal shows as text.
    pub(super) writer: Writer,
    /// Whether there is colour.
    pub(super) has_tiles: bool,
}

impl<'a> Drawing<'a> {
    pub(super) fn picture(self, block: &'a Block) -> Option<Picture<'a>> {
        matches!(block, Block::Board(_) | Block::Scoreboard(_) | Block::Calendar(_))
            .then_some(Picture { block, writer: self.writer, has_tiles: self.has_tiles })
    }

    /// Some `blocks` that the writer has chosen, in a column of this `width`.
    pub(super) fn blocks(self, blocks: &[&Block], width: usize) -> Vec<Line> {
        let runs = blocks.chunk_by(|one, next| discriminant(*one) == discriminant(*next));
        runs.flat_map(|run| run.iter().enumerate())
            .flat_map(|(row, block)| self.block(block, row, width))
            .collect()
    }

    /// The `block` is this `row` among those of its kind that touch.
    fn block(self, block: &Block, row: usize, width: usize) -> Vec<Line> {
        let (text_width, as_text) = (self.writer.width(), || self.writer.block(block));
        match block {
            Block::Board(_) | Block::Scoreboard(_) | Block::Calendar(_) => {
                self.picture(block).map_or(Vec::new(), |picture| picture.draw_small(width))
            }
            Block::Letters(letters) if self.has_tiles || widest(&as_text()) > width => {
                self.letters(letters, width)
            }
            Block::Example(example) if self.has_tiles => {
                wrap_all(vec![patches::example(example, row)], width)
            }
            Block::Lettering(_) if self.has_tiles => patches::on_role(as_text(), Role::Bar),
            Block::Segments(_) if self.has_tiles => {
                wrap_all(patches::on_role(as_text(), Role::Chosen), width)
            }
            Block::Table(table) => self.table(table.clone(), width),
            Block::Chart(chart) => self.table(grids::chart(chart, text_width), width),
            Block::Ratings(pitches) => self.table(grids::ratings(pitches, text_width, true), width),
            Block::Cards(Some(caption), cards) => {
                let caption = Line::new(Role::Heading, caption).in_part(Part::Centred);
                [wrap_all(vec![caption], width), self.table(grids::cards(cards), width)].concat()
            }
            Block::Gap
            | Block::Title(_)
            | Block::Text(..)
            | Block::Advice(..)
            | Block::Status(_)
            | Block::Headline(_)
            | Block::Letters(_)
            | Block::Lettering(_)
            | Block::Example(_)
            | Block::Figures(..)
            | Block::CalendarLegend
            | Block::Segments(_)
            | Block::Stepper(_)
            | Block::Cards(None, _)
            | Block::Aside(_)
            | Block::Illustration(_) => self.text(as_text(), width),
        }
    }

    /// Wraps some `lines`, with patches of colour among them.
    pub(super) fn text(self, lines: Vec<Line>, width: usize) -> Vec<Line> {
        let patched = |(row, line)| if self.has_tiles { patches::within(&line, row) } else { line };
        wrap_all(lines.into_iter().enumerate().map(patched).collect(), width)
    }

    fn letters(self, letters: &Letters, width: usize) -> Vec<Line> {
        let rows = letters::rows(letters, self.writer.width(), self.writer.is_roomy());
        let draw = |tile: Size| {
            Vec::from_iter(rows.iter().map(|faces| on_tiles(faces, tile))).join(&Line::blank())
        };
        let sizes = [Size::new(7, 3), Size::new(5, 3), SMALL_TILE, Size::new(1, 1)].into_iter();
        sizes
            .skip(usize::from(width < WIDE))
            .map(draw)
            .find(|lines| widest(lines) <= width)
            .unwrap_or_default()
    }

    /// Patches change the widths of a table's cells, so its columns are spaced anew.
    fn table(self, table: Table, width: usize) -> Vec<Line> {
        let as_text = table::lines(table.clone(), self.writer.width());
        if !self.has_tiles && widest(&as_text) <= width {
            return as_text;
        }
        let spaced = |gap: usize, has_patches: bool| {
            let mut table = table.clone();
            for (index, column) in table.columns.iter_mut().enumerate() {
                *column = Column { gap: gap * index.min(1), usual: 0, ..*column };
            }
            for (row, cells) in table.rows.iter_mut().enumerate().filter(|_| has_patches) {
                cells.iter_mut().for_each(|cell| *cell = patches::within(cell, row));
            }
            table
        };
        let roomiest = [2, 1]
            .into_iter()
            .map(|gap| spaced(gap, self.has_tiles))
            .find(|it| it.width() <= width);
        table::lines(roomiest.unwrap_or_else(|| spaced(1, false)), width)
    }
}

fn on_tiles(faces: &[Option<Span>], tile: Size) -> Vec<Line> {
    let mut strip = Strip::new(tile.height, Part::Emblem);
    for (index, face) in faces.iter().enumerate() {
        strip.upright(Span::space(index.min(1)));
        match face {
            // A letter of two columns is centred on a tile of an even width.
            Some(face) => strip.tile(
                face,
                Size { width: tile.width + face.width() - 1, ..tile },
                Patch::Plain,
            ),
            None => strip.upright(Span::space(1)),
        }
    }
    strip.into_lines(false)
}

/// The `blocks`, with gaps that keep their patches of colour from touching.
pub(super) fn aired<'a>(blocks: &[&'a Block]) -> Vec<&'a Block> {
    let may_touch = |one: &&Block, next: &&Block| match (one, next) {
        (Block::Gap, _) | (_, Block::Gap) => true,
        (Block::Letters(_), _) | (_, Block::Letters(_) | Block::Example(_)) => false,
        (Block::Segments(_), Block::Segments(_) | Block::Stepper(_)) => false,
        _ => true,
    };
    Vec::from_iter(blocks.chunk_by(may_touch)).join(&&Block::Gap)
}
