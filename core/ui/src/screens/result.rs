use matchpair_core::{Outcome, baseball, pairs};

use super::baseball_game::scoreboard;
use super::pairs_game::{board_lines, cell_span};
use super::{Nav, Screen, banner, offers, start};
use crate::play::{Game, Play};
use crate::session::Session;
use crate::statistics::{daily_streak, first_attempts};
use crate::view::line::Line;
use crate::view::page::{Page, key};
use crate::words::count;
use crate::{Keypad, Role, Span};

pub(super) struct GameResult {
    play: Play,
    /// The daily streak, after a daily puzzle.
    streak: Option<usize>,
}

impl GameResult {
    pub(super) fn new(play: Play, session: &mut Session) -> Self {
        let streak = play.label.daily().map(|_| {
            let attempts = first_attempts(&session.library.records(), play.label.kind());
            daily_streak(&attempts, session.calendar.today()).current
        });
        Self { play, streak }
    }
}

/// How a game went, to follow `You win` or `You lose`. It gives nothing of the answer away.
pub(super) fn summary(play: &Play) -> String {
    let assisted = if play.label.assisted { " (assisted)" } else { "" };
    let how = match &play.game {
        Game::Pairs(game) => {
            let left = count(game.pairs_left(), "pair");
            match game.outcome() {
                Some(Outcome::Won) => {
                    format!(
                        "Cleared in {} with {}",
                        count(game.turns(), "turn"),
                        count(game.misses(), "miss")
                    )
                }
                Some(Outcome::Quit) => format!("Quit with {left} left"),
                _ => format!("Out of trials with {left} left"),
            }
        }
        Game::Baseball(game, _) => {
            let innings = count(play.moves(), "inning");
            match game.outcome() {
                Some(Outcome::Won) => format!("Found in {innings}"),
                Some(Outcome::Quit) => format!("Quit after {innings}"),
                Some(Outcome::OutOfTime) => format!("Ran out of time after {innings}"),
                _ => "Ran out of innings".into(),
            }
        }
    };
    format!("{how}{assisted}.")
}

fn final_board(game: &pairs::Game) -> Vec<Line> {
    let cell = |pos, cell| {
        let span = cell_span(pos, cell);
        // Only a piece that lost the game stands out.
        let role = if game.trials_left(pos) > Some(0) { Role::Piece } else { span.role };
        Span { role, ..span }
    };
    board_lines(&game.board(), &cell)
}

fn baseball_facts(game: &baseball::Game) -> Vec<Line> {
    let mut facts = Vec::new();
    facts.extend(game.secret().map(|secret| Line::text(format!("The number was {secret}"))));
    facts.extend(
        game.grade().map(|grade| Line::new(Role::Good, format!("Grade: {}", grade.name()))),
    );
    if game.outcome() == Some(Outcome::OutOfTime) {
        facts.push(Line::text("Too brisk? Select Difficulty can set the clock per pitch, or off."));
    }
    facts
}

impl Screen for GameResult {
    fn page(&self, session: &Session, width: usize) -> Page {
        let won = self.play.outcome() == Some(Outcome::Won);
        let (role, verdict) = if won { (Role::Good, "You win!") } else { (Role::Bad, "You lose.") };
        let headline =
            Line::new(role, verdict).with(Role::Text, format!(" {}", summary(&self.play)));
        let (mut facts, picture) = match &self.play.game {
            Game::Pairs(_) if won && !session.is_plain() => (Vec::new(), banner::clear()),
            Game::Pairs(game) => (Vec::new(), final_board(game)),
            Game::Baseball(game, _) => (baseball_facts(game), scoreboard(game, 0, width)),
        };
        facts.extend(
            self.streak.map(|days| Line::text(format!("Daily streak: {}", count(days, "day")))),
        );
        let spoken = facts.iter().fold(headline.to_text(), |spoken, fact| {
            let fact = fact.to_text();
            format!("{spoken} {}.", fact.strip_suffix('.').unwrap_or(&fact))
        });

        let mut body = facts;
        body.push(Line::text(format!("Game code: {}", self.play.label.code)));
        body.extend((!picture.is_empty()).then(Line::blank));
        body.extend(picture.into_iter().map(|line| Line { anchor: false, ..line }));
        body.push(Line::blank());
        let mut keys = vec![key("Enter", "Menu"), key("A", "Rematch")];
        keys.extend(offers::keys());
        Page {
            head: vec![headline],
            body,
            prompt: "Next: ".into(),
            keys,
            spoken,
            keypad: Keypad::None,
            ..Page::default()
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match line {
            "" | "q" => Nav::Pop,
            "a" => start::begin(session.deal(self.play.label.code.rules), session).after_closing(),
            _ => offers::about(line, &self.play, session).unwrap_or_else(|| {
                Nav::Refuse("Type A, R, S or T, or just Enter for the menu.".into())
            }),
        }
    }

    fn asks(&self) -> bool {
        false
    }
}
