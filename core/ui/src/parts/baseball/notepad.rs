//! The player's notes: a row of the digits and, under it, a row for each place.

use matchpair_core::baseball::insights::Insight;
use matchpair_core::baseball::{Clues, Digits};

use crate::action::{Action, Gesture};
use crate::blocks::{Block, Keypad, Layout, Mark, Notepad, Role, Scene, Scoreboard, Span, choice};
use crate::contract::{Context, Hint};
use crate::model::{Notes, UNMARKED};
use crate::typing::{Key, answers};
use crate::words::{Place, findings, list, sentences};

pub(crate) const GRID: Key = Key::new("G", "grid");
pub(crate) const UNDO: Key = Key::new("U", "undo");
pub(crate) const CLEAR: Key = Key::new("C", "clear");

/// Whether the player can hide the grid, which has a row of notes for each place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grid {
    Optional,
    Always,
}

/// What the scene of any game of `clues` has: the notepad, the keypad and any hint.
pub(crate) fn scene(context: &Context, clues: &Clues, grid: Grid) -> Scene {
    let notes = context.notes;
    // Only the grid can show a hint that rules a place out.
    let finds = context.step().map_or(Vec::new(), Insight::finds);
    let is_needed = !finds.is_empty() && finds.iter().all(|found| found.is_note());
    let has_grid = notes.shows_grid || is_needed || grid == Grid::Always;
    let places = (0..clues.length().count() as u8).filter(|_| has_grid).map(Some);
    let rows = [None].into_iter().chain(places).map(|place| cells(notes, clues, place)).collect();
    let switch = if has_grid { say!(hide_grid) } else { say!(show_grid) };
    let title = match grid {
        Grid::Optional => choice(GRID.letter, &say!(notes_label)).named(switch),
        Grid::Always => Span::new(Role::Quiet, say!(notes_label)),
    };
    let caption =
        vec![title, choice(CLEAR.letter, &say!(key_clear)), choice(UNDO.letter, &say!(key_undo))];
    let (is_blank, is_open) = (notes.is_blank(), notes.shows_grid);
    Scene {
        layout: if grid == Grid::Always { Layout::Clues } else { Layout::Pitches },
        notepad: Some(Notepad { caption, rows, is_blank, is_open }),
        keypad: keypad(notes, clues),
        hint: context.hint.map_or(Vec::new(), Hint::lines),
        message_lines: 3,
        ..Scene::default()
    }
}

/// A game's `scoreboard`. While the grid is shown, that takes the room of the innings to come.
pub(crate) fn above_the_grid(scoreboard: Scoreboard, notes: Notes) -> Block {
    Block::Scoreboard(if notes.shows_grid {
        scoreboard.with_empty_rows_spare()
    } else {
        scoreboard
    })
}

/// The tip for a touch screen: the `usual` one, unless the grid has taken the keypad's place.
pub(crate) fn tip_by_touch(notes: Notes, usual: String) -> String {
    if notes.shows_grid { say!(notes_tip_by_touch) } else { usual }
}

/// What a tap on a `digit` does, here or in a clue: it takes the digit on to its next mark.
pub(crate) fn next_mark(digit: u8, place: Option<u8>) -> Action {
    let place = place.map_or(String::new(), |place| format!("@{}", place + 1));
    Action { line: format!("n{digit}{place}"), gesture: Gesture::Cycle }
}

/// The keypad shows the notes too, and crosses out a 0 that is not in play.
pub(crate) fn keypad(notes: Notes, clues: &Clues) -> Keypad {
    let mut marks = std::array::from_fn(|digit| notes.of(digit as u8));
    marks[..clues.lowest_digit().into()].fill(Mark::Crossed);
    Keypad::Digits(marks)
}

/// A row of notes: on the digits in general or, with a `place`, on the digits at that place.
fn cells(notes: Notes, clues: &Clues, place: Option<u8>) -> Vec<Span> {
    let button = |digit: u8| {
        let (role, text, state) = match mark_of(notes, digit, place) {
            Mark::None => (Role::Note, format!(" {digit} "), say!(note_none)),
            Mark::Crossed => (Role::Noted, format!("-{digit}-"), say!(note_crossed)),
            Mark::Marked => (Role::NotedIn, format!("({digit})"), say!(note_marked)),
        };
        let name = match place {
            Some(place) => say!(place_note_name, digit, place = Place(place), state),
            None => say!(note_name, digit, state),
        };
        Span::new(role, text)
            .around(&digit.to_string())
            .named(name)
            .with_action(next_mark(digit, place))
    };
    (clues.lowest_digit()..10).map(button).collect()
}

fn mark_of(notes: Notes, digit: u8, place: Option<u8>) -> Mark {
    place.map_or(notes.digits[usize::from(digit)], |place| notes.at(digit, place))
}

/// Reads a command for the notes, or gives `None` if `line` is not one. `x 45` crosses digits out
/// and `m 1` marks them, or undoes that if they are so already. `n 4`, which a tap sends, goes on
/// to the next mark. With `@2` after it, a command is about the second place.
pub(crate) fn read(line: &str, mut notes: Notes, length: Digits) -> Option<Result<Notes, String>> {
    let (command, rest) =
        line.split_at_checked(1).filter(|split| ["x", "m", "n"].contains(&split.0))?;
    let (digits, place) = rest
        .split_once('@')
        .or(rest.split_once("at"))
        .map_or((rest, None), |(digits, place)| (digits, Some(place)));
    let digits = answers::note_digits(digits)?;
    let place = match place.map(|place| place.trim().parse::<u8>()) {
        Some(Ok(place @ 1..)) if usize::from(place) <= length.count() => Some(place - 1),
        Some(_) => return Some(Err(say!(no_such_place, places = length.count()))),
        None => None,
    };
    let shown_before = notes;
    let marks = match place {
        Some(place) => &mut notes.places[usize::from(place)],
        None => &mut notes.digits,
    };
    let all_are = |mark| digits.iter().all(|&digit| marks[usize::from(digit)] == mark);
    let mark = match command {
        "x" if all_are(Mark::Crossed) => Mark::None,
        "m" | "n" if all_are(Mark::Marked) => Mark::None,
        "n" if mark_of(shown_before, digits[0], place) == Mark::Crossed => Mark::Marked,
        "x" | "n" => Mark::Crossed,
        _ => Mark::Marked,
    };
    digits.iter().for_each(|&digit| marks[usize::from(digit)] = mark);
    if place.is_some() && mark == Mark::Marked {
        digits.iter().for_each(|&digit| notes.digits[usize::from(digit)] = mark);
    }
    notes.shows_grid |= place.is_some();
    Some(Ok(notes))
}

/// The notes in a sentence or two.
pub(crate) fn summary(notes: Notes) -> String {
    let by_place = Notes { digits: UNMARKED, ..notes }.findings(Digits::Four.count() as u8);
    let places = (!by_place.is_empty()).then(|| say!(places_summary, noted = findings(&by_place)));
    sentences([digits_in_words(notes), places.unwrap_or_default()])
}

/// Which digits are crossed out, and which are marked.
pub(crate) fn digits_in_words(notes: Notes) -> String {
    let with = |mark| match list((0..10).filter(|&digit| notes.digits[digit] == mark)) {
        digits if digits.is_empty() => say!(note_none),
        digits => digits,
    };
    say!(notes_summary, crossed = with(Mark::Crossed), marked = with(Mark::Marked))
}
