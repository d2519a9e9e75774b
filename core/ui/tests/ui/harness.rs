//! A player to drive the state machine with, and the names that most tests need.

pub(crate) use std::time::Duration;

use matchpair::terminal::window::Window;
use matchpair_core::baseball::{self, Lock};
use matchpair_core::{GameCode, GameRules, Link, pairs};
use proptest::test_runner::{Config, RngSeed};

pub(crate) use matchpair_ui::blocks::{Block, Keypad, Part, Role, Scene, Span};
pub(crate) use matchpair_ui::words::Language;
pub(crate) use matchpair_ui::*;

pub(crate) use crate::machine::{Machine, Operation, VERSION_1, document, march, with_version_1};

/// With the seed of 1, the first Classic deal begins `A F E D D A C B`, and a first secret is this.
pub(crate) const SECRET: &str = "184";

/// A screen, known by how a line of it starts and by its prompt.
#[derive(Clone, Copy)]
pub(crate) struct Screen(pub(crate) &'static str, pub(crate) &'static str);

pub(crate) const MAIN_MENU: Screen = Screen("*** Main Menu ***", "Option (1-5): ");
pub(crate) const SETTINGS: Screen = Screen("*** Settings ***", "Option (1-5): ");
pub(crate) const BASEBALL_MENU: Screen = Screen("| [3] Start Game", "Option (1-4): ");
pub(crate) const BOARD: Screen = Screen("Match Pair: ", "Row (1-");
pub(crate) const SCOREBOARD: Screen = Screen("Number Baseball: ", "Pitch (inning ");
pub(crate) const PAUSE: Screen = Screen("*** Paused ***", "Resume: ");
pub(crate) const RESUME_IT: Screen = Screen("*** Unfinished game ***", "Resume it? (y/n): ");
pub(crate) const WIN: Screen = Screen("You win", "Next: ");
pub(crate) const LOSS: Screen = Screen("You lose", "Next: ");

pub(crate) const fn report(heading: &'static str) -> Screen {
    Screen(heading, "Enter to go back: ")
}

impl Machine {
    /// A window, with a seed of 1 unless that is among what `adjust` changes.
    pub(crate) fn open(&self, front_end: FrontEnd, adjust: impl FnOnce(&mut Setup)) -> Player {
        let mut setup = Setup::new(front_end, 1, Box::new(self.clone()));
        setup.storage = Some(Box::new(self.clone()));
        adjust(&mut setup);
        Player { app: App::new(setup, Duration::ZERO), now: Duration::ZERO, window: None }
    }

    pub(crate) fn launch(&self, front_end: FrontEnd, seed: u64, start: Start) -> Player {
        self.open(front_end, |setup| (setup.seed, setup.start) = (seed, start))
    }

    pub(crate) fn speaking(&self, language: Language, front_end: FrontEnd) -> Player {
        self.open(front_end, |setup| setup.flags.language = Some(language))
    }

    pub(crate) fn player(&self, seed: u64) -> Player {
        self.launch(FrontEnd::FullScreen, seed, Start::Menu(GameKind::Pairs))
    }

    pub(crate) fn start(&self, start: Start) -> Player {
        self.launch(FrontEnd::FullScreen, 1, start)
    }

    pub(crate) fn play(&self, code: GameCode) -> Player {
        self.start(Start::Code(code.into()))
    }

    pub(crate) fn page(&self) -> Player {
        self.launch(browser(), 1, Start::Menu(GameKind::Pairs))
    }

    pub(crate) fn phone(&self) -> Player {
        let mut player = self.page();
        player.send(Input::Touch(true));
        player
    }

    pub(crate) fn plain(&self, start: Start) -> Player {
        self.launch(FrontEnd::Plain, 1, start)
    }

    /// A new window, at the screens of some bookmarks.
    pub(crate) fn reload(&self, bookmarks: &[String]) -> Player {
        let mut player = self.player(1);
        player.reopen(bookmarks);
        player
    }
}

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) now: Duration,
    /// The terminal, once it has been given a size.
    pub(crate) window: Option<Window>,
}

pub(crate) fn player() -> Player {
    Machine::new().player(1)
}

