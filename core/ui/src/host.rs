//! What a host gives the state machine, and what it is asked to do.

use std::time::Duration;

use matchpair_core::baseball::{self, LockGrade};
use matchpair_core::pairs::{self, Rung};
use matchpair_core::{Date, Link};

use crate::action::Action;
use crate::blocks::Line;
use crate::words::{Language, Words};

/// Larger files are refused.
pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;
/// Longer lines are refused.
pub const MAX_LINE_BYTES: usize = 4096;

/// Longer pastes are refused, except that of an export.
pub const MAX_PASTE_BYTES: usize = 64 * 1024;

/// The kind of host, which decides what is announced and what can be offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// Prints announcements and reads lines.
    Plain,
    /// Paints views in a terminal.
    FullScreen,
    /// Paints views in a page, and reads announcements to a screen reader.
    Browser {
        /// The page's address, to which `#` and a game code can be added. Empty if it has none
        /// that a friend could open.
        address: String,
    },
}

/// What a host can do. A screen may ask for an ability, but never which host it has.
pub(crate) struct Abilities {
    /// The host shows a page and can change it. The plain console prints instead, and cannot take
    /// anything back.
    pub(crate) repaints: bool,
    /// A question takes no answer but `y` and `n`, as at a classic prompt.
    pub(crate) takes_only_yes_or_no: bool,
    /// The host has a file chooser for [`Effect::Upload`]. Any other obeys [`Effect::ReadFile`].
    pub(crate) chooses_files: bool,
    /// About how many bytes its storage holds, if that is less than a file may have.
    pub(crate) most_stored: Option<usize>,
    pub(crate) can_exit: bool,
    /// The host obeys [`Effect::Share`], and shows emoji. Any that repaints obeys [`Effect::Copy`].
    pub(crate) shares: bool,
    /// Pasting differs from one Windows console to another, so the player is told a way that works.
    pastes_by_right_click: bool,
    /// The address that a link to a game begins with, if the host has one.
    pub(crate) address: Option<String>,
}

impl Abilities {
    /// How to paste, for a screen that asks for that. Empty if it goes without saying.
    pub(crate) fn paste_tip(&self) -> String {
        if self.pastes_by_right_click { say!(code_paste_tip) } else { String::new() }
    }

    pub(crate) fn of(front_end: FrontEnd) -> Self {
        let console = Self {
            repaints: true,
            takes_only_yes_or_no: false,
            chooses_files: false,
            most_stored: None,
            can_exit: true,
            shares: false,
            pastes_by_right_click: cfg!(windows),
            address: None,
        };
        match front_end {
            FrontEnd::Plain => Self { repaints: false, takes_only_yes_or_no: true, ..console },
            FrontEnd::FullScreen => console,
            FrontEnd::Browser { address } => Self {
                chooses_files: true,
                most_stored: Some(5_000_000),
                can_exit: false,
                shares: true,
                pastes_by_right_click: false,
                address: Some(address).filter(|address| !address.is_empty()),
                ..console
            },
        }
    }
}

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Match Pair.
    Pairs,
    /// Number Baseball.
    Baseball,
}

impl GameKind {
    pub(crate) const ALL: [Self; 2] = [Self::Pairs, Self::Baseball];
}

impl Words for GameKind {
    fn words(&self) -> String {
        match self {
            Self::Pairs => say!(pairs_name),
            Self::Baseball => say!(baseball_name),
        }
    }
}

/// Who a match is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another person at the same device.
    Friend,
    /// The computer at its weakest.
    Novice,
    /// The computer, playing sensibly.
    Regular,
    /// The computer at its best.
    Perfect,
}

impl Opponent {
    pub(crate) const ALL: [Self; 4] = [Self::Friend, Self::Novice, Self::Regular, Self::Perfect];

    /// How it is typed and saved.
    pub(crate) const fn keyword(self) -> &'static str {
        ["friend", "novice", "regular", "perfect"][self as usize]
    }

    pub(crate) fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.keyword() == keyword)
    }
}

impl Words for Opponent {
    fn words(&self) -> String {
        match self {
            Self::Friend => say!(opponent_friend),
            Self::Novice => say!(opponent_novice),
            Self::Regular => say!(opponent_regular),
            Self::Perfect => say!(opponent_perfect),
        }
    }
}

/// One of the three puzzles of each day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyKind {
    /// Match Pair.
    Pairs,
    /// Number Baseball.
    Baseball,
    /// A lock.
    Lock,
}

