//! A whole screen as lines of text.

use super::menu;
use super::wrap::wrap_all;
use super::writer::{Writer, trimmed};
use crate::action::Action;
use crate::blocks::{Line, Part, Span};
use crate::host::Controls;
use crate::showing::Showing;

/// One screenful. It holds no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// From top to bottom.
    pub lines: Vec<Line>,
    /// The question being asked.
    pub prompt: String,
    /// Whether the player should be able to select the text with a mouse.
    pub selectable: bool,
}

impl View {
    /// All of what is `showing`, for a host that scrolls by itself.
    pub(crate) fn of(showing: &Showing, width: usize) -> Self {
        let (scene, writer) = (&showing.scene, Writer::new(width, showing.is_touch));
        let Controls { body, notes, keys } = controls(showing, writer);
        let mut lines =
            wrap_all([trimmed(writer.lines(&scene.head)), body, notes].concat(), writer.width());
        if !(scene.asks_nothing && showing.is_touch) {
            lines.extend(showing.prompt(writer.width(), wrap_all));
        }
        let said = [scene.hint.clone(), showing.said(writer.is_roomy())].concat();
        let mut said = wrap_all(said, writer.width());
        said.resize(
            said.len().max(scene.lines_for_messages(writer.is_roomy())).max(1),
            Line::blank(),
        );
        lines.extend(said.into_iter().map(|line| line.in_part(Part::Message)));
        lines.extend(wrap_all(keys, writer.width()));
        Self::of_lines(lines, showing)
    }

    /// Some `lines` that have been laid out for what is `showing`.
    pub fn of_lines(mut lines: Vec<Line>, showing: &Showing) -> Self {
        lines
            .iter_mut()
            .flat_map(|line| &mut line.spans)
            .for_each(|span| showing.mark_cursor(span));
        Self { lines, prompt: showing.scene.asking(), selectable: showing.scene.selectable }
    }

    /// The line and column at which typing appears.
    pub fn caret(&self) -> Option<(usize, usize)> {
        let prompt = self.lines.iter().rposition(|line| line.part == Part::Prompt)?;
        Some((prompt, self.lines[prompt].width()))
    }

    /// The text alone, with a newline after each line.
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.to_text() + "\n").collect()
    }

    /// The action of the span at a line and column, counted from 0.
    pub fn action_at(&self, line: usize, column: usize) -> Option<&Action> {
        let mut end = 0;
        let under = |span: &&Span| {
            end += span.width();
            column < end
        };
        self.lines.get(line)?.spans.iter().find(under)?.action.as_ref()
    }
}

/// The lines in which the cursor can move.
pub(crate) fn controls(showing: &Showing, writer: Writer) -> Controls {
    let scene = &showing.scene;
    let mut body = writer.lines(&scene.body);
    if let Some(menu) = scene.menu() {
        let (banner, cards) = (writer.lines(&menu.banner), writer.lines(&menu::cards(menu)));
        body = [banner, body, cards, menu::entries(menu, writer.width())].concat();
    }
    let mut notes = scene.notepad.as_ref().map_or(Vec::new(), |notepad| writer.notepad(notepad));
    notes.extend(writer.lines(&scene.choices));
    Controls { body: trimmed(body), notes, keys: Vec::from_iter(showing.keys(false)) }
}
