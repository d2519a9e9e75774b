//! Fits a page to the room that a host has.

use std::mem::take;

use matchpair_core::baseball::Digits;

use super::enlarge::enlarged;
use super::keypad::{Keypad, NotesKey};
use super::line::{Line, Outputs, Part};
use super::page::{Layout, MOST_KEYS, NARROW, Page, ROOMY, WIDEST};
use super::screenful::View;
use super::span::{Role, Span};
use super::text::{harmless, tail};
use super::wrap::{wrap, wrap_all};

/// Whether this build can only show the page. The compiler then leaves out what bare text needs.
pub(crate) const IS_PAGE_ONLY: bool = cfg!(feature = "_page-only");
const LEAST_HEIGHT: usize = 12;
/// Up to this height, a piece is three characters.
const USUAL_HEIGHT: usize = 25;
const LEAST_BODY: usize = 2;
const MARGIN: usize = 2;
/// A narrower terminal has no columns to spare for margins.
const LEAST_WIDTH_WITH_MARGINS: usize = 44;
/// A prompt is centred as if this much had been typed, so that typing does not move it.
const USUAL_ANSWER: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) width: usize,
    /// `None` where the host scrolls, centres and spaces the parts by itself.
    pub(crate) height: Option<usize>,
    /// Whether the player has a finger rather than keys.
    pub(crate) touch: bool,
    /// Whether the page shows its keypad even so, as it does in a narrow window.
    pub(crate) narrow: bool,
    /// Whether the host is the page, which wraps the text by itself, and gives each role and part a
    /// look of its own.
    pub(crate) dresses: bool,
}

impl Room {
    pub(crate) fn height(self) -> Option<usize> {
        self.height.filter(|_| !IS_PAGE_ONLY)
    }

    fn dresses(self) -> bool {
        self.dresses || IS_PAGE_ONLY
    }

    fn output(self) -> Outputs {
        match self.dresses() {
            false => Outputs::TERMINAL,
            true if self.touch || self.narrow => Outputs::PHONE,
            true => Outputs::DESKTOP,
        }
    }

    fn shows(self, line: &Line) -> bool {
        line.outputs.contains(self.output()) && !(line.needs_keyboard && self.touch)
    }

    /// On the page, a finger has no use for a prompt until something is typed.
    fn hides_idle_prompt(self) -> bool {
        self.dresses() && self.touch
    }

    pub(crate) fn text_width(self) -> usize {
        if self.dresses() {
            // One column of text, with nothing left out, for the host to fit to any window.
            return ROOMY - 1;
        }
        let has_margins = self.height().is_some() && self.width >= LEAST_WIDTH_WITH_MARGINS;
        (self.width - if has_margins { 2 * MARGIN } else { 0 }).clamp(NARROW, WIDEST)
    }
}

/// A page, wrapped.
pub(crate) struct FittedPage {
    head: Vec<Line>,
    pub(crate) body: Vec<Line>,
    pub(crate) notepad: Vec<Line>,
    takes_notes: bool,
    prompt: Vec<Line>,
    message: Vec<Line>,
    pub(crate) keys: Vec<Line>,
    page: Page,
    pub(crate) room: Room,
}

