//! Where the player is in Solve a puzzle, and the keys that are on offer there.

use matchpair_core::baseball::{Clues, Guess, Length};

use crate::blocks::{Block, Line, Prominence, Role, Style, paragraphs};
use crate::parts::baseball::entered::Entered;
use crate::parts::baseball::innings;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer};
use crate::words::Words;

pub(super) const CHANGE: Key = Key::new("C", "change");
pub(super) const PASSED_OVER: Key = Key::new("L", "lines");
pub(super) const REMOVE: Key = Key::new("X", "remove");
pub(super) const TRY: Key = Key::new("T", "check");

/// A tap on a count of strikes or of balls sends one of these words, and then the count.
pub(super) const COUNTED: [&str; 2] = ["placed", "elsewhere"];

/// A longer list of the numbers that fit would be of no use to anyone.
const MOST_LISTED: usize = 1000;

pub(super) struct State {
    pub(super) entered: Entered,
    /// The texts that Undo goes back to, the latest last.
    pub(super) earlier: Vec<String>,
    /// Whether the latest change took a clue away, so that Undo should be in view.
    pub(super) has_lost_a_clue: bool,
    pub(super) task: Task,
    /// The strikes and the balls that have been tapped so far, for a pitch that waits for its score.
    pub(super) counts: [Option<u8>; 2],
    /// The blanks that a first pitch is offered.
    pub(super) blanks: Length,
    pub(super) paste_tip: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    Adding,
    /// The text field is open in place of the keypad, and what it sends is a paste.
    Pasting,
    /// The entry at this index is to be given another score. Other digits can be typed too.
    Changing(usize),
    /// The keypad is open, to give the entry at this index other digits.
    Retyping(usize),
    /// The player gives answers of their own. This is the latest.
    Trying(Option<Guess>),
}

impl State {
    pub(super) fn length(&self) -> Length {
        self.entered.length().unwrap_or(self.blanks)
    }

    pub(super) fn next_length(&self) -> Length {
        Length::of(self.blanks.count() + 1).unwrap_or_default()
    }

    /// The index of the last entry, if that is a pitch whose score is still to come.
    pub(super) fn awaited(&self) -> Option<usize> {
        let (last, earlier) = self.entered.entries().split_last()?;
        (last.lacks_score && last.pitch.is_some()).then_some(earlier.len())
    }

    /// The entry whose score is being asked for, by its index and its pitch.
    pub(super) fn scoring(&self) -> Option<(usize, Guess)> {
        let index = match self.task {
            Task::Changing(index) => index,
            Task::Adding => self.awaited()?,
            Task::Pasting | Task::Retyping(_) | Task::Trying(_) => return None,
        };
        Some((index, self.entered.entries()[index].pitch?))
    }

