//! What is on the screen just now: a scene, with what the player has typed and has been told.

use matchpair_core::baseball::Digits;

use crate::action::{Action, Gesture};
use crate::blocks::{
    Block, Button, Line, MOST_KEYS, Part, Prominence, Role, SKIPPED, Scene, Span, Tip, blanks,
    harmless, tail,
};

/// All that a renderer needs.
#[derive(Default)]
pub struct Showing {
    /// The digits that have been typed are in its blanks.
    pub scene: Scene,
    /// The line being typed.
    pub typed: String,
    /// The digit that has been typed in each blank.
    pub blanks: Vec<Option<char>>,
    /// The digit that the notes have put in each, unless the coach is only supposing it.
    placed: Vec<Option<char>>,
    /// Whether the player has a finger rather than keys.
    pub is_touch: bool,
    pub(crate) message: Vec<Line>,
    cursor: Option<Action>,
}

impl Showing {
    /// The `scene` with what has been `typed`. The next digit goes in the blank at any `place`.
    pub(crate) fn new(scene: Scene, typed: &str, place: Option<usize>) -> Self {
        let mut showing = Self { scene, typed: typed.into(), ..Self::default() };
        showing.fill_blanks(place);
        showing
    }

    /// The most digits that a number can have here.
    pub(crate) fn places(&self) -> usize {
        if self.blanks.is_empty() { Digits::Four.count() } else { self.blanks.len() }
    }

    /// Whether all that has been typed is in the blanks.
    pub fn is_in_blanks(&self) -> bool {
        self.typed.len() <= self.blanks.len()
            && self.typed.chars().all(|it| it.is_ascii_digit() || it == SKIPPED)
    }

    /// The number that the blanks show, if it is whole.
    pub(crate) fn number(&self) -> Option<String> {
        let digits = self.blanks.iter().zip(&self.placed).map(|(typed, placed)| typed.or(*placed));
        digits
            .collect::<Option<String>>()
            .filter(|number| self.is_in_blanks() && !number.is_empty())
    }

    /// Any notice, and what the last input did. With neither, and no hint, it is the tip.
    pub fn said(&self, is_roomy: bool) -> Vec<Line> {
        let Scene { hint, notice, tip: Tip { by_keys, brief, by_touch }, .. } = &self.scene;
        let said = [notice.clone(), self.message.clone()].concat();
        if !said.is_empty() || !hint.is_empty() {
            return said;
        }
        let tip = if self.is_touch {
            by_touch
        } else {
            brief.as_ref().filter(|_| !is_roomy).unwrap_or(by_keys)
        };
        tip.lines().map(|line| Line::new(Role::Quiet, line)).collect()
    }

    /// The row of keys, if there are any. It differs where there is a keypad on the screen.
    pub fn keys(&self, has_keypad: bool) -> Option<Line> {
        let is_shown = |key: &&Button| {
            key.is_on_view() || (has_keypad && key.prominence == Prominence::OfNotes)
        };
        let keys = self.scene.keys.iter().filter(is_shown).take(MOST_KEYS);
        let keys = Vec::from_iter(keys.map(|key| key.shown(self.is_touch, has_keypad)));
        (!keys.is_empty()).then(|| Line::spaced(keys).in_part(Part::Keys))
    }

    /// The prompt as `wrap` fits it to a `width`, and then as much of the end of the typing as fits.
    pub fn prompt(&self, width: usize, wrap: fn(Vec<Line>, usize) -> Vec<Line>) -> Vec<Line> {
        let mut lines =
            wrap(vec![Line::new(Role::Strong, self.scene.asking()).in_part(Part::Prompt)], width);
        if let Some(last) = lines.last_mut() {
            let room = width.saturating_sub(last.width() + 1);
            last.spans.push(Span::new(Role::Text, tail(&self.echo(), room)));
        }
        lines
    }

    /// Shows the cursor on whatever has this `action`. A square or a day is drawn differently for
    /// having it, so those are marked now, and other spans once they have been laid out.
    pub(crate) fn show_cursor(&mut self, action: Action) {
        self.cursor = Some(action);
        for block in &mut self.scene.body {
            match block {
                Block::Board(board) => {
                    board.squares.iter_mut().for_each(|it| it.selected = it.action() == self.cursor)
                }
                Block::Calendar(month) => {
                    month.days.iter_mut().for_each(|it| it.selected = it.action == self.cursor)
                }
                _ => {}
            }
        }
    }

    /// Has a `span` say whether the cursor is on it.
    pub fn mark_cursor(&self, span: &mut Span) {
        span.selected =
            span.action.is_some() && span.action == self.cursor && !span.is_for_pointing();
    }

    fn echo(&self) -> String {
        if self.scene.masked {
            "*".repeat(self.typed.chars().count())
        } else {
            harmless(&self.typed)
        }
    }

    /// A line with a letter in it is a command, and so fills no blank. The chosen `place` stands out.
    fn fill_blanks(&mut self, place: Option<usize>) {
        let (echo, masked) = (self.echo(), self.scene.masked);
        let is_a_number = !echo.contains(|typed: char| typed.is_ascii_alphabetic());
        let typed = echo
            .chars()
            .filter(|&it| is_a_number && (masked || it.is_ascii_digit() || it == SKIPPED));
        let scoreboards = self.scene.body.iter_mut().filter_map(|block| match block {
            Block::Scoreboard(it) => Some(it),
            _ => None,
        });
        let pitches = scoreboards.flat_map(|it| &mut it.rows).flat_map(|row| &mut row.pitches);
        let spans =
            Vec::from_iter(pitches.flat_map(|it| &mut it.digits).filter(|it| it.is_blank()));
        let placed = |span: &&mut Span| {
            span.text.parse().ok().filter(|_| span.role == Role::Placed && !span.is_supposed)
        };
        self.placed = spans.iter().map(placed).collect();
        self.blanks = blanks::fill(&Vec::from_iter(typed), &self.placed);
        for (index, (span, digit)) in spans.into_iter().zip(&self.blanks).enumerate() {
            if let Some(digit) = *digit {
                *span = Span::new(Role::Blanks, digit);
            }
            span.is_new |= place == Some(index);
            span.action = (!masked && !self.scene.asks_nothing)
                .then_some(Action { line: String::new(), gesture: Gesture::Place(index) });
        }
    }
}
