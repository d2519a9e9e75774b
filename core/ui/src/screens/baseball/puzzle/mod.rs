//! Solve a puzzle: the player taps in or pastes the clues of any lock, mends them, and asks for its
//! answer or tries their own.

mod scene;
mod state;

use matchpair_core::baseball::{Clue, Clues, Guess, Length, Score};

use crate::blocks::{Remark, Role, Scene};
use crate::bookmark::Bookmark;
use crate::parts::baseball::entered::Entered;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::{Key, Reading, answers};
use crate::widgets::{Command, Opened, Screen, offer};
use crate::words::{Words, clues_in_words, sentences};
use state::{CHANGE, COUNTED, REMOVE, State, TRY, Task};

const MOST_UNDONE: usize = 50;

/// Opens with this `text`, or else with the one that the player last went back from.
pub(crate) fn open(text: Option<String>, session: &mut Session) -> Opened {
    if let Some(text) = text {
        session.puzzle = text;
    }
    let entered = Entered::of(session.puzzle.clone()).map_err(|_| say!(screen_is_gone))?;
    let (earlier, counts, blanks) = Default::default();
    Ok(Box::new(State {
        entered,
        earlier,
        has_lost_a_clue: false,
        task: Task::Adding,
        counts,
        blanks,
        paste_tip: session.host.paste_tip(),
    }))
}

impl State {
    /// A command that may be refused.
    fn editing(
        edit: impl Fn(&mut Self, &mut Session) -> Result<Nav, String> + 'static,
    ) -> Command<Self> {
        Command::run(move |it, session| edit(it, session).unwrap_or_else(Nav::Refuse))
    }

    fn removing(index: usize) -> Command<Self> {
        Self::editing(move |it, session| it.rewrite(it.entered.with_entry(index, ""), session))
    }

    fn beginning(task: Task) -> Command<Self> {
        Command::run(move |it: &mut Self, session| it.begin(task, session))
    }

    fn lengthen(&mut self, _: &mut Session) -> Nav {
        self.blanks = self.next_length();
        Nav::Stay
    }

    fn undo(&mut self, session: &mut Session) -> Result<Nav, String> {
        let text = self.earlier.pop().ok_or_else(|| say!(helper_nothing_to_undo))?;
        Ok(self.show(Entered::of(text)?, session))
    }

    fn begin(&mut self, task: Task, session: &mut Session) -> Nav {
        (self.task, self.counts) = (task, [None; 2]);
        // A screen reader does not read a prompt that changes.
        if let Some((_, pitch)) = self.scoring() {
            session.cue(say!(helper_question, pitch));
        }
        Nav::Stay
    }

    /// Makes this `text` the puzzle, in a way that can be undone.
    fn rewrite(&mut self, text: String, session: &mut Session) -> Result<Nav, String> {
        Ok(self.replace_by(Entered::of(text)?, session))
    }

    fn replace_by(&mut self, entered: Entered, session: &mut Session) -> Nav {
        if self.earlier.len() > MOST_UNDONE {
            self.earlier.remove(0);
        }
        self.earlier.push(self.entered.text.clone());
        self.show(entered, session)
    }

    fn show(&mut self, entered: Entered, session: &mut Session) -> Nav {
        session.puzzle.clone_from(&entered.text);
        let before = std::mem::replace(&mut self.entered, entered);
        self.has_lost_a_clue = before.entries().len() > self.entered.entries().len();
        self.begin(Task::Adding, session);
        let finding = scene::finding(self).map(|(_, line)| line);
        if before.clues == self.entered.clues {
            session.remarks.extend(finding.map(Remark::Narration));
            return Nav::Stay;
        }
        let mut new = self.entered.clues.clone();
        new.retain(|clue| !before.clues.contains(clue));
        let finding = finding.map_or_else(|| scene::status(self), |line| line.to_text());
        session.cue(sentences([clues_in_words(&new), finding]));
        Nav::Redraw
    }