/// Where a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// At a game's menu.
    Menu(GameKind),
    /// At the menu of the game that was played last.
    LastPlayed,
    /// In the daily puzzle of a date, or else of today.
    Daily(DailyKind, Option<Date>),
    /// Where a game code or a friend's link leads. An unfinished game with that code is resumed.
    Code(Link),
    /// In a match.
    Versus(GameKind, Opponent),
    /// On a rung of the ladder, or else on the player's own.
    Ladder(Option<Rung>),
    /// In a lock of this grade.
    Lock(LockGrade),
    /// In Guess my number.
    Helper {
        /// Whether the digits are 1 to 9.
        no_zero: bool,
    },
}

/// Rules that hold for one run, over the saved settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleFlags {
    /// Match Pair's board.
    pub size: Option<pairs::Size>,
    /// Match Pair's trials.
    pub trials: Option<pairs::Trials>,
    /// Match Pair's letters.
    pub letters: Option<pairs::Letters>,
    /// Number Baseball's level.
    pub level: Option<baseball::Level>,
    /// Number Baseball's digits.
    pub digits: Option<baseball::Digits>,
    /// Number Baseball's clock.
    pub clock: Option<baseball::Clock>,
    /// Whether Number Baseball uses only the digits 1 to 9.
    pub no_zero: Option<bool>,
    /// The language. It is not a rule of a game, but it is set and saved in the same way.
    pub language: Option<Language>,
}

impl RuleFlags {
    /// These flags, without those that `other` also sets.
    pub(crate) fn without(self, other: Self) -> Self {
        Self {
            size: self.size.filter(|_| other.size.is_none()),
            trials: self.trials.filter(|_| other.trials.is_none()),
            letters: self.letters.filter(|_| other.letters.is_none()),
            level: self.level.filter(|_| other.level.is_none()),
            digits: self.digits.filter(|_| other.digits.is_none()),
            clock: self.clock.filter(|_| other.clock.is_none()),
            no_zero: self.no_zero.filter(|_| other.no_zero.is_none()),
            language: self.language.filter(|_| other.language.is_none()),
        }
    }
}

/// The host's wall clock. It is asked only when needed, as finding the time zone is slow.
pub trait Calendar {
    /// Milliseconds since 1970 began, in UTC.
    fn unix_ms(&self) -> u64;
    /// The date where the player is.
    fn today(&self) -> Date;
    /// The date that it was where the player is, at some earlier `unix_ms`. Unless a host knows better,
    /// days are counted as they are in UTC.
    fn date_of(&self, unix_ms: u64) -> Date {
        const DAY_MS: u64 = 86_400_000;
        let days_ago = (self.unix_ms() / DAY_MS).saturating_sub(unix_ms / DAY_MS);
        (0..days_ago).try_fold(self.today(), |date, _| date.previous()).unwrap_or(Date::EPOCH)
    }
    /// How long it is until today's date changes. With `None`, a screen that is left on view past
    /// midnight shows the new day only at the next input.
    fn until_tomorrow(&self) -> Option<Duration> {
        None
    }
}

/// Named documents, which other consoles or tabs may be changing too. A name is `name` or
/// `folder/name`, and is safe to use as a path. An error is a reason to show the player.
pub trait Storage {
    /// `None` if there is no such document. May stop after [`crate::MAX_FILE_BYTES`] + 1 bytes.
    fn read(&self, name: &str) -> Result<Option<String>, String>;
    /// Replaces the document whole, or not at all.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;
    /// Succeeds if the document is already gone.
    fn remove(&self, name: &str) -> Result<(), String>;
    /// The names, with the folder, of the documents in `folder`.
    fn list(&self, folder: &str) -> Result<Vec<String>, String>;
    /// Moves a document to an unused name that `list` leaves out, and says where.
    fn set_aside(&self, name: &str) -> Result<String, String>;
    /// Called once an input has been dealt with. Storage that can be locked should take its lock at
    /// its first use and hold it until then, so that no other window writes between a read and the
    /// write that depends on it.
    fn release(&self) {}
}

/// How to start an [`App`](crate::App).
pub struct Setup {
    /// The kind of host.
    pub front_end: FrontEnd,
    /// Decides the run's deals: fresh entropy, or the player's seed.
    pub seed: u64,
    /// The host's wall clock.
    pub calendar: Box<dyn Calendar>,
    /// `None` keeps everything in memory.
    pub storage: Option<Box<dyn Storage>>,
    /// The first screen.
    pub start: Start,
    /// Rules for this run only.
    pub flags: RuleFlags,
    /// The language to use if neither the flags nor the saved settings name one. With `None` the
    /// saved language is ignored too, as it must be where a script reads the prompts.
    pub system_language: Option<Language>,
    /// Whether the terminal lacks the characters of the other languages.
    pub draws_only_english: bool,
}

