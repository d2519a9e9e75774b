//! Typing a number into its blanks, in any order.

use crate::blocks::SKIPPED;
use crate::focus::Focus;
use crate::host::Direction;
use crate::showing::Showing;
use crate::widgets::Screen;

fn are_open(showing: &Showing) -> bool {
    !showing.scene.masked && !showing.scene.asks_nothing
}

/// The blank that Left or Right leads to, unless the cursor is out among the other things.
pub(super) fn beside(showing: &Showing, focus: &Focus, direction: Direction) -> Option<usize> {
    let step = match direction {
        Direction::Left => -1,
        Direction::Right => 1,
        Direction::Up | Direction::Down => return None,
    };
    let last = showing.blanks.len().checked_sub(1)?;
    let next = showing.blanks.iter().rposition(Option::is_some).map_or(0, |filled| filled + 1);
    (showing.is_in_blanks() && are_open(showing) && !focus.cursor_shown)
        .then(|| focus.place().unwrap_or(next).saturating_add_signed(step).min(last))
}

/// What a `line` of digits stands for. A `screen` shows them in blanks, beside those that the notes
/// have placed, and so means the number that it shows.
pub(super) fn as_shown(line: String, screen: &dyn Screen) -> String {
    if !line.chars().all(|it| it.is_ascii_digit() || it == SKIPPED) {
        return line;
    }
    let showing = Showing::new(screen.scene(), &line, None);
    showing.number().filter(|_| are_open(&showing)).unwrap_or_else(|| line.replace(SKIPPED, ""))
}
