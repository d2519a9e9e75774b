//! Fits a page to a width and a height.

use super::line::{Line, Shown};
use super::page::{NARROW, Page, WIDEST};
use super::screenful::View;
use super::span::{Role, Span};
use super::text::{harmless, tail};
use super::wrap::{wrap, wrap_all};

const LEAST_HEIGHT: usize = 12;
const LEAST_BODY: usize = 2;

/// A page, wrapped.
pub(crate) struct Layout {
    head: Vec<Line>,
    pub(crate) body: Vec<Line>,
    prompt: Vec<Line>,
    message: Vec<Line>,
    pub(crate) keys: Vec<Line>,
    page: Page,
    width: usize,
    pub(crate) height: Option<usize>,
}

impl Layout {
    pub(crate) fn new(
        mut page: Page,
        message: &[Line],
        width: usize,
        height: Option<usize>,
    ) -> Self {
        let fit = |mut lines: Vec<Line>| {
            lines.retain(|line| line.shown != Shown::InPrint);
            wrap_all(lines, width.clamp(NARROW, WIDEST))
        };
        let tip = [Line::new(Role::Quiet, page.tip)];
        let mut message = fit(if message.is_empty() { &tip } else { message }.to_vec());
        message.resize(message.len().max(page.message_lines), Line::blank());
        page.body.append(&mut page.menu);
        Self {
            head: fit(std::mem::take(&mut page.head)),
            body: fit(std::mem::take(&mut page.body)),
            prompt: fit(vec![Line::new(Role::Strong, &*page.prompt)]),
            message,
            keys: fit(vec![Line::spaced(std::mem::take(&mut page.keys))]),
            page,
            width,
            height,
        }
    }

    /// The width and height that the page needs, if it has less. A host that scrolls has enough.
    pub(crate) fn shortfall(&self) -> Option<(usize, usize)> {
        let height = self.height?;
        let width = self.body.iter().map(Line::width).fold(NARROW, usize::max);
        (self.width < width || height < LEAST_HEIGHT).then_some((width, LEAST_HEIGHT))
    }

    /// How many lines of the body show at once.
    pub(crate) fn window(&self) -> usize {
        let fixed = self.head.len() + self.prompt.len() + self.message.len() + self.keys.len();
        match self.height.map(|height| height.saturating_sub(fixed)) {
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

    /// The scroll nearest to `scroll` at which `line` of the body shows.
    pub(crate) fn reveal(&self, line: usize, scroll: usize) -> usize {
        scroll.min(self.greatest_scroll()).min(line).max((line + 1).saturating_sub(self.window()))
    }

    pub(crate) fn into_view(mut self, scroll: usize, typed: &str) -> View {
        if let Some((width, height)) = self.shortfall() {
            let notice = Line::text(format!("Needs {width}x{height}. Make this window larger."));
            let lines = wrap(notice, self.width.max(1)).into_iter().map(|line| line.spans);
            return View {
                lines: lines.take(self.height.unwrap_or(0)).collect(),
                ..View::default()
            };
        }
        let (window, total) = (self.window(), self.body.len());
        let first = scroll.min(self.greatest_scroll());
        let mut lines = self.head;
        lines.extend(self.body.drain(first..first + window));
        if window < total {
            let more = format!("-- {}-{} of {total}: PgUp PgDn --", first + 1, first + window);
            lines.push(Line::new(Role::Quiet, more));
        }
        lines.append(&mut self.prompt);
        let mut caret = (lines.len() - 1, 0);
        let asking = &mut lines[caret.0];
        let room = self.width.max(NARROW).saturating_sub(asking.width() + 1);
        asking.spans.push(Span::new(Role::Text, tail(&harmless(typed), room)));
        caret.1 = asking.width();
        lines.append(&mut self.message);
        lines.append(&mut self.keys);

        // In a tiny window with a long message, the prompt and the message matter most.
        let height = self.height.unwrap_or(usize::MAX);
        let hidden = lines.len().saturating_sub(height).min(caret.0);
        View {
            lines: lines.into_iter().skip(hidden).take(height).map(|line| line.spans).collect(),
            caret: Some((caret.0 - hidden, caret.1)),
            prompt: self.page.prompt,
            keypad: self.page.keypad,
            selectable: self.page.selectable,
        }
    }
}