impl FittedPage {
    pub(crate) fn new(mut page: Page, message: &[Line], room: Room) -> Self {
        let fit = |mut lines: Vec<Line>| {
            lines.retain(|line| room.shows(line));
            while lines.pop_if(|line| line.spans.is_empty()).is_some() {}
            if room.dresses() { lines } else { wrap_all(lines, room.text_width()) }
        };
        let fit_as = |part, lines: Vec<Line>| {
            fit(lines.into_iter().map(|line| line.or_in_part(part)).collect())
        };
        let tip = if room.touch { &page.touch_tip } else { &page.tip };
        let tip = tip.lines().map(|line| Line::new(Role::Quiet, line));
        let notice = take(&mut page.notice).into_iter().map(|line| line.or_in_part(Part::Hint));
        let said = Vec::from_iter(notice.chain(message.iter().cloned()));
        let mut message = fit_as(Part::Message, if said.is_empty() { tip.collect() } else { said });
        message.resize(
            message.len().max(page.message_lines).max(1),
            Line::blank().in_part(Part::Message),
        );
        page.keys.retain(|key| key.outputs.contains(room.output()));
        let keys = page.keys.iter().take(MOST_KEYS).map(|key| key.span(room.touch)).collect();
        let mut prompt = vec![Line::new(Role::Strong, page.asking())];
        if page.asks_nothing && (room.touch || room.dresses()) {
            prompt.clear();
        }
        let question = page.question.iter().filter(|_| room.hides_idle_prompt());
        let question = Vec::from_iter(question.map(|text| Line::centred(Role::Strong, text)));
        let body = [take(&mut page.banner), take(&mut page.body), take(&mut page.menu), question];
        let takes_notes = !page.notepad.is_empty();
        let notepad = fit_as(Part::Notepad, take(&mut page.notepad));
        // On a phone, the notes and the keypad take turns in one place.
        if room.output().contains(Outputs::PHONE) && !notepad.is_empty() {
            page.keypad = None;
        }
        let mut fitted = Self {
            head: fit_as(Part::Head, take(&mut page.head)),
            body: fit(body.into_iter().flatten().collect()),
            notepad: [notepad, fit_as(Part::Choices, take(&mut page.choices))].concat(),
            takes_notes,
            prompt: fit_as(Part::Prompt, prompt),
            message,
            keys: fit_as(Part::Keys, vec![Line::spaced(keys)]),
            page,
            room,
        };
        // A tiny terminal cannot keep the notes in view, so there they scroll with the rest.
        if room.height().is_some_and(|height| height <= fitted.fixed_lines() + LEAST_BODY) {
            fitted.body.append(&mut fitted.notepad);
        }
        fitted
    }

    /// The width and height that the page needs, if it has less. A host that scrolls has enough.
    pub(crate) fn shortfall(&self) -> Option<(usize, usize)> {
        let height = self.room.height()?;
        let width = self.body.iter().map(Line::width).fold(NARROW, usize::max);
        (self.room.width < width || height < LEAST_HEIGHT).then_some((width, LEAST_HEIGHT))
    }

    fn fixed_lines(&self) -> usize {
        [&self.head, &self.notepad, &self.prompt, &self.message, &self.keys]
            .map(Vec::len)
            .iter()
            .sum()
    }

    /// How many lines of the body show at once.
    pub(crate) fn window(&self) -> usize {
        match self.room.height().map(|height| height.saturating_sub(self.fixed_lines())) {
            // One line goes to saying that there is more.
            Some(room) if room < self.body.len() => {
                room.saturating_sub(1).max(LEAST_BODY).min(self.body.len())
            }
            _ => self.body.len(),
        }
    }

    pub(crate) fn greatest_scroll(&self) -> usize {
        self.body.len() - self.window()
    }

    /// The scroll nearest to `scroll` at which `line` of the body shows, clear of any headings.
    pub(crate) fn reveal(&self, line: usize, scroll: usize) -> usize {
        let scroll = scroll.min(self.greatest_scroll()).min(line.saturating_sub(1));
        scroll.max((line + 1).saturating_sub(self.window()))
    }

