//! What Solve a puzzle shows: the clues as they were read, what is wrong with any, and a question.

use matchpair_core::baseball::Guess;

use super::state::{COUNTED, PASSED_OVER, State, Task};
use crate::blocks::{
    Block, Keypad, Layout, Line, Role, Scene, Segment, Segments, Span, Tip, choice,
};
use crate::parts::baseball::innings::{Innings, Next};
use crate::widgets::offer;
use crate::words::{Words, as_sentence, sentences};

/// Room is kept for this many rows, so that the scoreboard seldom changes size.
const USUAL_ROWS: usize = 7;

pub(super) fn of(state: &State) -> Scene {
    let (entered, (lit, notice)) = (&state.entered, finding(state).unzip());
    let changed = entered
        .indexes()
        .into_iter()
        .position(|index| [Task::Changing(index), Task::Retyping(index)].contains(&state.task));
    let next = match (state.task, state.scoring()) {
        (Task::Retyping(_), _) => Next::Answer,
        _ if changed.is_some() => Next::Nothing,
        (Task::Trying(_), _) => Next::Answer,
        (_, Some((_, pitch))) => Next::ScoreOf(pitch),
        _ => Next::Pitch,
    };
    let being_scored = changed.or(state.scoring().map(|_| entered.clues.len()));
    let innings = Innings {
        next,
        innings: USUAL_ROWS,
        lit: being_scored.map(|row| vec![row]).or(lit).unwrap_or_default(),
        can_be_changed: true,
        ..Innings::of(state.length(), &entered.clues)
    };
    let mut body = vec![Block::Scoreboard(innings.scoreboard().with_empty_rows_spare())];
    let printed =
        notice.clone().or(entered.entries().is_empty().then(|| Line::text(say!(puzzle_tip))));
    body.extend(printed.map(|line| Block::from(line).aside()));
    let title = Line::spaced(vec![
        Span::new(Role::Title, say!(puzzle_title)),
        Span::new(Role::Strong, status(state)),
    ]);
    let mut summary =
        vec![Span::new(Role::Quiet, say!(puzzle_summary, count = entered.clues.len()))];
    if let count @ 1.. = entered.reading.passed_over().len() {
        summary.push(choice(PASSED_OVER.letter, &say!(puzzle_lines_passed_over, count)));
    }
    Scene {
        layout: Layout::Puzzle,
        head: vec![title.into(), Line::spaced(summary).into()],
        body,
        notice: Vec::from_iter(notice),
        message_lines: 3,
        keys: offer::buttons(&state.offers()),
        spoken: sentences([as_sentence(&say!(puzzle_title)), as_sentence(&status(state))]),
        choices: state.scoring().map_or(Vec::new(), |(_, pitch)| counts(state, pitch)),
        // A console lets go of the mouse for a paste, as that may need it.
        selectable: state.task == Task::Pasting,
        keypad: match state.task {
            _ if state.scoring().is_some() => Keypad::None,
            Task::Pasting => Keypad::Text,
            _ => Keypad::UNMARKED,
        },
        prompt: prompt(state),
        tip: Tip::new(tip(state, false), tip(state, true)),
        ..Scene::default()
    }
}

pub(super) fn status(state: &State) -> String {
    let entered = &state.entered;
    match &entered.solved {
        _ if entered.first_unread().is_some_and(|index| Some(index) != state.awaited()) => {
            say!(puzzle_has_unread)
        }
        _ if entered.clues.is_empty() => String::new(),
        Ok(clues) => say!(puzzle_fits, count = clues.candidates().len()),
        Err(_) => say!(puzzle_fits_none),
    }
}

/// What is wrong, or how an answer fared, with the clues that it is about. It stays in view until
/// it no longer holds.
pub(super) fn finding(state: &State) -> Option<(Vec<usize>, Line)> {
    let entered = &state.entered;
    let unread = match state.task {
        Task::Trying(answer) => {
            let (broken, verdict) = entered.check(answer?);
            return Some((
                Vec::from_iter(broken),
                Line::new(if broken.is_some() { Role::Warning } else { Role::Good }, verdict),
            ));
        }
        Task::Changing(_) | Task::Retyping(_) | Task::Pasting => return None,
        Task::Adding => entered.first_unread(),
    };
    let Some(index) = unread else {
        return entered.unsound().map(|(lit, why)| (lit, Line::new(Role::Warning, why)));
    };
    if let Some((_, pitch)) = state.scoring().filter(|&(awaited, _)| awaited == index) {
        let digit = pitch.repeated()?;
        let warning =
            sentences([say!(clue_with_repeat, pitch, digit), say!(puzzle_repeat_needs_out)]);
        return Some((Vec::new(), Line::new(Role::Warning, warning)));
    }
    let why = entered.entries()[index].clue.as_ref().err()?;
    let others = entered.entries().len() - entered.clues.len() - 1;
    let more = (others > 0).then(|| say!(puzzle_unread, lines = others));
    Some((Vec::new(), Line::new(Role::Bad, sentences([why].into_iter().chain(&more)))))
}

fn prompt(state: &State) -> String {
    match (state.task, state.scoring()) {
        (_, Some((_, pitch))) => say!(helper_prompt, pitch),
        (Task::Trying(_), _) => say!(lock_prompt),
        (Task::Pasting, _) => say!(puzzle_paste_prompt),
        (Task::Retyping(_), _) => say!(puzzle_digits_prompt),
        _ => say!(puzzle_prompt, number = state.entered.clues.len() + 1),
    }
}

fn tip(state: &State, by_touch: bool) -> String {
    let entered = &state.entered;
    let is_answered = entered.answer().is_some_and(|clues| clues.candidates().len() == 1);
    match state.task {
        _ if state.scoring().is_some() && by_touch => String::new(),
        _ if state.scoring().is_some() => say!(puzzle_score_tip),
        Task::Trying(_) => say!(puzzle_tip_for_trying),
        Task::Retyping(_) => say!(puzzle_tip_for_digits),
        Task::Pasting => sentences([&say!(puzzle_tip_for_pasting), &state.paste_tip]),
        Task::Adding if is_answered => say!(puzzle_answered),
        Task::Adding if !entered.clues.is_empty() => say!(puzzle_tip_for_more),
        _ if by_touch => say!(puzzle_tip_by_touch),
        _ => sentences([&say!(puzzle_tip), &state.paste_tip]),
    }
}

/// A row of choices for the strikes of a `pitch`, and another for its balls.
fn counts(state: &State, pitch: Guess) -> Vec<Block> {
    let row = |which: usize, caption: String| {
        let choice = |count: u8| {
            let button =
                Span::button(Role::Choice, count.words(), format!("{} {count}", COUNTED[which]));
            let name = Some(say!(count_chosen, caption, count));
            Segment::new(button.named(name), state.counts[which] == Some(count))
        };
        let choices = (0..=pitch.length().count() as u8).map(choice).collect();
        Block::Segments(Segments { caption, choices })
    };
    vec![row(0, say!(puzzle_strikes)), row(1, say!(puzzle_balls))]
}
