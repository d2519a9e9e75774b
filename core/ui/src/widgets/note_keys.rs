//! The keys of the notes, which are the same on every screen that has a notepad.

use matchpair_core::baseball::Digits;

use super::offer::{Command, Offer};
use crate::blocks::Prominence;
use crate::model::Notes;
use crate::parts::baseball::notepad::{self, CLEAR, GRID, UNDO};
use crate::route::Nav;
use crate::session::Session;
use crate::words::sentences;

pub(crate) trait TakesNotes: Sized + 'static {
    fn notes(&self) -> Notes;

    /// The notes as they were before each change, the latest last.
    fn earlier_notes(&self) -> &[Notes];

    /// Replaces both. The notepad shows the change, so the screen need not tell of it.
    fn keep_notes(&mut self, notes: Notes, earlier: Vec<Notes>, session: &mut Session) -> Nav;

    /// Clear, the key that switches the grid, and Undo. `label` is for the way back to the keypad.
    fn note_keys(&self, label: String, prominence: Prominence) -> [Offer<Self>; 3] {
        let offer = |key, label, run: fn(&mut Self, &mut Session) -> Nav| {
            Offer::new(key, label, Command::run(run))
        };
        let can_undo = self.notes().is_blank() && !self.earlier_notes().is_empty();
        let clear = if can_undo { say!(key_undo) } else { say!(key_clear) };
        [
            offer(CLEAR, clear, Self::clear_notes).with_prominence(prominence),
            offer(GRID, label, Self::switch_grid).with_prominence(prominence).into_main(),
            offer(UNDO, say!(key_undo), Self::undo_note).shown_if(false),
        ]
    }

    /// Obeys a `line` such as `x 45`, if it is a note on a number of this `length`.
    fn note(&mut self, line: &str, length: Digits, session: &mut Session) -> Option<Nav> {
        let noted = notepad::read(line, self.notes(), length)?;
        Some(
            noted.map_or_else(Nav::Refuse, |it| self.take_notes(it, notepad::summary(it), session)),
        )
    }

    /// Changes the notes in a way that can be undone. What is `told` of them is printed or spoken.
    fn take_notes(&mut self, notes: Notes, told: String, session: &mut Session) -> Nav {
        let mut earlier = self.earlier_notes().to_vec();
        earlier.extend(Some(self.notes()).filter(|before| !before.has_marks_of(notes)));
        session.narrate(told);
        self.keep_notes(notes, earlier, session)
    }

    /// With no notes left to clear, this key undoes too.
    fn clear_notes(&mut self, session: &mut Session) -> Nav {
        if self.notes().is_blank() {
            return self.undo_note(session);
        }
        let blank = Notes { shows_grid: self.notes().shows_grid, ..Notes::default() };
        self.take_notes(blank, say!(notes_cleared), session)
    }

    fn undo_note(&mut self, session: &mut Session) -> Nav {
        let Some((&last, earlier)) = self.earlier_notes().split_last() else {
            return Nav::Refuse(say!(no_notes));
        };
        let notes = Notes { shows_grid: self.notes().shows_grid, ..last };
        session.narrate(sentences([say!(notes_restored), notepad::digits_in_words(notes)]));
        self.keep_notes(notes, earlier.to_vec(), session)
    }

    fn switch_grid(&mut self, session: &mut Session) -> Nav {
        let notes = Notes { shows_grid: !self.notes().shows_grid, ..self.notes() };
        self.take_notes(notes, notepad::summary(notes), session)
    }
}
