//! Guess my number: the coach pitches and the player scores. It also helps with a game on paper.

use matchpair_core::baseball::{Digits, Score};

use crate::blocks::{Block, Keypad, Layout, Line, Role, Scene, Scoreboard, Span, Tip};
use crate::bookmark::Bookmark;
use crate::contract::Help;
use crate::parts::baseball::guess_my_number::{GuessMyNumber, Refused};
use crate::parts::baseball::innings::{Innings, Next};
use crate::parts::baseball::{advice, lesson};
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Screen, offer};
use crate::words::{Words, as_sentence, sentences, short_score};

/// The coach finds any number within this many innings.
const MOST_NEEDED: usize = 7;

struct Helper {
    game: GuessMyNumber,
    /// The innings, counted from 0, that the score which was just refused clashes with.
    clashing: Vec<usize>,
}

pub(crate) fn blank(no_zero: bool, session: &mut Session) -> Box<dyn Screen> {
    session.guess_my_number = None;
    Box::new(Helper::new(GuessMyNumber::blank(session.settings.baseball.digits, no_zero)))
}

/// Opens Guess my number with the clues that it had when the player went back from it, unless the
/// length of a number has been changed since.
pub(crate) fn as_left(session: &mut Session) -> Box<dyn Screen> {
    let digits = session.settings.baseball.digits;
    match session.guess_my_number.clone() {
        Some(left) if left.digits == digits => Box::new(Helper::new(left)),
        left => blank(left.is_some_and(|left| left.no_zero), session),
    }
}

impl Helper {
    fn new(game: GuessMyNumber) -> Self {
        Self { game, clashing: Vec::new() }
    }

    fn offers(&self) -> Vec<Offer<Self>> {
        let change = |changed: fn(&GuessMyNumber) -> _| {
            Command::run(move |it: &mut Self, session| it.take(changed(&it.game), session))
        };
        let GuessMyNumber { no_zero, ref clues, .. } = self.game;
        let (is_blank, mut offers) = (clues.list().is_empty(), Vec::new());
        if clues.is_won() {
            let again = change(|game| Ok(GuessMyNumber::blank(game.digits, game.no_zero)));
            offers.push(Offer::new(Key::new("A", "again"), say!(key_again), again).into_main());
            offers.push(Offer::hidden(Key::enter("quit"), Command::run(Self::quit)));
        }
        let (word, label) = if no_zero {
            ("allow 0", say!(key_allow_zero))
        } else {
            ("no zero", say!(key_no_zero))
        };
        offers.extend([
            Offer::new(Key::new("U", "undo"), say!(key_undo), change(GuessMyNumber::undone))
                .shown_if(self.game.can_be_undone()),
            Offer::new(Key::new("Z", word), label, change(GuessMyNumber::with_zero_switched))
                .shown_if(is_blank || no_zero),
            Offer::new(Key::HELP, say!(key_help), Command::run(help)),
            Offer::new(Key::QUIT, say!(key_quit), Command::run(Self::quit)),
        ]);
        offers
    }

    fn quit(&mut self, session: &mut Session) -> Nav {
        session.guess_my_number = None;
        Nav::Back
    }

    fn take(&mut self, changed: Result<GuessMyNumber, Refused>, session: &mut Session) -> Nav {
        self.clashing.clear();
        let before = match changed {
            Ok(game) => std::mem::replace(&mut self.game, game),
            Err(Refused { why, clashing }) if clashing.is_empty() => return Nav::Refuse(why),
            Err(Refused { why, clashing }) => {
                self.clashing = clashing;
                let told = [why, say!(helper_not_taken), self.game.what_undo_removes()];
                return Nav::Refuse(sentences(told));
            }
        };
        session.guess_my_number = (!self.game.clues.is_won()).then(|| self.game.clone());
        // A screen reader does not read a status or a prompt that changes.
        session.cue(self.spoken());
        if before.clues == self.game.clues { Nav::Stay } else { Nav::Redraw }
    }

    fn status(&self) -> (Role, String) {
        let clues = &self.game.clues;
        let (digits, lowest) = (clues.length().count(), clues.lowest_digit());
        match clues.list().len() {
            0 => (Role::Text, say!(helper_think, digits, lowest)),
            innings if clues.is_won() => {
                (Role::Good, say!(helper_found, secret = clues.candidates()[0], innings))
            }
            _ => (Role::Text, advice::remaining(clues)),
        }
    }

    fn spoken(&self) -> String {
        let question =
            (!self.game.clues.is_won()).then(|| say!(helper_question, pitch = self.game.pitch()));
        sentences([self.status().1, question.unwrap_or_default()])
    }

    fn scoreboard(&self) -> Scoreboard {
        let clues = &self.game.clues;
        let next = if clues.is_won() { Next::Nothing } else { Next::ScoreOf(self.game.pitch()) };
        let innings = Innings::of(clues.length(), clues.list());
        Innings { next, innings: MOST_NEEDED, lit: self.clashing.clone(), ..innings }
            .scoreboard()
            .with_empty_rows_spare()
    }

    /// The parts of the page that ask for a score, until the number is found.
    fn question(&self) -> Scene {
        if self.game.clues.is_won() {
            return Scene { prompt: say!(next_prompt), asks_nothing: true, ..Scene::default() };
        }
        Scene {
            layout: Layout::Pitches,
            prompt: say!(helper_prompt, pitch = self.game.pitch()),
            choices: vec![scores(self.game.digits).into()],
            tip: Tip::new(say!(helper_tip), say!(helper_tip_by_touch)),
            keypad: Keypad::UNMARKED,
            message_lines: 2,
            ..Scene::default()
        }
    }
}

/// Every score that a pitch can get, to be tapped.
fn scores(digits: Digits) -> Line {
    let length = digits.count() as u8;
    let all = Score::all(length);
    let button = |score: Score| {
        let typed = format!("{score:#}");
        Span::button(Role::Choice, short_score(score), typed).named(score.words())
    };
    // With all other digits in place, the last has nowhere else to be.
    Line::spaced(
        all.filter(|score| (score.strikes, score.balls) != (length - 1, 1)).map(button).collect(),
    )
}

impl Screen for Helper {
    fn scene(&self) -> Scene {
        let title =
            if self.game.no_zero { say!(helper_title_without_zero) } else { say!(helper_title) };
        let (role, status) = self.status();
        Scene {
            spoken: sentences([as_sentence(&title), self.spoken()]),
            head: vec![Block::new(Role::Title, title), Block::new(role, status)],
            body: vec![Block::Scoreboard(self.scoreboard())],
            keys: offer::buttons(&self.offers()),
            ..self.question()
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Route(Route::Helper { no_zero: self.game.no_zero }, self.game.retelling()))
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        offer::obey(&self.offers(), line, self, session)
            .unwrap_or_else(|| self.take(self.game.after(line), session))
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Nav> {
        text.trim().contains('\n').then(|| self.take(self.game.after_paste(text), session))
    }
}

fn help(helper: &mut Helper, _: &mut Session) -> Nav {
    let digits = helper.game.digits;
    let aim = say!(helper_help_aim, digits = digits.count());
    let help = Help::new(say!(helper_help_title), &aim, lesson::scores(digits), &say!(helper_help));
    Nav::Open(Route::Report(help.title, help.text))
}
