//! One step of the coach's reasoning, as it is shown on its own.

use matchpair_core::baseball::insights::{Insight, Reason};

use super::line::Line;
use super::span::Role;
use crate::words::{findings, reasoning_and_conclusion, sentence_gap, sentences, supposed};

/// The step's text. Before it comes whatever the step uses from earlier ones that the clues cannot
/// show.
pub(crate) fn lines(step: &Insight) -> Vec<Line> {
    let mut earlier = Vec::new();
    if !step.supposed().is_empty() && step.sentences()[0].reason != Reason::Suppose {
        earlier.push(say!(still_supposing, supposed = supposed(step)));
    }
    if !step.recalled().is_empty() {
        earlier.push(say!(remember, found = findings(step.recalled())));
    }
    let earlier = (!earlier.is_empty()).then(|| Line::new(Role::Quiet, sentences(earlier)));
    earlier.into_iter().chain([text(Line::blank(), step)]).collect()
}

/// Adds the step's text to a `line`, with its conclusion made to stand out.
pub(crate) fn text(line: Line, step: &Insight) -> Line {
    let [reasoning, conclusion] = reasoning_and_conclusion(step);
    let line = if reasoning.is_empty() {
        line
    } else {
        line.with(Role::Text, reasoning + &sentence_gap())
    };
    line.with(Role::Strong, conclusion)
}
