//! Try again: the player pitches from a position in which they once went wrong, and the coach rates it.
//! Nothing here is counted or stored.

use matchpair_core::baseball::{Digits, Inning};

use crate::blocks::{Block, Line, Prominence, Role, Scene, Span, Tip};
use crate::contract::{Context, Position};
use crate::model::Notes;
use crate::parts::baseball::advice;
use crate::parts::baseball::innings::{Innings, Next};
use crate::parts::baseball::notepad::{self, Grid};
use crate::parts::baseball::verdict::{self, Quality};
use crate::route::Nav;
use crate::session::Session;
use crate::typing::{Key, answers};
use crate::widgets::{Command, Offer, Screen, TakesNotes, offer};
use crate::words::{as_sentence, clues_in_words, sentence_gap, sentences};

/// After this many costly pitches, the coach shows a best one.
const MOST_TRIES: usize = 2;

#[derive(Default)]
struct Retry {
    /// At least one.
    positions: Vec<Position>,
    index: usize,
    notes: Notes,
    earlier_notes: Vec<Notes>,
    tries: usize,
    /// Whether a good pitch has been found, or shown.
    is_settled: bool,
    verdict: Option<Line>,
}

pub(crate) fn open(positions: Vec<Position>) -> Box<dyn Screen> {
    Box::new(Retry { positions, ..Retry::default() })
}

impl Retry {
    fn position(&self) -> &Position {
        &self.positions[self.index]
    }

    fn digits(&self) -> Digits {
        self.position().clues.length().of_a_game().expect("it is a position of a game")
    }

    fn offers(&self) -> Vec<Offer<Self>> {
        let is_last = self.index + 1 == self.positions.len();
        let label = if is_last { say!(key_done) } else { say!(key_next) };
        let mut next = Offer::new(Key::NEXT, label, Command::run(Self::go_on));
        let of_notes = if self.notes.shows_grid { Prominence::OfNotes } else { Prominence::Hidden };
        let [clear, mut grid, undo] = self.note_keys(say!(key_pitch), of_notes);
        (next.button.is_main, grid.button.is_main) = (self.is_settled, !self.is_settled);
        let hint = Offer::new(Key::HINT, say!(key_best_pitch), Command::run(Self::show_the_best));
        let back = Offer::new(Key::QUIT, say!(key_back), Nav::Back).shown_if(!is_last);
        vec![hint, clear, grid, undo, next, back]
    }

    fn go_on(&mut self, _: &mut Session) -> Nav {
        if self.index + 1 == self.positions.len() {
            return Nav::Back;
        }
        *self = Self {
            positions: std::mem::take(&mut self.positions),
            index: self.index + 1,
            ..Self::default()
        };
        Nav::Redraw
    }

    fn show_the_best(&mut self, session: &mut Session) -> Nav {
        let Position { clues, innings_left } = self.position();
        let answer = Line::text(advice::answer(clues, *innings_left));
        self.is_settled = true;
        self.tell(answer, session)
    }

    fn take(&mut self, line: &str, session: &mut Session) -> Result<Nav, String> {
        let pitch = answers::pitch(line, self.digits())?;
        let Position { clues, innings_left } = &self.positions[self.index];
        if clues.bars(pitch) {
            return Ok(Nav::Refuse(say!(helper_zero_pitched, pitch)));
        }
        let inning = Inning::of_pitch(clues, *innings_left, pitch);
        self.tries += 1;
        self.is_settled |= !Quality::of(&inning).is_costly() || self.tries >= MOST_TRIES;
        let mut verdict = verdict::of(&inning, clues, self.is_settled);
        if !self.is_settled {
            verdict = verdict.with(Role::Text, sentence_gap() + &say!(retry_try_another));
        }
        Ok(self.tell(verdict, session))
    }

    fn tell(&mut self, verdict: Line, session: &mut Session) -> Nav {
        session.narrate(verdict.to_text());
        self.verdict = Some(verdict);
        Nav::Stay
    }
}

impl TakesNotes for Retry {
    fn notes(&self) -> Notes {
        self.notes
    }

    fn earlier_notes(&self) -> &[Notes] {
        &self.earlier_notes
    }

    fn keep_notes(&mut self, notes: Notes, earlier: Vec<Notes>, _: &mut Session) -> Nav {
        (self.notes, self.earlier_notes) = (notes, earlier);
        Nav::Stay
    }
}

impl Screen for Retry {
    fn scene(&self) -> Scene {
        let (clues, count) = (&self.position().clues, self.positions.len());
        let mut head = vec![Span::new(Role::Title, say!(retry_title))];
        if count > 1 {
            head.push(Span::new(Role::Quiet, say!(retry_position, number = self.index + 1, count)));
        }
        let innings = Innings {
            next: Next::Pitch,
            ..Innings::of(clues.length(), clues.list()).noted(self.notes)
        };
        let titles = sentences(head.iter().map(|span| as_sentence(&span.text)));
        Scene {
            spoken: sentences([
                titles,
                clues_in_words(clues.list()),
                as_sentence(&say!(retry_tip)),
            ]),
            head: vec![Line::spaced(head).into()],
            body: vec![
                Block::Scoreboard(innings.scoreboard()),
                Block::text(say!(retry_tip)).aside(),
            ],
            hint: Vec::from_iter(self.verdict.clone()),
            tip: Tip::new(say!(retry_tip), notepad::tip_by_touch(self.notes, say!(retry_tip))),
            prompt: say!(retry_prompt),
            keys: offer::buttons(&self.offers()),
            ..notepad::scene(
                &Context { notes: self.notes, ..Context::default() },
                clues,
                Grid::Always,
            )
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        offer::obey(&self.offers(), line, self, session)
            .or_else(|| self.note(line, self.digits(), session))
            .unwrap_or_else(|| self.take(line, session).unwrap_or_else(Nav::Refuse))
    }
}
