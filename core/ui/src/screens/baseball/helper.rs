//! Guess my number: the coach pitches and the player scores. It also helps with a game on paper.

use matchpair_core::baseball::{Clue, ClueError, Clues, Digits, Guess, Rules, Score};
use matchpair_core::solver;

use crate::games::baseball::advice;
use crate::games::baseball::lesson::scores_explained;
use crate::games::baseball::scoreboard::Scoreboard;
use crate::host::Start;
use crate::kit::offer::{
    Offer, {self},
};
use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::key::Key;
use crate::typing::{
    answers, {self},
};
use crate::view::keypad::Keypad;
use crate::view::line::{Line, Part, Shown};
use crate::view::page::Page;
use crate::view::prose::prose;
use crate::view::span::{Role, Span};
use crate::words::phrases::{count, list};

/// As many as the longest game has.
const MOST_INNINGS: usize = 21;

pub(crate) struct Helper {
    rules: Rules,
    no_zero: bool,
    clues: Clues,
    /// What is to be scored next: the coach's pitch, or the player's own.
    pitch: Guess,
}

type Command = fn(&mut Helper) -> Result<Nav, String>;

impl Helper {
    pub(crate) fn new(rules: Rules, no_zero: bool) -> Self {
        let clues =
            if no_zero { Clues::without_zero(rules.digits) } else { Clues::new(rules.digits) };
        Self { rules, no_zero, pitch: clues.candidates()[0], clues }
    }

    fn offers(&self) -> Vec<Offer<Command>> {
        let offer = |key, label, command: Command| Offer::new(key, label, command);
        let is_fresh = self.clues.list().is_empty();
        let zero = if self.no_zero {
            offer(Key::new("Z", "allow 0"), say!(key_allow_zero), Self::switch_zero)
        } else {
            offer(Key::new("Z", "no zero"), say!(key_no_zero), Self::switch_zero)
        };
        let mut offers = vec![
            offer(Key::new("U", "undo"), say!(key_undo), Self::undo).shown_if(!is_fresh),
            zero.shown_if(is_fresh),
            offer(Key::HELP, say!(key_help), |helper| {
                Ok(Nav::Open(Route::HelperHelp(helper.rules)))
            }),
            offer(Key::QUIT, say!(key_quit), |_| Ok(Nav::Back)),
        ];
        if self.clues.is_won() {
            offers.insert(
                0,
                offer(Key::new("A", "again"), say!(key_again), |helper| {
                    helper.retell(helper.no_zero, &[])
                }),
            );
            offers
                .push(offer(Key::enter("quit"), say!(key_quit), |_| Ok(Nav::Back)).shown_if(false));
        }
        offers
    }

    fn undo(&mut self) -> Result<Nav, String> {
        let (_, earlier) = self.clues.list().split_last().ok_or("There is nothing to undo.")?;
        self.retell(self.no_zero, &Vec::from(earlier))
    }

    fn switch_zero(&mut self) -> Result<Nav, String> {
        self.retell(!self.no_zero, &Vec::from(self.clues.list()))
    }

    /// Starts again from these clues, unless they cannot all hold.
    fn retell(&mut self, no_zero: bool, clues: &[Clue]) -> Result<Nav, String> {
        let mut helper = Self::new(self.rules, no_zero);
        for &clue in clues {
            helper.clues.push(clue).map_err(|error| match error {
                ClueError::Contradiction(_) => {
                    let innings = helper.clues.conflict_with(clue).into_iter().chain([helper.clues.list().len()]);
                    let innings = list(innings.map(|index| index + 1));
                    format!("Innings {innings} cannot all be true. Check their scores: U undoes the last one taken.")
                }
                _ => error.to_string(),
            })?;
        }
        if !clues.is_empty() {
            helper.pitch = solver::solve(&helper.clues, None).best;
        }
        *self = helper;
        Ok(Nav::Redraw)
    }

