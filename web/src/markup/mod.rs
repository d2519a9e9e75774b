//! A screen as elements: regions, which hold sections, which hold lines, which hold spans.

mod blocks;
pub(crate) mod node;
mod region;
pub(crate) mod spans;
#[cfg(test)]
mod tests;

use matchpair_ui::blocks::{Block, Frame, Keypad, Layout, Line, Mark, Role};
use matchpair_ui::text::grids;
use matchpair_ui::{Controls, Showing};

use blocks::{Drawing, WIDTH};
use node::{Element, Node};
use region::{Region, nodes};

/// On a larger board the pieces are too small for motion to be worth its time.
const MOST_ROWS_ANIMATED: usize = 12;

pub(crate) struct Markup<'a> {
    showing: &'a Showing,
    /// Whether the page shows its keypad, as it does to a finger or in a narrow window.
    has_keypad: bool,
    head: Region,
    body: Region,
    notes: Region,
    foot: Region,
}

impl<'a> Markup<'a> {
    pub(crate) fn of(showing: &'a Showing, is_narrow: bool) -> Self {
        let (scene, is_touch) = (&showing.scene, showing.is_touch);
        let (mut head, mut body, notes, mut foot) = Default::default();
        let mut drawing = Drawing { region: &mut head, prose: "status", is_touch };
        drawing.blocks(&scene.head);
        if let Some(menu) = scene.menu().filter(|menu| menu.frame == Frame::Inner) {
            drawing.blocks(&[Block::Title(menu.title.clone())]);
        }
        let mut drawing = Drawing { region: &mut body, prose: "prose", is_touch };
        scene.menu().iter().for_each(|menu| drawing.blocks(&menu.banner));
        drawing.blocks(&scene.body);
        scene.menu().iter().for_each(|menu| drawing.menu(menu));
        // A finger has no use for a prompt, so the question that is in it is shown apart.
        if let Some(question) = scene.question.as_ref().filter(|_| is_touch) {
            body.line("banner", Line::new(Role::Strong, question));
        }
        Drawing { region: &mut foot, prose: "choices", is_touch }.blocks(&scene.choices);

        let mut markup =
            Self { showing, has_keypad: is_touch || is_narrow, head, body, notes, foot };
        markup.draw_notes();
        markup.draw_foot();
        markup
    }

    /// Beside a keypad, the notes are shown only in its place, and their keys are among the others.
    fn draw_notes(&mut self) {
        let Some(notepad) = &self.showing.scene.notepad else { return };
        if !self.has_keypad {
            self.notes.line("notepad", Line::spaced(notepad.caption.clone()));
        }
        if !self.has_keypad || notepad.is_open {
            self.notes.table("notepad", grids::notepad(notepad, WIDTH), &|_| "line");
        }
    }

    fn draw_foot(&mut self) {
        let (showing, scene) = (self.showing, &self.showing.scene);
        if self.needs_prompt() {
            showing
                .prompt(WIDTH, |whole, _| whole)
                .into_iter()
                .for_each(|it| self.foot.line("caret", it));
        }
        for line in &scene.hint {
            self.foot.nodes("message", "line hint", nodes(line.spans.clone()), false);
        }
        let mut said = showing.said(false);
        let kept_free = scene.lines_for_messages(false).max(1).saturating_sub(scene.hint.len());
        said.resize(said.len().max(kept_free), Line::blank());
        said.into_iter().for_each(|line| self.foot.line("message", line));
        if let Some(keys) = showing.keys(self.has_keypad) {
            self.foot.line("keys", keys);
        }
    }

    /// On a touch screen a prompt is only there to show typing that has nowhere better to be.
    fn needs_prompt(&self) -> bool {
        let Showing { scene, typed, blanks, is_touch, .. } = self.showing;
        match self.keypad() {
            _ if scene.asks_nothing => false,
            _ if !is_touch => true,
            Keypad::Text => false,
            Keypad::Digits(_) if !blanks.is_empty() => {
                let is_too_long =
                    scene.layout != Layout::Puzzle && typed.bytes().all(|it| it.is_ascii_digit());
                !self.showing.is_in_blanks() && !is_too_long
            }
            _ => !typed.is_empty(),
        }
    }

    fn keypad(&self) -> Keypad {
        let scene = &self.showing.scene;
        let has_notes_instead =
            self.has_keypad && scene.notepad.as_ref().is_some_and(|it| it.is_open);
        if has_notes_instead { Keypad::None } else { scene.keypad }
    }

    pub(crate) fn controls(mut self) -> Controls {
        Controls { body: self.body.lines(), notes: self.notes.lines(), keys: self.foot.lines() }
    }

    /// The `<pre>`, with the attributes by which the style sheets and the keypad know the screen.
    pub(crate) fn into_element(mut self) -> Element {
        let (showing, scene, (across, down)) = (self.showing, &self.showing.scene, self.body.tiles);
        let keypad = match self.keypad() {
            Keypad::Digits(marks) => Mark::spell(&marks),
            Keypad::Text => "text".into(),
            Keypad::None => "none".into(),
        };
        let notes_key =
            scene.notepad.as_ref().map(|_| "usable").or(scene.will_take_notes.then_some("waiting"));
        // The body needs a tab stop of its own to be scrolled by, unless it has buttons.
        let tab_index = if self.body.needs_no_tab_stop() { "-1" } else { "0" };
        let body = self.body.into_element("body", showing).with("tabindex", Some(tab_index));
        let middle = Element::new(
            "middle",
            vec![body.into(), self.notes.into_element("notes", showing).into()],
        );
        let regions = [
            self.head.into_element("head", showing),
            middle,
            self.foot.into_element("foot", showing),
        ];
        Element::new("", regions.map(Node::from).into())
            .with("data-layout", Some(name_of(scene.layout)))
            .with("data-still", (down > MOST_ROWS_ANIMATED).then_some(""))
            .with("data-masked", scene.masked.then_some(""))
            .with("data-notes", notes_key)
            .with("data-keypad", Some(&keypad))
            .with("data-prompt", Some(&scene.asking()))
            .with("--across", Some(&across.to_string()))
            .with("--down", Some(&down.to_string()))
    }
}

fn name_of(layout: Layout) -> &'static str {
    match layout {
        Layout::Document => "page",
        Layout::Centred => "centred",
        Layout::Question => "question",
        Layout::Home => "home",
        Layout::Board => "board",
        Layout::Pitches => "pitches",
        Layout::Clues => "clues",
        Layout::Puzzle => "puzzle",
        Layout::Result => "result",
    }
}
