//! Arranges a fitted page in a terminal's window: enlarged, scrolled, spaced out and centred. A browser
//! does all of that by itself, so none of this is linked into the page's engine.

use super::enlarge::enlarged;
use super::fitting::FittedPage;
use super::line::{Line, Part};
use super::screenful::View;
use super::span::{Role, Span};
use super::wrap::wrap;

/// Up to this height, a piece is three characters.
const USUAL_HEIGHT: usize = 25;
/// A prompt is centred as if this much had been typed, so that typing does not move it.
const USUAL_ANSWER: usize = 3;

impl FittedPage {
    /// The lines that fill a window of this `height`, with the body at this `scroll`.
    pub(super) fn into_terminal_view(mut self, height: usize, scroll: usize, typed: &str) -> View {
        let width = self.room.width;
        if let Some(needed) = self.shortfall() {
            return too_small(needed, width.max(1), height);
        }
        self.show_typing(typed);
        self.enlarge_body(height);
        let in_block = self.body.iter().filter(|line| line.part.is_in_block());
        let block = in_block.map(Line::width).max().unwrap_or(0);
        let spare = height.saturating_sub(self.fixed_lines() + self.body.len());
        // A message that is longer than the lines kept for it grows downwards, so that nothing
        // moves under the pointer.
        let overflow = self.message.len() - self.page.message_lines.max(1);
        self.scroll_body(scroll);

        let mut lines = with_air(self.take_parts(), spare);
        lines.iter_mut().for_each(|line| centre(line, block, width));
        let margin = (height + overflow).saturating_sub(lines.len()) / 2;
        lines.splice(..0, vec![Line::blank(); margin.min(height.saturating_sub(lines.len()))]);
        // In a tiny window with a long message, the prompt and the message matter most.
        let prompt = lines.iter().position(|line| line.part == Part::Prompt).unwrap_or(0);
        lines.drain(..lines.len().saturating_sub(height).min(prompt));
        lines.truncate(height);
        self.view_of(lines)
    }

    fn enlarge_body(&mut self, height: usize) {
        if height <= USUAL_HEIGHT {
            return;
        }
        // Two spare lines are kept, so that a long message seldom makes the tiles change size.
        let in_hand = (self.page.message_lines + 2).saturating_sub(self.message.len());
        let room = (self.room.width, height.saturating_sub(self.fixed_lines() + in_hand));
        if let Some(larger) = enlarged(&self.body, room) {
            self.body = larger;
        }
    }

    /// Leaves the part of the body that shows, under its headings.
    fn scroll_body(&mut self, scroll: usize) {
        let (window, total) = (self.window(), self.body.len());
        if window == total {
            return;
        }
        let first = scroll.min(self.greatest_scroll());
        if let Some(headings) = self.body[..first].iter().position(|line| line.part.stays_in_view())
        {
            self.body.swap(headings, first);
        }
        self.body = self.body.drain(first..first + window).collect();
        let more = say!(more_lines, first = first + 1, last = first + window, total);
        self.body.push(Line::new(Role::Quiet, more).in_part(Part::Banner));
    }
}

/// Says what size of window is `needed`, within the `width` and `height` that there are.
fn too_small(needed: (usize, usize), width: usize, height: usize) -> View {
    let mut lines =
        wrap(Line::text(say!(window_too_small, width = needed.0, height = needed.1)), width);
    // A double-width character cannot be shown in a window of one column.
    lines.retain(|line| line.width() <= width);
    lines.truncate(height);
    View::of(lines)
}

/// Puts blank lines between the parts, as far as there are `spare` ones.
fn with_air(mut parts: [Vec<Line>; 5], spare: usize) -> Vec<Line> {
    const BY_NEED: [usize; 4] = [1, 0, 3, 2];
    let mut gaps = BY_NEED.to_vec();
    gaps.retain(|&after| !parts[after].is_empty());
    gaps.iter().take(spare).for_each(|&after| parts[after].push(Line::blank()));
    parts.into_iter().flatten().collect()
}

fn centre(line: &mut Line, block: usize, width: usize) {
    let taken = match line.part {
        Part::Prompt => line.spans[0].width() + USUAL_ANSWER,
        part if part.is_in_block() => block,
        _ => line.width(),
    };
    // One column is kept for the caret.
    let indent = (width.saturating_sub(taken) / 2).min(width.saturating_sub(line.width() + 1));
    if !line.spans.is_empty() {
        line.spans.insert(0, Span::new(Role::Text, " ".repeat(indent)));
    }
}
