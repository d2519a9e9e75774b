//! All that a screen says.

use super::block::Block;
use super::button::Button;
use super::keypad::Keypad;
use super::line::Line;
use super::menu::Menu;
use super::notepad::Notepad;
use super::span::Role;
use crate::action::Action;
use crate::words::as_sentence;

/// What a screen is for, from which a renderer decides what should take most room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Text or a menu, which starts at the top.
    #[default]
    Document,
    /// A few lines in the middle of the window.
    Centred,
    /// A question, right above its answers.
    Question,
    /// A game's own menu.
    Home,
    /// A board of pieces, as large as fits.
    Board,
    /// Rows of digits, with the notes and the keypad under or beside them.
    Pitches,
    /// A few clues, all in view, in one column or two.
    Clues,
    /// The clues that the player is entering, laid out as `Clues` are.
    Puzzle,
    /// The end of a game.
    Result,
}

#[derive(Default)]
pub struct Scene {
    pub layout: Layout,
    /// Stays at the top.
    pub head: Vec<Block>,
    /// Scrolls when it must.
    pub body: Vec<Block>,
    pub(crate) menu: Option<Menu>,
    pub notepad: Option<Notepad>,
    /// Answers to choose from, which stay in view. A transcript has no use for them.
    pub choices: Vec<Block>,
    /// What the coach has just said. It takes the place of the tip.
    pub hint: Vec<Line>,
    /// What stays in view for as long as it is true. It also takes the place of the tip.
    pub(crate) notice: Vec<Line>,
    pub(crate) tip: Tip,
    /// The lines to keep free for messages, so that nothing moves under the pointer.
    pub(crate) message_lines: usize,
    /// How many more to keep where room is short, and so messages wrap.
    pub(crate) wrapped_message_lines: usize,
    pub(crate) keys: Vec<Button>,
    /// The prompt, without the space that follows it.
    pub(crate) prompt: String,
    /// What a yes-or-no scene asks. It is in the prompt, and is shown apart where that is hidden.
    pub question: Option<String>,
    /// Whether it is only there to be read. A transcript has such a scene, and moves straight on.
    pub asks_nothing: bool,
    /// Whether what is typed is kept from other eyes.
    pub masked: bool,
    pub keypad: Keypad,
    /// Whether play with a notepad comes next, so that a keypad should keep a place for its key.
    pub will_take_notes: bool,
    /// Whether the player should be able to select the text with a mouse.
    pub selectable: bool,
    /// What a screen reader says when the screen opens.
    pub(crate) spoken: String,
}

/// How to answer, which is shown while there is no message.
#[derive(Default)]
pub(crate) struct Tip {
    pub(crate) by_keys: String,
    /// For where room is short, if that needs another.
    pub(crate) brief: Option<String>,
    pub(crate) by_touch: String,
}

impl Tip {
    pub(crate) fn new(by_keys: String, by_touch: String) -> Self {
        Self { by_keys, brief: None, by_touch }
    }

    /// A tip of which a finger has no need.
    pub(crate) fn for_keys(by_keys: String) -> Self {
        Self::new(by_keys, String::new())
    }

    pub(crate) fn in_brief(self, brief: String) -> Self {
        Self { brief: Some(brief), ..self }
    }
}

impl Scene {
    pub(crate) fn titled(title: String) -> Self {
        Self {
            spoken: as_sentence(&title),
            head: vec![Block::Title(title), Block::Gap],
            ..Self::default()
        }
    }

    /// The prompt, with the space after which typing appears.
    pub fn asking(&self) -> String {
        format!("{} ", self.prompt)
    }

    /// Makes sure that one thing is lit, unless there is nothing to do but type. If the screen has not
    /// chosen, it is the key that an empty line stands for, or else the first entry of a menu.
    pub(crate) fn lit(mut self) -> Self {
        if self.main_action().is_some() || self.keypad != Keypad::None {
            return self;
        }
        let empty_line = self.keys.iter_mut().find(|key| key.shows_the_empty_line());
        match (empty_line, self.menu.as_mut().and_then(|menu| menu.entries.first_mut())) {
            (Some(key), _) => key.is_main = true,
            (None, Some(entry)) => entry.is_main = true,
            (None, None) => {}
        }
        self
    }

    /// What is lit, and so what Enter does while nothing is typed.
    pub(crate) fn main_action(&self) -> Option<Action> {
        let mut buttons =
            Vec::from_iter(self.keys.iter().filter(|key| key.is_on_view()).map(Button::span));
        if let Some(menu) = self.menu() {
            buttons.extend(
                (1..)
                    .zip(&menu.entries)
                    .filter(|(_, entry)| entry.is_main)
                    .map(|(number, entry)| entry.button(number).in_role(Role::Main)),
            );
            buttons.extend(menu.today.iter().chain(&menu.waiting).map(|card| card.button.clone()));
        }
        buttons.into_iter().find(|button| button.role == Role::Main)?.action
    }

    /// The menu that a screen shows.
    pub fn menu(&self) -> Option<&Menu> {
        self.menu.as_ref().filter(|menu| !menu.is_spare)
    }

    /// The lines to keep free for messages, where there is plenty of room or there is not.
    pub fn lines_for_messages(&self, is_roomy: bool) -> usize {
        self.message_lines + if is_roomy { 0 } else { self.wrapped_message_lines }
    }
}