impl Setup {
    /// A run that starts at the Main Menu and saves nothing.
    pub fn new(front_end: FrontEnd, seed: u64, calendar: Box<dyn Calendar>) -> Self {
        let (start, flags) = (Start::Menu(GameKind::Pairs), RuleFlags::default());
        Self {
            front_end,
            seed,
            calendar,
            storage: None,
            start,
            flags,
            system_language: None,
            draws_only_english: false,
        }
    }
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the top.
    Up,
    /// Towards the bottom.
    Down,
    /// Towards the start of the line.
    Left,
    /// Towards the end of the line.
    Right,
}

/// The lines of a screen in which the cursor can move, as a host has laid them out.
#[derive(Debug, PartialEq, Eq)]
pub struct Controls {
    /// If these have anything to choose, the cursor keeps to them.
    pub body: Vec<Line>,
    /// The notes, and any answers to choose from.
    pub notes: Vec<Line>,
    /// The row of keys.
    pub keys: Vec<Line>,
}

/// What the player meant, or what happened to the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// A whole line. A host may cut it after [`crate::typing::MAX_LINE_BYTES`] + 1 bytes.
    Line(&'a [u8]),
    /// One more character of the line being typed.
    Char(char),
    /// A digit from a keypad on the screen. It does nothing once the number has all its places.
    Digit(char),
    /// The whole of the line being typed, from a text field.
    Typed(&'a str),
    /// Text that was pasted. It never runs a command or makes a move: it goes to a screen that asks
    /// for several lines, or else joins the line being typed. A host may cut it once it is longer
    /// than [`crate::MAX_PASTE_BYTES`].
    Paste(&'a str),
    /// Erases the last character typed.
    Backspace,
    /// Submits the line being typed, or else what the cursor is on, or else what is lit.
    Enter,
    /// Clears the line being typed, or goes back.
    Escape,
    /// Moves the cursor through the [view](crate::App::view).
    Arrow(Direction),
    /// Moves the cursor through the host's own layout.
    ArrowAmong(Direction, &'a Controls),
    /// Scrolls down by this many lines, or up if negative, but by no more than a page. It is for a
    /// terminal's layout to obey, as the state machine has nothing to scroll.
    Scroll(isize),
    /// A function key, by its number.
    Function(u8),
    /// A click or a tap on a span.
    Click {
        /// The span's action.
        action: Action,
        /// Whether it is the second half of a double click.
        double: bool,
    },
    /// The width, in columns, that [`App::view`](crate::App::view) wraps its text to.
    Resize(usize),
    /// Whether the player has a touch screen and no keys, so that advice can fit.
    Touch(bool),

    /// The run's language has arrived after its start.
    Language(Language),
    /// Goes up one screen, unless this is the first. A game is kept.
    Back,
    /// Puts the cursor on a span, as when the host's own focus has moved there.
    Point(Action),
    /// The time given by [`App::deadline`](crate::App::deadline) has come.
    Tick,
    /// The player can no longer see the screen, so a running clock is paused, and the computer
    /// waits for [`Input::Look`] or the next input.
    Cover,
    /// The player is looking again, after perhaps playing in another window.
    Look,
    /// The host is closing. Nothing is lost, and no loss is counted.
    Leave,
    /// Leaves the current screen, keeping any game, and goes elsewhere.
    Open(Start),
    /// Opens the screens of some [bookmarks](crate::App::bookmarks), which are one to a line, in
    /// place of those that are open. Any game is kept.
    Reopen(&'a str),
    /// The text of the file that the player chose after [`Effect::Upload`].
    Import(&'a str),
    /// A sentence from the host for the player, such as whether copying worked.
    Notice(&'a str),
}

/// Something that the host is asked to do. A console is asked only for `Download`, `ReadFile` and `Copy`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Offer this text to the share sheet or the clipboard.
    Share(String),
    /// Put this text on the clipboard.
    Copy(String),
    /// Save this JSON as a file.
    Download(String),
    /// Ask for a file, and pass it to [`Input::Import`].
    Upload,
    /// Read the file at this path, as the player typed it, and pass it to [`Input::Import`].
    ReadFile(String),
    /// Fetch the catalogue of this language, and then submit its tag.
    LoadLanguage(Language),
}