    /// Takes a line that is not one of the keys.
    fn read(&mut self, line: &str, session: &mut Session) -> Result<Nav, String> {
        let (command, rest) = line.split_once(' ').unwrap_or_default();
        let is_a_number =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if is_a_number(rest) {
            let entry = || self.entered.find(rest).ok_or_else(|| say!(puzzle_which_clue));
            if CHANGE.matches(command) {
                return Ok(self.begin(Task::Changing(entry()?), session));
            } else if REMOVE.matches(command) {
                return Ok(Self::removing(entry()?).obey(self, session));
            } else if TRY.matches(command) {
                return self.try_answer(rest, session);
            } else if let Some(which) = COUNTED.iter().position(|&word| word == command) {
                return self.choose_count(which, rest.parse().ok(), session);
            }
        }
        match self.task {
            Task::Trying(_) => self.try_answer(line, session),
            Task::Pasting => self.take_paste(line, session),
            Task::Changing(index) => self.change(index, line, session),
            Task::Retyping(index) => {
                let pitch = Guess::parse_with_repeats(&answers::unspaced(line), self.length())
                    .map_err(|error| error.words())?;
                let score = self.entered.entries()[index]
                    .clue
                    .as_ref()
                    .map(|clue| format!("{:#}", clue.score));
                self.change(index, &format!("{pitch} {}", score.unwrap_or_default()), session)
            }
            Task::Adding => {
                let text = self.entered.with_line(line);
                // The reader would pass over a number of the wrong length, as it does a year.
                if is_a_number(line) && line.len() > 1 && self.awaited().is_none() {
                    let length =
                        self.entered.length().or(Length::of(line.len())).unwrap_or(self.blanks);
                    Guess::parse_with_repeats(line, length).map_err(|error| error.words())?;
                }
                let passed_over = self.entered.reading.passed_over().len();
                let nav = self.rewrite(text, session)?;
                if self.entered.reading.passed_over().len() > passed_over && session.host.repaints {
                    session.say(Role::Quiet, say!(puzzle_passed_over));
                }
                Ok(nav)
            }
        }
    }

    /// Replaces the entry at `index` by a `line` that has a clue, a pitch alone or a score alone.
    fn change(&mut self, index: usize, line: &str, session: &mut Session) -> Result<Nav, String> {
        let has_pitch = Reading::of(line, None)?.length().is_some();
        let kept = self.entered.entries()[index].pitch.filter(|_| !has_pitch);
        let line = kept.map_or(line.into(), |pitch| format!("{pitch} {line}"));
        let nav = self.rewrite(self.entered.with_entry(index, &line), session)?;
        if self.entered.entries().get(index).is_some_and(|entry| entry.lacks_score) {
            self.begin(Task::Changing(index), session);
        }
        Ok(nav)
    }

    /// Takes a tap on the strikes (0) or the balls (1) of the pitch that is being scored.
    fn choose_count(
        &mut self,
        which: usize,
        count: Option<u8>,
        session: &mut Session,
    ) -> Result<Nav, String> {
        let (index, pitch) = self.scoring().ok_or_else(|| say!(puzzle_which_clue))?;
        let mut counts = self.counts;
        counts[which] = count;
        let [Some(strikes), Some(balls)] = counts else {
            self.counts = counts;
            return Ok(Nav::Stay);
        };
        let clue = Clue { pitch, score: Score { strikes, balls } };
        Clues::new(pitch.length()).push(clue).map_err(|error| error.words())?;
        if let Some(digit) = clue.doubtful_digit() {
            return Err(say!(clue_with_repeat, pitch, digit));
        }
        self.rewrite(self.entered.with_entry(index, &clue.to_string()), session)
    }

    fn try_answer(&mut self, typed: &str, session: &mut Session) -> Result<Nav, String> {
        let answer = Guess::parse(&answers::unspaced(typed), self.length())
            .map_err(|error| error.words())?;
        if self.entered.first_unread().is_some() {
            return Err(say!(puzzle_not_all_read));
        } else if self.entered.clues.is_empty() {
            return Err(say!(no_clues_yet));
        }
        self.task = Task::Trying(Some(answer));
        session.narrate(self.entered.check(answer).1);
        Ok(Nav::Stay)
    }

    /// A `text` with several clues is a new puzzle. Any other is added to the one that is there.
    fn take_paste(&mut self, text: &str, session: &mut Session) -> Result<Nav, String> {
        let pasted = Entered::of(text.into())?;
        match (pasted.entries().len(), self.task) {
            (0, _) => Err(say!(no_clue_found)),
            (1, Task::Changing(index)) => self.change(index, text, session),
            (1, _) => self.rewrite(self.entered.with_line(text), session),
            _ => Ok(self.replace_by(pasted, session)),
        }
    }
}

impl Screen for State {
    fn scene(&self) -> Scene {
        scene::of(self)
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let tapped = COUNTED
            .iter()
            .zip(self.counts)
            .find_map(|(word, count)| Some(format!("{word} {}", count?)));
        let tapped = tapped.filter(|_| self.task == Task::Adding).unwrap_or_default();
        Some(Bookmark::Route(Route::Puzzle(Some(self.entered.text.clone())), tapped))
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        offer::obey(&self.offers(), line, self, session)
            .unwrap_or_else(|| self.read(line, session).unwrap_or_else(Nav::Refuse))
    }

    fn paste(&mut self, text: &str, session: &mut Session) -> Option<Nav> {
        let is_an_answer = matches!(self.task, Task::Trying(_)) && !text.trim().contains('\n');
        (!is_an_answer).then(|| self.take_paste(text, session).unwrap_or_else(Nav::Refuse))
    }

    fn escape(&mut self, session: &mut Session) -> Nav {
        self.submit(Key::QUIT.word, session)
    }
}
