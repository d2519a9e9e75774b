//! Drops input that the player did not mean: the second half of a double click, a bare Enter soon
//! after an answer, and whatever was on its way when the screen changed by itself.

use std::time::Duration;

use crate::action::{Action, Gesture};
use crate::host::Input;

/// Longer than the usual delay before a held key repeats.
const SETTLING: Duration = Duration::from_millis(700);
/// A held key repeats faster than this, and nobody presses one so fast on purpose.
const KEY_REPEAT: Duration = Duration::from_millis(120);
/// When the screen changes by itself, taps keep coming at about this pace until the player notices.
const TAPPING: Duration = Duration::from_millis(500);
/// How long the rest of a typed answer may still arrive after the screen has changed by itself.
const LATE_ANSWER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Guard {
    /// Until this time, Enter or Space with nothing typed is taken for a key that was doubled or
    /// held.
    keys_until: Duration,
    surprise: Option<Surprise>,
    /// The action of the last answer, if it was not typed, and whether that answer changed the
    /// screen.
    last: (Option<Action>, bool),
}

/// The screen changed by itself, as when time runs out.
struct Surprise {
    at: Duration,
    taps_until: Duration,
    /// Whether the player was in the middle of typing an answer to the old screen.
    mid_answer: bool,
}

impl Guard {
    pub(crate) fn surprise(&mut self, mid_answer: bool, now: Duration) {
        self.keys_until = now + SETTLING;
        self.surprise = Some(Surprise { at: now, taps_until: now + SETTLING, mid_answer });
    }

    /// Notes that the player has given an answer, by an `action` or by typing. If more has been
    /// `typed` since, the next Enter ends that line, and is not a repeat.
    pub(crate) fn answered(
        &mut self,
        action: Option<Action>,
        changed_screen: bool,
        typed: &str,
        now: Duration,
    ) {
        let cycles = action.as_ref().is_some_and(|action| action.gesture == Gesture::Cycle);
        if typed.is_empty() && !cycles {
            self.keys_until = now + SETTLING;
        }
        self.last = (action, changed_screen);
    }

    pub(crate) fn drops(&mut self, input: &Input, now: Duration) -> bool {
        let is_late = self.is_late(input, now);
        let is_held = matches!(input, Input::Enter | Input::Char(' ')) && now < self.keys_until;
        if is_held || is_late {
            self.keys_until = self.keys_until.max(now + KEY_REPEAT);
        } else {
            self.keys_until = Duration::ZERO;
        }
        is_late || is_held || self.is_doubled(input)
    }

    /// Whether `input` is the second half of a double click. Two quick clicks on different things
    /// of one screen both count.
    fn is_doubled(&self, input: &Input) -> bool {
        let (Input::Click { action, double: true }, (Some(last), changed_screen)) =
            (input, &self.last)
        else {
            return false;
        };
        *changed_screen || (action == last && action.gesture != Gesture::Cycle)
    }

    fn is_late(&mut self, input: &Input, now: Duration) -> bool {
        let Some(surprise) =
            self.surprise.as_mut().filter(|surprise| now < surprise.at + LATE_ANSWER)
        else {
            return false;
        };
        match input {
            Input::Char('0'..='9' | '０'..='９' | ' ') | Input::Backspace | Input::Typed(_) => {
                surprise.mid_answer |= now < surprise.at + SETTLING && *input != Input::Char(' ');
                surprise.mid_answer
            }
            Input::Enter | Input::Line(_) => std::mem::take(&mut surprise.mid_answer),
            Input::Click { .. } if now < surprise.taps_until => {
                surprise.taps_until = surprise.taps_until.max(now + TAPPING);
                true
            }
            _ => {
                self.surprise = None;
                false
            }
        }
    }
}
