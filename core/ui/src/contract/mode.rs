//! The description of a mode, which is a way to play: solo Match Pair, the ladder, a duel and so on.
//!
//! The shared screens and the saved data never ask which mode they have. Whatever they need to do
//! differently for one is a field or a method here, so a new mode only has to fill these in.

use std::iter::successors;
use std::ops::RangeInclusive;
use std::rc::Rc;

use matchpair_core::{Date, Seed};

use super::game::Game;
use super::help::Help;
use crate::blocks::{Role, Span};
use crate::host::GameKind;
use crate::model::{Attempt, Deal, End, Record, Records, Settings, Variant};
use crate::typing::Key;

pub(crate) struct Mode {
    /// The game at whose menu it is offered.
    pub(crate) game: GameKind,
    pub(crate) saved_as: SavedAs,
    /// Gives the rules that a variant stands for, or `None` if the mode has no such rules. This is
    /// also how a code or a saved game is checked.
    pub(crate) rulebook: fn(Variant) -> Option<Box<dyn Rulebook>>,
    pub(crate) entrance: Entrance,
    /// `None` if the mode has no daily puzzle.
    pub(crate) daily: Option<Daily>,
    pub(crate) results: Results,
}

/// What tells a mode's games from all others in codes and in saved data. These are part of the
/// formats, so once released they can never change.
pub(crate) struct SavedAs {
    /// The first character of its codes. Modes that deal the same boards or secrets share a letter.
    pub(crate) letter: char,
    /// The values of `kind` that its games are saved with, which tell apart the modes that share a
    /// letter. A code on its own opens the mode whose kind is [`SOLO`](crate::model::SOLO).
    pub(crate) kinds: &'static [&'static str],
    /// The mode's own word in the names of its documents, such as `pairs` in `last-pairs`.
    pub(crate) keyword: &'static str,
    /// Added to the code to name an unfinished game's document, so that two modes with the same
    /// code do not overwrite each other.
    pub(crate) suffix: &'static str,
}

/// How a player gets to a mode from its game's menu. Each game has exactly one mode that Start Game
/// plays, and one for practice.
pub(crate) enum Entrance {
    /// By Start Game, with the rules of the settings.
    StartGame,
    /// By a key for the game's short exercises: the ladder, or the locks.
    Practice(MenuLink),
    /// By any other key.
    Other(MenuLink),
}

/// What is done with a finished game.
pub(crate) struct Results {
    pub(crate) counting: Counting,
    /// What the result screen offers beside a rematch, in the order that a menu lists them.
    pub(crate) actions: &'static [ResultAction],
    /// Suggests what to play next. It is asked after every mode of the same game, so that the
    /// ladder can be suggested after a win at Classic too.
    pub(crate) suggestion: Option<fn(&Attempt, ReadRecords) -> Option<Suggestion>>,
}

pub(crate) enum Counting {
    /// A game for one, which counts in the statistics. It has no scoring if all wins are equal.
    Alone(Option<Scoring>),
    /// A match, which counts in a tally against its opponent instead, and whose rematch the other
    /// side starts. The function words the tally, once there is one.
    Match(fn(Variant, &Records) -> Option<String>),
}

/// A way to read every record. That is slow, so it is left to a mode that needs them.
pub(crate) type ReadRecords<'a> = &'a mut dyn FnMut() -> Rc<Records>;

/// What a mode has to say on a result screen about what to play next.
pub(crate) struct Suggestion {
    pub(crate) remark: String,
    /// The game to offer. With `None`, the result offers the mode's own menu.
    pub(crate) next: Option<Variant>,
    /// If this game moved the player down to `next`, the sentence that says why.
    pub(crate) demotion: Option<String>,
}

impl Mode {
    /// The mode's key at its game's menu. The mode that Start Game plays has none.
    pub(crate) fn link(&self) -> Option<&MenuLink> {
        match &self.entrance {
            Entrance::StartGame => None,
            Entrance::Practice(link) | Entrance::Other(link) => Some(link),
        }
    }

    pub(crate) fn is_main(&self) -> bool {
        matches!(self.entrance, Entrance::StartGame)
    }

    pub(crate) fn is_practice(&self) -> bool {
        matches!(self.entrance, Entrance::Practice(_))
    }

    pub(crate) fn is_match(&self) -> bool {
        matches!(self.results.counting, Counting::Match(_))
    }

    pub(crate) fn offers(&self, action: ResultAction) -> bool {
        self.results.actions.contains(&action)
    }

    /// Whether its games have a review or an explanation.
    pub(crate) fn looks_back(&self) -> bool {
        self.offers(ResultAction::Review) || self.offers(ResultAction::Explanation)
    }

    pub(crate) fn scoring(&self) -> Option<&Scoring> {
        match &self.results.counting {
            Counting::Alone(scoring) => scoring.as_ref(),
            Counting::Match(_) => None,
        }
    }

    /// What this mode has to say after a finished `attempt`, which may be of another mode.
    pub(crate) fn suggest(&self, attempt: &Attempt, records: ReadRecords) -> Option<Suggestion> {
        self.results.suggestion?(attempt, records)
    }

    pub(crate) fn deal_of_day(&self, date: Date) -> Deal {
        (self.daily.as_ref().expect("only a mode with a daily puzzle offers one").deal)(date)
    }

