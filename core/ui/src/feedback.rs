//! Turns what the screens said during one input into a message to show and text to print or speak.

use crate::blocks::{Line, Remark, Role};
use crate::route::Nav;
use crate::session::Session;
use crate::stack::Stack;
use crate::text::{Announcement, Change};

#[derive(Default)]
pub(crate) struct Feedback {
    /// The lines above the prompt that tell the player what the last input did.
    pub(crate) message: Vec<Line>,
    /// How many of those are kept when something new is said. They are what start-up had to say, until
    /// the player `has_acted`.
    unread: usize,
    has_acted: bool,
    pub(crate) announcement: Announcement,
    pub(crate) screens_shown: u32,
}

impl Feedback {
    /// Takes the session's remarks and tells of `change`. Returns whether there was anything new.
    pub(crate) fn gather(
        &mut self,
        change: Change,
        stack: &mut Stack,
        session: &mut Session,
    ) -> bool {
        // While the host carries out an effect, nothing is printed: its outcome follows as another
        // input, and the plain console must prompt only once.
        if !session.host.repaints && session.effect.is_some() {
            return false;
        }
        for notice in session.saved.take_notices() {
            session.say(Role::Warning, notice);
        }
        let remarks = std::mem::take(&mut session.remarks);
        if change == Change::Nothing && remarks.is_empty() {
            return false;
        }
        if !session.host.repaints {
            self.announcement.print_remarks(&remarks);
            self.print_scenes(change, stack, session);
            return true;
        }
        let (mut news, mut is_told) = (Vec::new(), false);
        for remark in remarks {
            if let Remark::News(line) | Remark::Narration(line) | Remark::Cue(line) = &remark {
                self.announcement.speak(&line.to_text());
                is_told = true;
            }
            if let Remark::News(line) = remark {
                news.push(line);
            }
        }
        // A scene that has changed speaks for itself, unless a remark has told of the change.
        let is_untold = change == Change::Screen || (change == Change::Content && !is_told);
        if let Some(screen) = stack.top().filter(|_| is_untold) {
            self.announcement.speak(&screen.scene().spoken);
            self.screens_shown = self.screens_shown.wrapping_add((change == Change::Screen).into());
        }
        if change > Change::Nothing || !news.is_empty() {
            self.message.truncate(self.unread);
            self.message.extend(news);
        }
        true
    }

    /// If the player has done nothing yet, keeps all of the message until they do.
    pub(crate) fn keep_until_read(&mut self) {
        self.unread = if self.has_acted { 0 } else { self.message.len() };
    }

    pub(crate) fn mark_read(&mut self) {
        (self.unread, self.has_acted) = (0, true);
    }

    /// The plain console must end in a prompt. So a scene that asks nothing, such as help, is printed
    /// and closed, and the one beneath it is printed next.
    fn print_scenes(&mut self, change: Change, stack: &mut Stack, session: &mut Session) {
        while let Some(scene) = stack.top().map(|screen| screen.scene()) {
            self.announcement.print_scene(&scene, change);
            if !scene.asks_nothing {
                break;
            }
            stack.navigate(Nav::Back, session);
        }
    }
}
