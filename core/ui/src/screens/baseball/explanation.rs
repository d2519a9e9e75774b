//! Tells why just one number fits some clues, a step at a time, on a picture of the clues.

use matchpair_core::baseball::Clues;
use matchpair_core::baseball::insights::{self, Insight, Technique};

use crate::blocks::{Block, Layout, Line, Role, Scene, Style, insight};
use crate::host::Direction;
use crate::model::Notes;
use crate::parts::baseball::innings::{self, Innings, Next};
use crate::parts::baseball::notepad;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Report, Screen, offer, steps};
use crate::words::{Words, as_sentence, sentences};

struct Explanation {
    clues: Clues,
    /// At least one.
    steps: Vec<Insight>,
    shown: usize,
}

/// The steps use no technique beyond the `hardest`, unless nothing else will do.
pub(crate) fn open(clues: Clues, hardest: Technique, session: &Session) -> Box<dyn Screen> {
    let steps = insights::explain(&clues, &[], hardest);
    // What the plain console prints stays there to be read, so it prints every step at once.
    if !session.host.repaints || steps.is_empty() {
        return Report::open(say!(explanation_title), all_steps(&clues, &steps));
    }
    Box::new(Explanation { clues, steps, shown: 0 })
}

fn all_steps(clues: &Clues, steps: &[Insight]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let line = insight::text(Line::new(Role::Quiet, format!("{number:2}. ")), step);
        blocks.push(Block::Text(Style::Step, line.hanging(4)));
    }
    blocks.push(Block::new(Role::Strong, say!(review_secret, secret = clues.candidates()[0])));
    innings::above(clues, blocks)
}

impl Explanation {
    fn offers(&self) -> Vec<Offer<Self>> {
        let all = Command::run(|it: &mut Self, _| {
            Nav::Open(Route::Report(say!(explanation_title), all_steps(&it.clues, &it.steps)))
        });
        let all = Offer::new(Key::new("A", "all steps"), say!(key_all_steps), all);
        steps::offers(self.shown, self.steps.len() - 1, Self::show, all)
    }

    fn show(index: usize) -> Command<Self> {
        Command::run(move |it: &mut Self, session| {
            it.shown = index;
            session.cue(it.spoken());
            Nav::Stay
        })
    }

    fn position(&self) -> String {
        say!(step_of, number = self.shown + 1, steps = self.steps.len())
    }

    fn spoken(&self) -> String {
        sentences([as_sentence(&self.position()), self.steps[self.shown].words()])
    }

    /// The digits that are in, out or placed, up to and with the step that is shown.
    fn settled(&self) -> Notes {
        let mut notes = Notes::default();
        let found = self.steps[..=self.shown].iter().flat_map(Insight::finds);
        for finding in found.filter(|finding| !finding.is_note()) {
            notes.write(finding, self.clues.length().count() as u8);
        }
        notes
    }
}

impl Screen for Explanation {
    fn scene(&self) -> Scene {
        let (step, digits, notes) = (&self.steps[self.shown], self.clues.length(), self.settled());
        let innings =
            Innings { notes, next: Next::Answer, ..Innings::of(digits, self.clues.list()) };
        let body = vec![
            Block::Scoreboard(innings.showing(Some(step)).scoreboard()),
            // Bare text has no way to cross a digit out.
            Block::centred(Role::Quiet, notepad::digits_in_words(notes)).figure_in_words(),
        ];
        let head = Line::new(Role::Title, say!(explanation_title)).with(Role::Text, "  ");
        Scene {
            layout: Layout::Clues,
            head: vec![
                head.with(Role::Quiet, self.position()).into(),
                Block::new(Role::Quiet, say!(lock_legend)),
            ],
            body,
            hint: insight::lines(step),
            message_lines: 4,
            prompt: say!(next_prompt),
            asks_nothing: true,
            keys: offer::buttons(&self.offers()),
            spoken: sentences([as_sentence(&say!(explanation_title)), self.spoken()]),
            ..Scene::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match line.parse().ok().filter(|number| (1..=self.steps.len()).contains(number)) {
            Some(number) => Self::show(number - 1).obey(self, session),
            // Any other line closes it, as it does any scene that is only there to be read.
            None => offer::obey(&self.offers(), line, self, session).unwrap_or(Nav::Back),
        }
    }

    fn step(&self) -> Option<usize> {
        Some(self.shown + 1)
    }

    fn arrow_key(&self, direction: Direction) -> Option<Key> {
        steps::arrow_key(direction)
    }

    fn function_key(&self, _: u8) -> Option<String> {
        None
    }
}
