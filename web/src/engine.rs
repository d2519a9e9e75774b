//! The `Engine` class, by which JavaScript drives the shared state machine.

use matchpair_ui::words::Language;
use matchpair_ui::{
    Action, App, Direction, Effect, FrontEnd, GameKind, Input, MAX_FILE_BYTES, Setup, Start, say,
    typing,
};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::markup::Markup;
use crate::paint::Painter;
use crate::storage::LocalStorage;
use crate::time::{self, BrowserCalendar};

/// Both games. Give it input, then show `text()` or call `paint()`, and honour `wait()`.
#[wasm_bindgen]
pub struct Engine {
    app: App,
    painter: Option<Painter>,
    /// The element that was last clicked, and what it meant then.
    clicked: Option<(Element, Action)>,
    is_narrow: bool,
}

#[wasm_bindgen]
impl Engine {
    /// Opens the Main Menu. With a `seed` of decimal digits the run is repeatable and saves
    /// nothing; otherwise it saves to `localStorage`, if there is a window.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: Option<String>) -> Result<Engine, JsError> {
        Self::speaking(seed, "", None)
    }

    /// As the constructor, in a language that has been loaded. `on_change` is called with the key of
    /// each item of `localStorage` that the engine sets or removes, and must not use the engine.
    pub fn speaking(
        seed: Option<String>,
        tag: &str,
        on_change: Option<js_sys::Function>,
    ) -> Result<Engine, JsError> {
        let language = Language::of_locale(tag).unwrap_or_default();
        let _language = language.activate();
        let window = web_sys::window();
        let address = window.as_ref().and_then(|window| window.location().href().ok());
        // The path of a file is of no use to a friend.
        let address = address.as_deref().filter(|href| href.starts_with("http"));
        let address = address.and_then(|href| href.split(['?', '#']).next());
        let front_end = FrontEnd::Browser { address: address.unwrap_or_default().into() };
        let seed = seed.as_deref().map(typing::seed);
        let start = match seed {
            Some(Ok(seed)) => seed,
            _ => getrandom::u64().map_err(|_| JsError::new(&say!(page_no_randomness)))?,
        };
        let mut setup = Setup::new(front_end, start, Box::new(BrowserCalendar));
        setup.flags.language = Some(language);
        if !matches!(seed, Some(Ok(_))) {
            setup.storage =
                window.map(|window| Box::new(LocalStorage::of(&window, on_change)) as _);
        }
        let mut engine = Self {
            app: App::new(setup, time::now()),
            painter: None,
            clicked: None,
            is_narrow: false,
        };
        if let Some(Err(refusal)) = seed {
            engine.notify(&say!(page_seed_ignored, refusal));
        }
        Ok(engine)
    }

    /// Submits a whole line, as if typed and ended with Enter.
    pub fn submit(&mut self, line: &str) {
        self.send(Input::Line(line.as_bytes()));
    }

    /// Presses a key, named as in `KeyboardEvent.key`. Returns whether the games use that key.
    pub fn key(&mut self, name: &str) -> bool {
        let input = match name {
            "Enter" => Input::Enter,
            "Backspace" => Input::Backspace,
            "Escape" => Input::Escape,
            "ArrowUp" => Input::Arrow(Direction::Up),
            "ArrowDown" => Input::Arrow(Direction::Down),
            "ArrowLeft" => Input::Arrow(Direction::Left),
            "ArrowRight" => Input::Arrow(Direction::Right),
            "F1" => Input::Function(1),
            "F2" => Input::Function(2),
            _ => match name.parse() {
                Ok(character) => Input::Char(character),
                Err(_) => return false,
            },
        };
        let _language = self.app.language().activate();
        match (input, &self.painter) {
            // Once the screen has been painted, the cursor follows that and not the text.
            (Input::Arrow(direction), Some(_)) if let Some(showing) = self.app.showing() => {
                self.send(Input::ArrowAmong(
                    direction,
                    &Markup::of(&showing, self.is_narrow).controls(),
                ));
            }
            (input, _) => self.send(input),
        }
        true
    }

    /// Presses a key of a keypad on the screen. A digit past a number's last place does nothing.
    pub fn tap(&mut self, name: &str) {
        match name.parse() {
            Ok(digit @ '0'..='9') => self.send(Input::Digit(digit)),
            _ => _ = self.key(name),
        }
    }

    /// The line being typed.
    #[wasm_bindgen(getter)]
    pub fn typed(&self) -> String {
        self.app.typed().into()
    }

    /// Replaces the line being typed.
    #[wasm_bindgen(setter)]
    pub fn set_typed(&mut self, text: &str) {
        self.send(Input::Typed(text));
    }

    /// Pastes text, which never runs a command or makes a move. Solve a puzzle reads it whole, and
    /// elsewhere it joins the line being typed.
    pub fn paste(&mut self, text: &str) {
        self.send(Input::Paste(text));
    }

    /// Clicks an element that `paint()` made. `repeat` marks the second half of a double click.
    pub fn click(&mut self, element: &Element, repeat: bool) {
        // Elements are reused, so after the first half this one may mean something else.
        let first_half = self.clicked.take().filter(|(first, _)| repeat && first == element);
        if let Some(action) =
            first_half.map(|(_, action)| action).or_else(|| self.action_of(element))
        {
            self.clicked = Some((element.clone(), action.clone()));
            self.send(Input::Click { action, double: repeat });
        }
    }

    /// Puts the cursor on an element that `paint()` made.
    pub fn point(&mut self, element: &Element) {
        if let Some(action) = self.action_of(element) {
            self.send(Input::Point(action));
        }
    }

    /// Goes up one screen, unless this is the first. A game is kept.
    pub fn back(&mut self) {
        self.send(Input::Back);
    }

    /// How many times `back()` can go up.
    #[wasm_bindgen(getter)]
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// A number that changes whenever another screen is shown.
    #[wasm_bindgen(getter)]
    pub fn serial(&self) -> u32 {
        self.app.serial()
    }

    /// The game that the screen belongs to: `"pairs"` or `"baseball"`.
    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        if self.app.game() == GameKind::Pairs { "pairs" } else { "baseball" }.into()
    }

    /// A line of text for each open screen, for this project's own page to keep in its history.
    #[wasm_bindgen(getter)]
    pub fn bookmarks(&self) -> Vec<String> {
        self.app.bookmarks()
    }

    /// Opens the screens of some `bookmarks` again, as far as they can be.
    pub fn reopen(&mut self, bookmarks: Vec<String>) {
        self.send(Input::Reopen(&bookmarks.join("\n")));
    }

    /// Goes to the menu of the game that was played last, as this project's own page does at first.
    #[wasm_bindgen(js_name = openLastPlayed)]
    pub fn open_last_played(&mut self) {
        self.send(Input::Open(Start::LastPlayed));
    }

    /// Says whether the player has a touch screen, so that advice can fit.
    #[wasm_bindgen(js_name = setTouch)]
    pub fn set_touch(&mut self, touch: bool) {
        self.send(Input::Touch(touch));
    }

    /// Says whether the window is narrow. The style sheets then show the keypad even to a player who has
    /// keys, so `paint()` must make room for it.
    #[wasm_bindgen(js_name = setNarrow)]
    pub fn set_narrow(&mut self, narrow: bool) {
        self.is_narrow = narrow;
    }

    /// Goes to `"pairs"`, to `"baseball"`, or into the game with this code. Any game under way is kept.
    pub fn open(&mut self, place: &str) {
        let _language = self.app.language().activate();
        let start = match place {
            "pairs" => Ok(Start::Menu(GameKind::Pairs)),
            "baseball" => Ok(Start::Menu(GameKind::Baseball)),
            link => typing::link(link).map(Start::Code),
        };
        match start {
            Ok(start) => self.send(Input::Open(start)),
            Err(refusal) => self.notify(&refusal),
        }
    }

    /// Sets the width that `text()` wraps to: 80 columns at first, and 32 at least.
    pub fn resize(&mut self, columns: usize) {
        self.send(Input::Resize(columns));
    }

    /// The tag of the language that the screens are in.
    #[wasm_bindgen(getter)]
    pub fn language(&self) -> String {
        self.app.language().tag().into()
    }

    /// Changes to a language that has been loaded, without saving it as the player's choice.
    pub fn speak(&mut self, tag: &str) {
        self.send(Input::Language(Language::of_locale(tag).unwrap_or_default()));
    }

    /// The milliseconds until `tick()` is due, if it is.
    pub fn wait(&self) -> Option<u32> {
        let wait = self.app.deadline()?.saturating_sub(time::now());
        Some(wait.subsec_micros().div_ceil(1000) + 1000 * wait.as_secs() as u32)
    }

    /// Runs the clock up to the present.
    pub fn tick(&mut self) {
        self.send(Input::Tick);
    }

    /// Pauses a running clock and saves all there is to save, for when the page is hidden.
    pub fn hide(&mut self) {
        self.send(Input::Cover);
        self.send(Input::Leave);
    }

    /// Takes in what other tabs have saved, for when the page is shown again.
    pub fn show(&mut self) {
        self.send(Input::Look);
    }

    /// Merges the text of an exported file into the saved data, and says on the screen how that went.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, file: &str) {
        self.send(Input::Import(file));
    }

    /// The size in bytes past which a file is too large to be read for `importFile()`.
    #[wasm_bindgen(js_name = largestFile)]
    pub fn largest_file() -> usize {
        MAX_FILE_BYTES
    }

    /// Shows a message under the prompt.
    pub fn notify(&mut self, message: &str) {
        self.send(Input::Notice(message));
    }

    /// The screen as text.
    pub fn text(&self) -> String {
        self.app.view().text()
    }

    /// Whether a game is under way.
    #[wasm_bindgen(getter)]
    pub fn playing(&self) -> bool {
        self.app.is_playing()
    }

    /// Makes `pre` show the screen, for the style sheets of this project's own page to dress. It sets its `data-prompt` and its `data-keypad`, which is
    /// `none`, `text`, or else each digit's mark: `.` none, `x` crossed out, `m` marked. It has
    /// `data-masked` while the answer is a secret.
    pub fn paint(&mut self, pre: &Element) -> Result<(), JsValue> {
        let language = self.app.language();
        let _language = language.activate();
        let Some(showing) = self.app.showing() else { return Ok(()) };
        let painter = match self.painter.take().filter(|painter| painter.paints(pre, language)) {
            Some(painter) => painter,
            None => Painter::new(pre, language)?,
        };
        self.painter.insert(painter).paint(Markup::of(&showing, self.is_narrow).into_element())
    }

    /// The element to keep in sight, after `paint()`: the cursor, or the line of the latest move.
    pub fn anchor(&self) -> Option<Element> {
        self.painter.as_ref()?.anchor()
    }

    /// What a screen reader should say of all that happened since this was last called.
    #[wasm_bindgen(js_name = takeAnnouncement)]
    pub fn take_announcement(&mut self) -> String {
        self.app.take_announcement()
    }

    /// What the last input asks of the page: `["share", text]`, `["copy", text]`,
    /// `["download", json]`, `["upload"]`, or `[]` for nothing. Any other kind can be ignored.
    #[wasm_bindgen(js_name = takeEffect)]
    pub fn take_effect(&mut self) -> Vec<String> {
        match self.app.take_effect() {
            Some(Effect::Share(text)) => vec!["share".into(), text],
            Some(Effect::Copy(text)) => vec!["copy".into(), text],
            Some(Effect::Download(json)) => vec!["download".into(), json],
            Some(Effect::Upload) => vec!["upload".into()],
            Some(Effect::LoadLanguage(language)) => vec!["learn".into(), language.tag().into()],
            Some(Effect::ReadFile(_)) | None => Vec::new(),
        }
    }

    fn action_of(&self, element: &Element) -> Option<Action> {
        self.painter.as_ref()?.action_of(element)
    }

    fn send(&mut self, input: Input) {
        self.app.handle(input, time::now());
    }
}