    pub(crate) fn into_view(mut self, scroll: usize, typed: &str) -> View {
        if let Some((width, height)) = self.shortfall() {
            let notice = Line::text(say!(window_too_small, width, height));
            let mut lines = wrap(notice, self.room.width.max(1));
            // A double-width character cannot be shown in a window of one column.
            lines.retain(|line| line.width() <= self.room.width.max(1));
            lines.truncate(self.room.height().unwrap_or(0));
            return View::of(lines);
        }
        let masked = self.page.masked.then(|| "*".repeat(typed.chars().count()));
        self.show_typing(masked.as_deref().unwrap_or(typed));
        self.enlarge_body();
        let block = self
            .body
            .iter()
            .filter(|line| line.part.is_in_block())
            .map(Line::width)
            .max()
            .unwrap_or(0);
        let spare =
            self.room.height().unwrap_or(0).saturating_sub(self.fixed_lines() + self.body.len());
        // A message that is longer than the lines kept for it grows downwards, so that nothing
        // moves under the pointer.
        let overflow = self.message.len() - self.page.message_lines.max(1);
        self.scroll_body(scroll);
        if self.room.hides_idle_prompt() && !self.needs_prompt(typed) {
            self.prompt.clear();
        }

        let Self { head, body, notepad, takes_notes, prompt, message, keys, page, room } = self;
        let mut lines = with_air([head, body, notepad, [prompt, message].concat(), keys], spare);
        if let Some(height) = room.height() {
            lines.iter_mut().for_each(|line| centre(line, block, room.width));
            let margin = (height + overflow).saturating_sub(lines.len()) / 2;
            lines.splice(..0, vec![Line::blank(); margin.min(height.saturating_sub(lines.len()))]);
            // In a tiny window with a long message, the prompt and the message matter most.
            let prompt = lines.iter().position(|line| line.part == Part::Prompt).unwrap_or(0);
            lines.drain(..lines.len().saturating_sub(height).min(prompt));
            lines.truncate(height);
        }
        let keypad = page.keypad.unwrap_or(Keypad::None);
        let (prompt, &Page { selectable, masked, layout, .. }) = (page.asking(), &page);
        let notes_key = match (takes_notes, page.will_take_notes) {
            (true, _) => NotesKey::Usable,
            (_, true) => NotesKey::Waiting,
            _ => NotesKey::Absent,
        };
        View { prompt, keypad, selectable, masked, block, layout, notes_key, ..View::of(lines) }
    }

    fn enlarge_body(&mut self) {
        let Some(height) = self.room.height().filter(|&height| height > USUAL_HEIGHT) else {
            return;
        };
        // Two spare lines are kept, so that a long message seldom makes the tiles change size.
        let in_hand = (self.page.message_lines + 2).saturating_sub(self.message.len());
        let room = (self.room.width, height.saturating_sub(self.fixed_lines() + in_hand));
        if let Some(larger) = enlarged(&self.body, room) {
            self.body = larger;
        }
    }

    fn blanks(&self) -> usize {
        self.body.iter().flat_map(|line| &line.spans).filter(|span| span.is_blank()).count()
    }

    /// The most digits that a number can have here.
    pub(crate) fn places(&self) -> usize {
        Some(self.blanks()).filter(|&blanks| blanks > 0).unwrap_or(Digits::Four.count())
    }

    /// On a touch screen a prompt is only there to show typing that has nowhere better to be.
    fn needs_prompt(&self, typed: &str) -> bool {
        let blanks = self.blanks();
        match self.page.keypad {
            Some(Keypad::Text) => false,
            Some(Keypad::Digits(_)) if blanks > 0 => {
                let may_be_longer = self.page.layout == Layout::Puzzle;
                (may_be_longer && typed.len() > blanks)
                    || typed.contains(|typed: char| !typed.is_ascii_digit())
            }
            _ => !typed.is_empty(),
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

    /// Shows what is being typed at the prompt, and its digits in any blanks that wait for them.
    fn show_typing(&mut self, typed: &str) {
        if let Some(asking) = self.prompt.last_mut() {
            let room = self.room.text_width().saturating_sub(asking.width() + 1);
            asking.spans.push(Span::new(Role::Text, tail(&harmless(typed), room)));
        }
        if !typed.contains(|typed: char| typed.is_ascii_alphabetic()) {
            let digits = typed.chars().filter(|typed| self.page.masked || typed.is_ascii_digit());
            let spans = self.body.iter_mut().flat_map(|line| &mut line.spans);
            let blanks = spans.filter(|span| span.is_blank());
            for (blank, digit) in blanks.zip(digits) {
                *blank = Span { column: blank.column, ..Span::new(Role::Blanks, digit) };
            }
        }
    }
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