    /// A screen shows the keys that suit the moment. The plain console lists them all, once.
    pub(super) fn offers(&self) -> Vec<Offer<Self>> {
        let (entered, is_adding) = (&self.entered, self.task == Task::Adding);
        let is_blank = is_adding && entered.entries().is_empty();
        let chosen = match self.task {
            Task::Changing(index) | Task::Retyping(index) => Some(index),
            _ => self.awaited().or(entered.first_unread()).filter(|_| is_adding),
        };
        let is_listing = is_adding && !is_blank && self.awaited().is_none();

        let about_chosen = |command: fn(usize) -> Command<Self>| {
            chosen.map_or_else(|| Nav::Refuse(say!(puzzle_which_clue)).into(), command)
        };
        let back = match self.awaited() {
            _ if !is_adding => Self::beginning(Task::Adding),
            Some(half_made) => Self::removing(half_made),
            None => Nav::Back.into(),
        };
        let can_undo =
            !self.earlier.is_empty() && (is_blank || (is_listing && self.has_lost_a_clue));
        let digits = Key::new("D", "digits");
        let digits = if let Task::Changing(index) = self.task {
            Offer::new(digits, say!(key_other_digits), Self::beginning(Task::Retyping(index)))
                .with_prominence(Prominence::Shortcut)
        } else {
            let label = say!(key_length, digits = self.next_length().count());
            Offer::new(digits, label, Command::run(Self::lengthen))
                .with_prominence(Prominence::Shortcut)
                .shown_if(is_blank)
        };
        let help = || Route::Report(say!(puzzle_title), paragraphs(&say!(puzzle_help)));
        let help = Command::run(move |_, _| Nav::Open(help()));
        let new = Self::editing(|it, session| it.rewrite(String::new(), session));
        let change = about_chosen(|index| Self::beginning(Task::Changing(index)));
        let can_mend = is_listing && chosen.is_some();
        let can_answer = (is_listing && !can_mend) || matches!(self.task, Task::Trying(_));
        vec![
            Offer::new(Key::new("P", "paste"), say!(key_paste), Self::beginning(Task::Pasting))
                .with_prominence(Prominence::Shortcut)
                .shown_if(is_blank),
            digits,
            Offer::new(Key::new("N", "new"), say!(key_new), new)
                .spare_unless(is_listing && !can_undo),
            Offer::new(Key::new("U", "undo"), say!(key_undo), Self::editing(Self::undo))
                .spare_unless(can_undo),
            Offer::new(REMOVE, say!(key_remove), about_chosen(Self::removing))
                .spare_unless(chosen.is_some() && (is_listing || !is_adding)),
            Offer::new(TRY, say!(key_try), Self::beginning(Task::Trying(None)))
                .spare_unless(can_answer && is_adding),
            Offer::new(Key::HELP, say!(key_help), help).spare_unless(is_blank && !can_undo),
            Offer::new(Key::QUIT, say!(key_back), back),
            Offer::new(CHANGE, say!(key_change), change).spare_unless(can_mend).into_main(),
            self.answer_offer().spare_unless(can_answer),
            Offer::hidden(PASSED_OVER, Command::run(Self::show_passed_over)),
            // A puzzle that arrives a line at a time may have blank ones.
            Offer::hidden(Key::enter(""), Nav::Stay),
        ]
    }

    fn show_passed_over(&mut self, _: &mut Session) -> Nav {
        let lines = self.entered.reading.passed_over();
        let quoted = lines.iter().map(|line| Block::Text(Style::Quote, Line::text(line)));
        let title = say!(puzzle_lines_passed_over, count = lines.len());
        Nav::Open(Route::Report(title, quoted.collect()))
    }

    fn answer_offer(&self) -> Offer<Self> {
        let key = Key::new("E", "explain");
        let offer = |label, nav: Nav| Offer::new(key, label, nav);
        let refusal = match self.entered.answer() {
            Some(clues) if clues.candidates().len() == 1 => {
                return offer(say!(key_explain), Nav::Open(Route::Explanation(clues.clone())))
                    .into_main();
            }
            Some(clues) => {
                // The offers are made at every key, so the list waits until it is asked for.
                let clues = clues.clone();
                let list = Command::run(move |_, _| Nav::Open(numbers_that_fit(&clues)));
                return Offer::new(key, say!(key_list_them), list);
            }
            None if self.entered.first_unread().is_some() => say!(puzzle_not_all_read),
            None if self.entered.clues.is_empty() => say!(no_clues_yet),
            None => say!(puzzle_cannot_be_explained),
        };
        offer(say!(key_explain), Nav::Refuse(refusal))
    }
}

fn numbers_that_fit(clues: &Clues) -> Route {
    let count = clues.candidates().len();
    let mut numbers = Vec::from_iter(clues.candidates().iter().take(MOST_LISTED).map(Words::words));
    numbers.extend((count > MOST_LISTED).then(|| "...".into()));
    let blocks =
        vec![Block::text(say!(puzzle_needs_more)), Block::new(Role::Number, numbers.join(" "))];
    Route::Report(say!(puzzle_fits, count), innings::above(clues, blocks))
}
