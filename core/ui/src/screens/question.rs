//! Questions that are answered yes or no, such as whether to quit.

use crate::blocks::{Block, Layout, Role, Scene};
use crate::route::{Decision, Nav};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Screen, offer};
use crate::words::sentences;

/// A question that is answered by one letter.
struct Question {
    title: String,
    detail: String,
    question: String,
    /// Yes, no and perhaps a third. The main one is the one that loses nothing.
    answers: Vec<Offer>,
}

pub(super) fn yes(command: impl Into<Command>) -> Offer {
    Offer::new(Key::new("Y", "yes"), say!(key_yes), command)
}

pub(super) fn no(nav: Nav) -> Offer {
    Offer::new(Key::new("N", "no"), say!(key_no), nav)
}

pub(super) fn ask(
    title: String,
    detail: String,
    question: String,
    answers: Vec<Offer>,
) -> Box<dyn Screen> {
    Box::new(Question { title, detail, question, answers })
}

pub(super) fn ask_to_exit() -> Box<dyn Screen> {
    let answers = vec![yes(Nav::Exit).into_main(), no(Nav::Back)];
    ask(say!(exit_title), String::new(), say!(exit_question), answers)
}

pub(super) fn ask_to_quit(risk: Option<String>, session: &Session) -> Box<dyn Screen> {
    let mut answers = vec![yes(Nav::Decide(Decision::Quit)), no(Nav::Back).into_main()];
    if !session.host.takes_only_yes_or_no {
        let (key, keep) = (Key::new("K", "keep for later"), Nav::Decide(Decision::KeepForLater));
        answers.insert(1, Offer::new(key, say!(key_keep_for_later), keep));
    }
    ask(say!(quit_title), risk.unwrap_or_default(), say!(quit_question), answers)
}

pub(super) fn ask_to_call_off() -> Box<dyn Screen> {
    let answers = vec![yes(Nav::Decide(Decision::Quit)).into_main(), no(Nav::Back)];
    ask(say!(quit_title), say!(call_off_detail), say!(call_off_question), answers)
}

pub(super) fn ask_to_hint(risk: String) -> Box<dyn Screen> {
    let answers = vec![yes(Nav::Decide(Decision::TakeHint)), no(Nav::Back).into_main()];
    ask(say!(key_hint), risk, say!(hint_question), answers)
}

impl Screen for Question {
    fn scene(&self) -> Scene {
        let Self { title, detail, question, answers } = self;
        let body = [Block::centred(Role::Text, detail), Block::Gap];
        Scene {
            layout: Layout::Question,
            head: vec![Block::Title(title.clone()).illustration()],
            body: if detail.is_empty() { Vec::new() } else { body.into() },
            question: Some(question.clone()),
            prompt: say!(yes_or_no_prompt, question),
            keys: offer::buttons(answers),
            spoken: sentences([detail, question, &say!(yes_or_no_spoken)]),
            ..Scene::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        // Only the letters answer, so that a stray word cannot lose a game.
        match offer::chosen(&self.answers, line).filter(|_| line.len() == 1) {
            Some(command) => command.obey(&mut (), session),
            None if self.answers.len() > 2 => Nav::Refuse(say!(result_refusal)),
            None => Nav::Refuse(say!(answer_yes_or_no)),
        }
    }

    fn function_key(&self, _: u8) -> Option<String> {
        None
    }
}
