//! A worked example of strike and ball, for the help and to read before a clock starts.

use matchpair_core::baseball::{Clue, Digits, Guess};

use super::innings::Innings;
use crate::blocks::{Block, Example, Layout, Mark, Role, Scene, Tip};
use crate::model::Notes;
use crate::words::sentences;

/// For a game of three digits, each number is cut short. None has a 0, which some games bar.
const SECRET: &str = "1234";
const STRIKE_BALL_AND_OUT: [&str; 3] = ["1567", "5617", "7895"];

fn number(text: &str, digits: Digits) -> Guess {
    Guess::parse(&text[..digits.count()], digits).expect("the digits differ")
}

/// A `pitch` with its score against the `secret` and with some `notes`, and what it means.
pub(crate) fn scored(
    [secret, pitch]: [&str; 2],
    digits: Digits,
    notes: Notes,
    meaning: String,
) -> Block {
    let (secret, pitch) = (number(secret, digits), number(pitch, digits));
    let clues = [Clue { pitch, score: pitch.score(secret) }];
    let tiles = Innings { notes, ..Innings::of(digits, &clues) }.pitch_in(0).digits;
    Block::Example(Example { tiles, score: Some(clues[0].score), meaning })
}

/// A secret, and a pitch that scores a strike against it, one that scores a ball, and one that is out.
pub(crate) fn scores(digits: Digits) -> Vec<Block> {
    let mut notes = Notes::default();
    notes.digits[1] = Mark::Marked;
    let meanings = [say!(lesson_strike), say!(lesson_ball), say!(lesson_out)];
    let mut blocks = vec![Block::text(say!(lesson_if, secret = number(SECRET, digits)))];
    for (pitch, meaning) in STRIKE_BALL_AND_OUT.into_iter().zip(meanings) {
        blocks.push(scored([SECRET, pitch], digits, notes, meaning));
    }
    blocks
}

/// The scene that shows the example while the clock waits.
pub(crate) fn scene(digits: Digits) -> Scene {
    let aim = Block::new(Role::Strong, say!(lesson_aim, digits = digits.count()));
    let mut body = [vec![aim], scores(digits)].concat();
    let spoken = sentences(body.iter().flat_map(Block::prose).chain([say!(lesson_paused)]));
    body.push(Block::text(sentences([say!(notes_tip), say!(lesson_paused)])).aside());
    Scene {
        layout: Layout::Centred,
        spoken,
        body,
        tip: Tip::new(say!(lesson_paused), say!(lesson_paused)),
        message_lines: 2,
        will_take_notes: true,
        ..Scene::default()
    }
}
