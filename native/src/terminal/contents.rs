//! What a screen shows in a terminal, sorted by where it can go.

use matchpair_ui::blocks::{Block, Line, Part, Scene};
use matchpair_ui::text::{menu, trimmed, wrap_all};

use super::drawing::Drawing;
use super::patches;
use super::picture::Picture;

pub(super) struct Contents<'a> {
    pub(super) scene: &'a Scene,
    pub(super) drawing: Drawing<'a>,
    /// What comes before the picture, or all of the body unless it has just one.
    pub(super) body: Vec<&'a Block>,
    pub(super) picture: Option<Picture<'a>>,
    pub(super) after_picture: Vec<&'a Block>,
}

impl<'a> Contents<'a> {
    pub(super) fn new(drawing: Drawing<'a>) -> Self {
        let (scene, writer) = (&drawing.showing.scene, drawing.writer);
        let mut body = scene.menu().map_or(Vec::new(), |menu| writer.choose(&menu.banner));
        body.extend(writer.choose(&scene.body));
        while body.pop_if(|block| matches!(block, Block::Gap)).is_some() {}
        let pictures =
            (0..body.len()).filter_map(|index| Some((index, drawing.picture(body[index])?)));
        let (mut picture, mut after_picture) = (None, Vec::new());
        if let [(index, only)] = Vec::from_iter(pictures)[..] {
            (picture, after_picture) = (Some(only), body.split_off(index + 1));
            body.pop();
        }
        Self { scene, drawing, body, picture, after_picture }
    }

    pub(super) fn draw(&self, blocks: &[Block], width: usize) -> Vec<Line> {
        trimmed(self.drawing.blocks(&self.drawing.writer.choose(blocks), width))
    }

    pub(super) fn head(&self, width: usize) -> Vec<Line> {
        self.draw(&self.scene.head, width)
    }

    pub(super) fn menu(&self, width: usize) -> Vec<Line> {
        let entries = self.scene.menu().map(|it| menu::entries(it, self.drawing.writer.width()));
        wrap_all(entries.unwrap_or_default(), width)
    }

    pub(super) fn cards(&self, width: usize) -> Vec<Line> {
        self.draw(&self.scene.menu().map_or(Vec::new(), menu::cards), width)
    }

    /// For where the end may scroll out of sight, which the daily puzzles must not.
    pub(super) fn cards_with_dailies_first(&self, width: usize) -> Vec<Line> {
        let mut cards = self.scene.menu().map_or(Vec::new(), menu::cards);
        let today = cards.iter().position(|block| matches!(block, Block::Cards(Some(_), _)));
        cards.rotate_left(today.unwrap_or(0));
        self.draw(&cards, width)
    }

    /// The notes, and any answers to choose from.
    pub(super) fn notes(&self, width: usize) -> Vec<Line> {
        let notes = self.scene.notepad.as_ref().map(|notepad| self.drawing.writer.notepad(notepad));
        let choices = self.drawing.writer.lines(&self.scene.choices).into_iter().map(bracketed);
        [self.drawing.text(notes.unwrap_or_default(), width), wrap_all(choices.collect(), width)]
            .concat()
    }

    /// The hint and the message, or else the tip.
    pub(super) fn message(&self, width: usize) -> Vec<Line> {
        let Drawing { showing, writer, has_tiles } = self.drawing;
        let said = self.scene.hint.iter().cloned().chain(showing.said(writer.is_roomy()));
        let said = said.map(|line| if has_tiles { patches::flagged(line) } else { line });
        wrap_all(said.map(|line| line.in_part(Part::Message)).collect(), width)
    }

    pub(super) fn lines_for_messages(&self) -> usize {
        self.scene.lines_for_messages(self.drawing.writer.is_roomy())
    }

    pub(super) fn prompt(&self, width: usize) -> Vec<Line> {
        self.drawing.showing.prompt(width, wrap_all)
    }

    pub(super) fn keys(&self, width: usize) -> Vec<Line> {
        wrap_all(Vec::from_iter(self.drawing.showing.keys(false)), width)
    }
}

/// Brackets are the sign of what can be chosen, so a choice that has no key's letter goes in them whole.
fn bracketed(mut line: Line) -> Line {
    for span in line.spans.iter_mut().filter(|it| it.action.is_some() && !it.text.starts_with('['))
    {
        span.text = format!("[{}]", span.text);
    }
    line
}