/// A machine whose player has had a timed game, so that a clock starts at once.
pub(crate) fn practised() -> Machine {
    let machine = Machine::new();
    machine.player(99).start_baseball().quit();
    machine
}

/// In a Classic game, before its first pick.
pub(crate) fn dealt() -> Player {
    let mut player = player();
    player.start_game();
    player
}

/// In a game of Number Baseball whose clock is running.
pub(crate) fn pitching() -> Player {
    let mut player = practised().player(1);
    player.start_baseball();
    player
}

pub(crate) fn plain() -> Player {
    Machine::new().plain(Start::Menu(GameKind::Pairs))
}

pub(crate) fn browser() -> FrontEnd {
    FrontEnd::Browser { address: "https://example.org/games/".into() }
}

impl Player {
    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        match &mut self.window {
            Some(window) => window.handle(&mut self.app, input, self.now),
            None => self.app.handle(input, self.now),
        }
        self
    }

    pub(crate) fn view(&self) -> View {
        self.window.as_ref().map_or_else(|| self.app.view(), |window| window.view(&self.app))
    }

    pub(crate) fn spans(&self) -> Vec<Span> {
        self.view().lines.into_iter().flat_map(|line| line.spans).collect()
    }

    pub(crate) fn scene(&self) -> Scene {
        self.app.showing().unwrap().scene
    }

    /// The figures that are there to be set large.
    pub(crate) fn figures(&self) -> Vec<String> {
        let large = |block| if let Block::Figures(large, _) = block { large } else { Vec::new() };
        self.scene().body.into_iter().flat_map(large).map(|figure| figure.text).collect()
    }

    /// Submits each of the lines, which are parted by `/`.
    pub(crate) fn enter(&mut self, lines: &str) -> &mut Self {
        for line in lines.split('/') {
            self.send(Input::Line(line.as_bytes()));
        }
        self
    }

    pub(crate) fn reopen(&mut self, bookmarks: &[String]) -> &mut Self {
        self.send(Input::Reopen(&bookmarks.join("\n")))
    }

    pub(crate) fn arrow(&mut self, direction: Direction, times: usize) -> &mut Self {
        (0..times).fold(self, |player, _| player.send(Input::Arrow(direction)))
    }

    /// Types the key of the menu entry or the offer that has this label.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        let spans = self.spans();
        let mut offers =
            spans.iter().filter_map(|span| span.text.strip_prefix('[')?.split_once("] "));
        let offer = offers.find(|offer| offer.1.starts_with(label));
        let key = offer.unwrap_or_else(|| panic!("no {label:?} in\n{}", self.text())).0;
        self.enter(if key == "Enter" || key == "Esc" { "" } else { key })
    }

    pub(crate) fn pick_preset(&mut self, preset: &str) -> &mut Self {
        self.choose("Settings").choose("Presets").choose(preset).choose("Return")
    }

    pub(crate) fn set(&mut self, setting: &str, value: &str) -> &mut Self {
        self.choose("Settings").choose(setting).enter(value).choose("Return")
    }

    /// From the Main Menu to Number Baseball's, with these entries of Select Difficulty chosen.
    pub(crate) fn baseball_with(&mut self, entries: &[&str]) -> &mut Self {
        self.enter("b").choose("Select Difficulty");
        entries.iter().fold(self, |player, entry| player.choose(entry)).choose("Done")
    }

    pub(crate) fn start_game(&mut self) -> &mut Self {
        self.choose("Start Game")
    }

    pub(crate) fn start_baseball(&mut self) -> &mut Self {
        self.enter("b").start_game()
    }

    pub(crate) fn feature(&mut self, label: &str) -> &mut Self {
        self.choose("Useful feature").choose(label)
    }

    pub(crate) fn quit(&mut self) -> &mut Self {
        self.enter("q/y")
    }

    pub(crate) fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, character| player.send(Input::Char(character)))
    }

    pub(crate) fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.send(Input::Tick)
    }

    /// Lets a moment pass with no tick.
    pub(crate) fn pause(&mut self, ms: u64) -> &mut Self {
        self.now += Duration::from_millis(ms);
        self
    }

    pub(crate) fn roles(&self, role: Role) -> Vec<String> {
        let spans = self.spans().into_iter();
        spans.filter(|span| span.role == role).map(|span| span.text).collect()
    }

    /// Gives the terminal this size. It has no colour, unless `in_colour` has made it.
    pub(crate) fn resize(&mut self, width: usize, height: usize) -> &mut Self {
        let window = self.window.get_or_insert_with(|| Window::new(false));
        window.resize(&mut self.app, width, height, self.now);
        self
    }

    pub(crate) fn in_colour(&mut self, width: usize, height: usize) -> &mut Self {
        self.window = Some(Window::new(true));
        self.resize(width, height)
    }

    /// Clicks the first span whose name or text starts with `label`.
    pub(crate) fn click(&mut self, label: &str, double: bool) -> &mut Self {
        let mut spans = self.spans();
        spans.retain(|span| span.action.is_some());
        let span =
            spans.iter().find(|span| span.name.as_ref().unwrap_or(&span.text).starts_with(label));
        let action = span.and_then(|span| span.action.clone());
        self.send(Input::Click { action: action.unwrap_or_else(|| panic!("no {label}")), double })
    }

    pub(crate) fn text(&self) -> String {
        self.view().text()
    }

    /// What is announced for just these lines.
    pub(crate) fn answer(&mut self, lines: &str) -> String {
        self.app.take_announcement();
        self.enter(lines).app.take_announcement()
    }

    pub(crate) fn is_showing(&self, Screen(start, prompt): Screen) -> bool {
        let view = self.view();
        view.prompt.starts_with(prompt)
            && view.text().lines().any(|line| line.trim_start().starts_with(start))
    }

    #[track_caller]
    pub(crate) fn is_at(&mut self, screen: Screen) -> &mut Self {
        assert!(self.is_showing(screen), "not at {:?}:\n{}", screen.0, self.text());
        self
    }

    /// Wrapping makes no difference to this.
    #[track_caller]
    pub(crate) fn sees(&mut self, expected: &str) -> &mut Self {
        let text = self.text();
        assert!(unwrapped(&text).contains(expected), "no {expected:?} in\n{text}");
        self
    }

    #[track_caller]
    pub(crate) fn sees_no(&mut self, unexpected: &str) -> &mut Self {
        let text = self.text();
        assert!(!unwrapped(&text).contains(unexpected), "{unexpected:?} in\n{text}");
        self
    }

    /// What stands beside today's puzzle that has this `name`, in a terminal.
    #[track_caller]
    pub(crate) fn today(&self, name: &str) -> String {
        let is_it = |span: &Span| span.text.starts_with("[D") && span.text.ends_with(name);
        let lines = self.view().lines;
        let row = lines.iter().map(|line| &line.spans).find(|line| line.iter().any(is_it)).unwrap();
        let details = row.iter().skip_while(|span| !is_it(span)).skip(1).map(|it| it.text.trim());
        Vec::from_iter(details.filter(|text| !text.is_empty())).join(", ")
    }

    #[track_caller]
    pub(crate) fn sees_today(&mut self, name: &str, expected: &str) -> &mut Self {
        assert_eq!(self.today(name), expected);
        self
    }

    /// Plays the game that is under way, from its start to a win.
    pub(crate) fn win(&mut self) -> &mut Self {
        self.enter(&winning_lines(self.app.game_under_way().unwrap()))
    }

    /// The code of the game on a result screen.
    pub(crate) fn code(&mut self) -> GameCode {
        let code = self.enter("s").shared_link().code;
        self.enter("");
        code
    }

    /// What is shown under Share.
    pub(crate) fn shared_link(&self) -> Link {
        let text = self.text();
        typing::link(text.lines().find_map(|line| line.strip_prefix("Game code: ")).unwrap())
            .unwrap()
    }
}

fn unwrapped(text: &str) -> String {
    text.replace('\n', " ")
}

/// The lines that win a game from its start.
pub(crate) fn winning_lines(code: GameCode) -> String {
    match code.rules {
        GameRules::Baseball(rules) => {
            let mut game = baseball::Game::new(rules, code.seed);
            game.quit();
            game.secret().unwrap().to_string()
        }
        GameRules::Lock(grade) => Lock::new(grade, code.seed).solution().to_string(),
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

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
