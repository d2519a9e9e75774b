use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use matchpair_core::{Date, GameCode, GameRules, baseball, pairs};
use matchpair_ui::*;

/// With the seed of 1, the first Classic deal begins `A F E D D A C B`, and a first secret is this.
pub(crate) const SECRET: &str = "184";

/// Storage and a calendar, which several players can share.
#[derive(Clone)]
pub(crate) struct Machine {
    pub(crate) files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Writes and removals fail once this reaches zero.
    pub(crate) changes_left: Rc<Cell<usize>>,
    /// The most documents that fit.
    pub(crate) room: Rc<Cell<usize>>,
    /// The bytes read so far.
    pub(crate) reads: Rc<Cell<usize>>,
    pub(crate) today: Rc<Cell<Date>>,
    ms: Rc<Cell<u64>>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self {
            files: Rc::default(),
            changes_left: Rc::new(Cell::new(usize::MAX)),
            room: Rc::new(Cell::new(usize::MAX)),
            reads: Rc::default(),
            today: Rc::new(Cell::new(Date::new(2027, 3, 15).unwrap())),
            ms: Rc::new(Cell::new(1_805_000_000_000)),
        }
    }

    pub(crate) fn launch(&self, front_end: FrontEnd, seed: u64, start: Start) -> Player {
        let mut setup = Setup::new(front_end, seed, Box::new(self.clone()));
        setup.storage = Some(Box::new(self.clone()));
        setup.start = start;
        Player { app: App::new(setup, Duration::ZERO), now: Duration::ZERO }
    }

    pub(crate) fn player(&self, seed: u64) -> Player {
        self.launch(FrontEnd::FullScreen, seed, Start::Menu(GameKind::Pairs))
    }

    pub(crate) fn start(&self, start: Start) -> Player {
        self.launch(FrontEnd::FullScreen, 1, start)
    }

    pub(crate) fn export(&self) -> String {
        export(Box::new(self.clone())).result.unwrap()
    }

    pub(crate) fn import(&self, file: impl AsRef<[u8]>) -> Result<String, String> {
        import(Box::new(self.clone()), file.as_ref()).result
    }

    pub(crate) fn records(&self) -> Vec<serde_json::Value> {
        let json: serde_json::Value = serde_json::from_str(&self.export()).unwrap();
        json["records"].as_array().cloned().unwrap_or_default()
    }

    pub(crate) fn snapshot(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.borrow().clone()
    }

    fn change(&self) -> Result<(), String> {
        let left = self.changes_left.get().checked_sub(1);
        self.changes_left.set(left.ok_or("the disk is full")?);
        Ok(())
    }
}

impl Calendar for Machine {
    fn unix_ms(&self) -> u64 {
        self.ms.replace(self.ms.get() + 1000)
    }

    fn today(&self) -> Date {
        self.today.get()
    }
}

impl Storage for Machine {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let file = self.files.borrow().get(name).cloned();
        self.reads.set(self.reads.get() + file.as_ref().map_or(0, Vec::len));
        Ok(file)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        if self.files.borrow().len() >= self.room.get() {
            return Err("the disk is full".into());
        }
        self.change().map(|()| drop(self.files.borrow_mut().insert(name.into(), text.into())))
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.change().map(|()| drop(self.files.borrow_mut().remove(name)))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        Ok(self.files.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        let (mut files, place) = (self.files.borrow_mut(), format!("damaged/{name}"));
        let bytes = files.remove(name).unwrap();
        files.insert(place.clone(), bytes);
        Ok(place)
    }
}

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) now: Duration,
}

pub(crate) fn player() -> Player {
    Machine::new().player(1)
}

pub(crate) fn plain() -> Player {
    Machine::new().launch(FrontEnd::Plain, 1, Start::Menu(GameKind::Pairs))
}

pub(crate) fn browser() -> FrontEnd {
    FrontEnd::Browser { address: "https://example.org/games/".into() }
}

impl Player {
    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        self
    }

    /// Submits each of the lines, which are parted by `/`.
    pub(crate) fn enter(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('/') {
            self.send(Input::Line(line.as_bytes()));
        }
        self
    }

    pub(crate) fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, character| player.send(Input::Char(character)))
    }

    pub(crate) fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.send(Input::Tick)
    }

    pub(crate) fn resize(&mut self, width: usize, height: usize) -> &mut Self {
        self.send(Input::Resize { width, height: Some(height) })
    }

    /// Clicks the first span whose name or text starts with `label`.
    pub(crate) fn click(&mut self, label: &str, double: bool) -> &mut Self {
        let spans = self.app.view().lines.concat();
        let span =
            spans.iter().find(|span| span.name.as_ref().unwrap_or(&span.text).starts_with(label));
        let action = span.and_then(|span| span.action.clone());
        self.send(Input::Click { action: action.unwrap_or_else(|| panic!("no {label}")), double })
    }

    pub(crate) fn text(&self) -> String {
        self.app.view().text()
    }

    /// What is announced for just these lines.
    pub(crate) fn answer(&mut self, lines: &str) -> String {
        self.app.take_announcement();
        self.enter(lines).app.take_announcement()
    }

    /// Wrapping makes no difference to this.
    #[track_caller]
    pub(crate) fn sees(&mut self, expected: &str) -> &mut Self {
        let text = self.text();
        assert!(text.replace('\n', " ").contains(expected), "no {expected:?} in\n{text}");
        self
    }

    #[track_caller]
    pub(crate) fn sees_no(&mut self, unexpected: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.replace('\n', " ").contains(unexpected), "{unexpected:?} in\n{text}");
        self
    }

    /// The code on a result screen.
    pub(crate) fn code(&self) -> GameCode {
        self.text()
            .lines()
            .find_map(|line| line.strip_prefix("Game code: "))
            .unwrap()
            .parse()
            .unwrap()
    }
}

/// The lines that win a game from its start.
pub(crate) fn winning_lines(code: GameCode) -> String {
    match code.rules {
        GameRules::Baseball(rules) => {
            let mut game = baseball::Game::new(rules, code.seed);
            game.quit();
            game.secret().unwrap().to_string()
        }
        GameRules::Pairs(rules) => {
            let (mut game, mut lines) = (pairs::Game::new(rules, code.seed), Vec::new());
            while let Some(pos) = game.hint().map(pairs::Hint::piece) {
                game.flip(pos).unwrap();
                lines.push(format!("{} {}", pos.row, pos.column));
            }
            lines.join("/")
        }
    }
}

/// The code of the first game that the seed of 1 deals under these rules.
pub(crate) fn first_code(rules: pairs::Rules) -> GameCode {
    GameCode { rules: GameRules::Pairs(rules), seed: matchpair_core::Seeds::new(1).draw() }
}