    /// Takes a score, some clues, or a pitch to be scored next.
    fn answer(&mut self, line: &str) -> Result<Nav, String> {
        let digits = self.rules.digits;
        if self.clues.is_won() {
            return Err("The number has been found.".into());
        } else if line.len() >= 3 && line.bytes().all(|byte| byte.is_ascii_digit()) {
            self.pitch = answers::pitch(line, digits)?;
            return Ok(Nav::Stay);
        }
        let has_pitch = typing::clue_length(line).is_some();
        let new = typing::clues(
            &if has_pitch { line.into() } else { format!("{} {line}", self.pitch) },
            digits,
        )?;
        let clues = [self.clues.list(), &new].concat();
        if clues.len() > MOST_INNINGS {
            return Err(format!("No game has more than {MOST_INNINGS} innings."));
        }
        self.retell(self.no_zero, &clues)
    }
}

/// Every score that a pitch can get, to be tapped.
fn scores(digits: Digits) -> Line {
    let length = digits.count() as u8;
    let all = (0..=length)
        .flat_map(|strikes| (0..=length - strikes).map(move |balls| Score { strikes, balls }));
    let button = |score: Score| {
        let text = format!("{score:#}");
        Span { name: Some(score.to_string()), ..Span::button(Role::Choice, &*text, &*text) }
    };
    // With all other digits in place, the last has nowhere else to be.
    Line::spaced(
        all.filter(|score| (score.strikes, score.balls) != (length - 1, 1)).map(button).collect(),
    )
}

impl Screen for Helper {
    fn page(&self, width: usize) -> Page {
        let (clues, digits, is_won) = (self.clues.list(), self.rules.digits, self.clues.is_won());
        let range = if self.no_zero { "1 to 9" } else { "0 to 9" };
        let status = match clues {
            [] => format!("Think of {} different digits of {range}.", digits.count()),
            _ if is_won => {
                format!("Your number is {}. Found in {}.", self.pitch, count(clues.len(), "inning"))
            }
            _ => advice::remaining(&self.clues),
        };
        let mut page = Page {
            head: vec![
                Line::new(Role::Strong, "Guess my number"),
                Line::new(if is_won { Role::Good } else { Role::Text }, &*status),
            ],
            prompt: if is_won { "Next:".into() } else { format!("Score for {}:", self.pitch) },
            asks_nothing: is_won,
            keys: offer::buttons(&self.offers()),
            spoken: format!("Guess my number. {status}"),
            ..Page::default()
        };
        if !clues.is_empty() {
            page.body = Scoreboard::of(digits, clues).lines(width);
            if let Some(latest) = page.body.iter_mut().rfind(|line| line.part == Part::Row) {
                latest.anchor = true;
            }
        }
        if !is_won {
            page.choices = vec![scores(digits)];
            page.tip = "Type a score like 1S2B, or your own pitch too, like 345=1S0B.".into();
            page.touch_tip = "Tap its strikes and balls, or enter a pitch of your own.".into();
            (page.keypad, page.message_lines) = (Some(Keypad::default()), 2);
        }
        page
    }

    fn way_back(&self) -> Option<(Start, String)> {
        let clues: Vec<String> = self.clues.list().iter().map(Clue::to_string).collect();
        Some((Start::Helper { no_zero: self.no_zero }, clues.join(" ")))
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        let nav = match offer::chosen(&self.offers(), line) {
            Some(command) => command(self),
            None => self.answer(line),
        };
        // The prompt alone has changed, which a screen reader would not say.
        if matches!(nav, Ok(Nav::Redraw | Nav::Stay))
            && session.host.repaints
            && !self.clues.is_won()
        {
            let question = Line::text(format!("How does {} score?", self.pitch));
            session.remarks.push(Line { shown: Shown::Told, ..question });
        }
        nav.unwrap_or_else(Nav::Refuse)
    }
}

pub(crate) fn help(Rules { digits, .. }: Rules) -> Box<dyn Screen> {
    let text = say!(helper_help, digits = digits.count(), scores = scores_explained(digits));
    Report::open(say!(helper_help_title), prose(text))
}