    /// The day whose puzzle `deal` is. A seed cannot be turned back into its date, so the days within
    /// a year of `today` are tried.
    pub(crate) fn day_of(&self, deal: Deal, today: Date) -> Option<Date> {
        const YEAR: usize = 366;
        let daily = self.daily.as_ref()?;
        let earlier = successors(Some(today), |date| date.previous()).take(YEAR);
        let later = successors(today.next(), |date| date.next()).take(YEAR);
        earlier.chain(later).find(|&date| (daily.deal)(date) == deal)
    }

    pub(crate) fn has(&self, variant: Variant) -> bool {
        self.saved_as.letter == variant.rules.letter()
            && self.saved_as.kinds.contains(&variant.kind)
    }
}

/// One variant of a mode, and all that follows from its rules before a deal.
pub(crate) trait Rulebook {
    /// The preset, level or opponent, as players know it.
    fn name(&self) -> String;
    fn deal(&self, seed: Seed, opponent_starts: bool) -> Box<dyn Game>;
    fn help(&self) -> Help;
    /// The scores that are possible in a game with this `end`. `None` if the game cannot end in
    /// that way.
    fn scores(&self, end: End) -> Option<RangeInclusive<usize>>;

    /// How many of the first moves only set a game up, as the two secrets of a duel do. A game that
    /// is left before any more is not counted.
    fn setup_moves(&self) -> usize {
        0
    }
    /// Whether seeing the deal is enough to have begun, as it is with a lock. Such a game is always
    /// resumed, so that a hard one cannot be skipped for free.
    fn is_begun_by_dealing(&self) -> bool {
        false
    }
    /// How far a game has got after so many `moves`, in words for a menu.
    fn progress(&self, moves: usize) -> String {
        say!(progress, moves)
    }
    /// The headline of a result, such as `You win!`.
    fn headline(&self, end: End) -> Span {
        win_or_loss(end)
    }
    /// These rules with no clock. They are offered after a loss on time, and the statistics count timed
    /// games under them.
    fn without_clock(&self) -> Option<Variant> {
        None
    }
    /// Whether a game's secret can be one that a friend chose.
    fn can_be_chosen(&self) -> bool {
        false
    }
    /// What the coach can say of a player from their `games` under these rules, which are oldest first:
    /// how they do against perfect play, and a habit.
    fn assess(&self, _games: &[&Record]) -> Vec<String> {
        Vec::new()
    }
    /// Whether a game went on long enough for the skill in its record to mean much.
    fn is_judged(&self, _record: &Record) -> bool {
        true
    }
}

pub(crate) fn win_or_loss(end: End) -> Span {
    match end {
        End::Won => Span::new(Role::Good, say!(you_win)),
        End::Draw => Span::new(Role::Strong, say!(a_draw)),
        End::Lost | End::Time | End::Quit => Span::new(Role::Bad, say!(you_lose)),
    }
}

/// A key at the game's menu, which opens a menu of the mode's own.
pub(crate) struct MenuLink {
    pub(crate) key: Key,
    pub(crate) label: fn() -> String,
    pub(crate) teaser: fn() -> String,
    pub(crate) lobby: fn(Settings, &Records) -> Lobby,
}

/// The contents of the menu that a [`MenuLink`] opens.
pub(crate) struct Lobby {
    pub(crate) intro: String,
    pub(crate) choices: Vec<Choice>,
    /// A choice that has a letter in place of a number. The numbers of a menu never change, and
    /// Return has the last, so a new choice cannot have one.
    pub(crate) lettered: Option<(Key, Choice)>,
    /// What the records suggest playing next, and why.
    pub(crate) suggested: Option<(Variant, String)>,
    /// The variant whose instructions the menu's Help key shows.
    pub(crate) explained: Variant,
}

pub(crate) struct Choice {
    pub(crate) label: String,
    pub(crate) detail: String,
    /// A word that can be typed in place of its number.
    pub(crate) word: Option<&'static str>,
    pub(crate) target: Target,
    /// Whether to show that the player has won it.
    pub(crate) is_won: bool,
}

impl Choice {
    pub(crate) fn new(label: String, detail: String, target: Target) -> Self {
        Self { label, detail, word: None, target, is_won: false }
    }
}

/// Where a choice leads: to a game, or to a screen that deals none.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Play(Variant),
    Challenge,
    Helper,
    Puzzle,
}

/// One puzzle a day, the same for everyone.
pub(crate) struct Daily {
    pub(crate) name: fn() -> String,
    /// A name that is short enough for three puzzles to stand side by side.
    pub(crate) short_name: fn() -> String,
    pub(crate) deal: fn(Date) -> Deal,
    /// The key for today's puzzle, at either game's menu.
    pub(crate) today_key: Key,
    /// The key for yesterday's puzzle at either game's menu, while a streak depends on it.
    pub(crate) yesterday_key: Key,
    /// The key that turns the calendar to this puzzle.
    pub(crate) key: Key,
    /// The key for today's puzzle at the menu of daily puzzles. It is `None` for the first two
    /// puzzles, which have numbers there. The numbers of a menu never change, so any other needs a
    /// letter.
    pub(crate) menu_key: Option<Key>,
    /// The key for yesterday's puzzle at the menu of daily puzzles.
    pub(crate) overdue_key: Key,
}

/// The words for a mode's score, such as misses or innings. A lower score is better.
pub(crate) struct Scoring {
    pub(crate) heading: fn() -> String,
    pub(crate) in_words: fn(usize) -> String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ResultAction {
    Review,
    /// A review that tells how the puzzle is solved.
    Explanation,
    Share,
    Statistics,
}

impl ResultAction {
    /// The actions after a game for one player that has moves to review.
    pub(crate) const USUAL: &[Self] = &[Self::Review, Self::Statistics, Self::Share];
}
