//! The hints of one game: a new step each time, and then the best pitch.

use matchpair_core::baseball::{Clues, Fact, Game, Steps};

use crate::games::baseball::advice;
use crate::games::coach::{Coach, Hint, HintKey};
use crate::play::attempt::{Attempt, Notes};
use crate::typing::key::Key;
use crate::view::keypad::Mark;
use crate::words::language::Words;
use crate::words::phrases::sentences;

const NEXT_STEP: Key = Key::new("W", "next step");
/// The topics of the hints that are not steps. That of a step is its fact.
const BEST_PITCH: &str = "best";
const NO_STEP: &str = "none";

impl Coach for Game {
    fn keys(&self, has_hinted: bool) -> Vec<HintKey> {
        vec![
            HintKey { key: Key::HINT, label: say!(key_hint), is_shown: true },
            HintKey { key: NEXT_STEP, label: say!(key_next_step), is_shown: has_hinted },
        ]
    }

    fn hint(&self, key: Key, attempt: &Attempt) -> Option<Hint> {
        let has_hinted = attempt.current_hint().is_some();
        if key == Key::HINT && has_hinted {
            return self.recall(BEST_PITCH);
        }
        let given: Vec<Fact> =
            attempt.hints.iter().filter_map(|hint| fact_of(&hint.topic)).collect();
        let notes = attempt.notes.unwrap_or_default();
        let hint = step(self.clues(), &|fact| !is_known(fact, &given, notes));
        Some(if has_hinted { hint } else { with_pointer(hint) })
    }

    fn recall(&self, topic: &str) -> Option<Hint> {
        if topic == BEST_PITCH {
            return Some(Hint::new(topic, advice::answer(self.clues(), self.innings_left())));
        }
        let hint = step(self.clues(), &|fact| topic_of(fact) == topic);
        (hint.topic == topic).then(|| with_pointer(hint))
    }
}

/// The first step whose fact is `wanted`, or else that there is none.
fn step(clues: &Clues, wanted: &dyn Fn(&Fact) -> bool) -> Hint {
    match Steps::new(clues).find(|step| wanted(&step.fact)) {
        Some(step) => Hint { topic: topic_of(&step.fact), text: step.words(), innings: step.clues },
        None => {
            let why =
                if clues.list().is_empty() { say!(no_clues_yet) } else { say!(no_further_step) };
            Hint::new(NO_STEP, sentences([why, advice::remaining(clues)]))
        }
    }
}

fn with_pointer(hint: Hint) -> Hint {
    Hint { text: sentences([hint.text, say!(baseball_hint_again)]), ..hint }
}

/// `count 456 0`, `at 4 1` or `not_at 4 1`, with places counted from 0.
fn topic_of(fact: &Fact) -> String {
    match fact {
        Fact::Count { digits, count } => {
            format!("count {} {count}", String::from_iter(digits.iter().map(u8::to_string)))
        }
        Fact::At { digit, place } => format!("at {digit} {place}"),
        Fact::NotAt { digit, place } => format!("not_at {digit} {place}"),
        _ => String::new(),
    }
}

fn fact_of(topic: &str) -> Option<Fact> {
    let [name, digits, number] = *Vec::from_iter(topic.split(' ')) else { return None };
    let digits = digits.chars().map(|digit| Some(digit.to_digit(10)? as u8));
    match (name, &digits.collect::<Option<Vec<u8>>>()?[..], number.parse().ok()?) {
        ("count", digits, count) => Some(Fact::Count { digits: digits.into(), count }),
        ("at", &[digit], place) => Some(Fact::At { digit, place }),
        ("not_at", &[digit], place) => Some(Fact::NotAt { digit, place }),
        _ => None,
    }
}

/// Whether the player has been `given` as much, or has it in their notes.
fn is_known(fact: &Fact, given: &[Fact], Notes(notes): Notes) -> bool {
    let has_mark = |digit: u8, mark| {
        let says_so = |given: &Fact| match *given {
            Fact::Count { ref digits, count } => {
                digits.contains(&digit) && settles(digits, count) == Some(mark)
            }
            Fact::At { digit: placed, .. } => placed == digit && mark == Mark::Marked,
            _ => false,
        };
        notes[usize::from(digit)] == mark || given.iter().any(says_so)
    };
    given.contains(fact)
        || match *fact {
            Fact::Count { ref digits, count } => settles(digits, count)
                .is_some_and(|mark| digits.iter().all(|&digit| has_mark(digit, mark))),
            Fact::NotAt { digit, .. } => has_mark(digit, Mark::Crossed),
            _ => false,
        }
}

/// The note that a count puts on each of its digits, if it is of none or of all.
fn settles(digits: &[u8], count: usize) -> Option<Mark> {
    match count {
        0 => Some(Mark::Crossed),
        _ if count == digits.len() => Some(Mark::Marked),
        _ => None,
    }
}
