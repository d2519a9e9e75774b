use crate::games::game::Game;
use crate::games::{self, daily};
use crate::kit::offer::{self, Offer};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::{End, SavedGame};
use crate::session::Session;
use crate::view::keypad::Keypad;
use crate::view::line::Line;
use crate::view::page::Page;
use crate::view::span::Role;
use crate::words::count;

struct GameResult {
    saved: SavedGame,
    game: Box<dyn Game>,
    /// The daily streak, after a daily puzzle.
    streak: Option<usize>,
    offers: Vec<Offer>,
}

pub(super) fn open(saved: SavedGame, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    let streak = saved.daily().map(|_| daily::streak(saved.game_kind(), session));
    let mut offers = vec![
        Offer::new("Enter", "Menu", Nav::Back),
        Offer::new("Q", "Menu", Nav::Back).shown_if(false),
        Offer::new("A", "Rematch", Nav::Replace(Route::Deal(saved.code.rules))),
    ];
    offers.extend(offer::about(Some(saved.clone()), saved.game_kind()));
    Ok(Box::new(GameResult { game: games::restore(&saved)?, saved, streak, offers }))
}

impl Screen for GameResult {
    fn page(&self, width: usize) -> Page {
        let won = self.saved.end == Some(End::Won);
        let (role, verdict) = if won { (Role::Good, "You win!") } else { (Role::Bad, "You lose.") };
        let summary = games::summary(&self.saved, &*self.game);
        let headline = Line::new(role, verdict).with(Role::Text, format!(" {summary}"));
        let (mut facts, picture) = self.game.ending(width);
        facts.extend(
            self.saved.replay.then(|| Line::new(Role::Warning, "Replay: it does not count.")),
        );
        facts.extend(
            self.streak.map(|days| Line::text(format!("Daily streak: {}", count(days, "day")))),
        );
        let spoken = facts.iter().fold(headline.to_text(), |spoken, fact| {
            format!("{spoken} {}.", fact.to_text().trim_end_matches('.'))
        });

        let mut body = facts;
        body.push(Line::text(format!("Game code: {}", self.saved.code)));
        body.extend((!picture.is_empty()).then(Line::blank));
        body.extend(picture.into_iter().map(|line| Line { anchor: false, ..line }));
        body.push(Line::blank());
        Page {
            head: vec![headline],
            body,
            prompt: "Next: ".into(),
            keys: offer::spans(&self.offers),
            spoken,
            keypad: Keypad::None,
            asks_nothing: true,
            ..Page::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match offer::chosen(&self.offers, line) {
            Some(command) => command.obey(session),
            None => Nav::refuse("Type A, R, S or T, or just Enter for the menu."),
        }
    }
}
