use super::versus;
use crate::games::game::Ending;
use crate::games::{
    daily, rulebook, sides, {self},
};
use crate::kit::offer::{
    Offer, {self},
};
use crate::kit::screen::Screen;
use crate::route::{Nav, Route};
use crate::saved::game::{Attempt, Deal, End};
use crate::saved::record::Record;
use crate::session::{Rating, Session};
use crate::typing::key::Key;
use crate::view::line::{Line, Part, Shown};
use crate::view::page::Page;
use crate::view::span::Role;
use crate::words::phrases::count;

struct GameResult {
    headline: Line,
    /// Makes what the game itself has to say, for a width.
    ending: Box<dyn Fn(usize) -> Ending>,
    /// The game, while its marks are still to come, and the line that they then take.
    unmarked: Option<Attempt>,
    marks: Option<Line>,
    facts: Vec<Line>,
    /// The game code, or the tally of matches.
    footnote: Line,
    offers: Vec<Offer>,
}

pub(super) fn open(saved: Attempt, session: &mut Session) -> Result<Box<dyn Screen>, String> {
    let game = games::restore(&saved)?;
    let summary = games::summary(&saved, &*game);
    let mut result =
        GameResult::new(&saved, summary, Box::new(move |width| game.ending(width)), session);
    if let Some(opponent) = saved.kind.opponent() {
        let tally = versus::tally(&session.saved.records(), saved.game_kind(), opponent);
        (result.footnote, result.facts) =
            (Line::new(Role::Quiet, format!("So far: {}", tally.unwrap_or_default())), Vec::new());
        let is_reviewed = rulebook(saved.code.rules).reviews_matches();
        result.offers.extend(
            is_reviewed.then(|| {
                Offer::new(Key::new("R", "review"), say!(key_review), Route::Review(saved))
            }),
        );
        return Ok(Box::new(result));
    }
    result.offers.extend(offer::about(Some(saved.clone()), saved.game_kind()));
    (result.marks, result.unmarked) = (Some(Line::blank()), Some(saved));
    result.refresh(session);
    Ok(Box::new(result))
}

/// The result of a game whose moves are no longer kept.
pub(super) fn of_record(record: Record, session: &mut Session) -> Box<dyn Screen> {
    let score = count(record.score.into(), rulebook(record.code.rules).score_unit());
    let summary =
        format!("Finished with {score}{}.", if record.assisted { " (assisted)" } else { "" });
    Box::new(GameResult::new(&record.to_game(), summary, Box::new(|_| Ending::default()), session))
}

impl GameResult {
    fn new(
        saved: &Attempt,
        summary: String,
        ending: Box<dyn Fn(usize) -> Ending>,
        session: &mut Session,
    ) -> Self {
        let (role, verdict) = sides::verdict(saved.end, saved.kind.opponent());
        let mut offers = vec![
            Offer::new(Key::enter("menu"), say!(key_menu), Nav::Back),
            Offer::hidden(Key::QUIT, Nav::Back),
            Offer::new(
                Key::new("A", "rematch"),
                say!(key_rematch),
                Nav::Replace(Route::Deal(saved.rematch())),
            ),
        ];
        let kinder =
            rulebook(saved.code.rules).without_clock().filter(|_| saved.end == Some(End::Time));
        offers.extend(kinder.map(|rules| {
            Offer::new(
                Key::new("N", "no clock"),
                say!(key_no_clock),
                Nav::Replace(Route::Deal(Deal::solo(rules))),
            )
        }));
        let mut facts = Vec::from_iter(
            saved.replay.then(|| Line::new(Role::Warning, "Replay: it does not count.")),
        );
        if saved.daily().is_some() {
            let streak = count(daily::streak(saved.game_kind(), session), "day");
            let why = if saved.assisted && !saved.replay { ", as you took a hint" } else { "" };
            facts.push(Line::text(format!("Daily streak: {streak}{why}")));
            offers.push(Offer::new(
                Key::new("P", "replay"),
                say!(key_replay),
                Nav::Replace(Route::Code(saved.code)),
            ));
        }
        let headline = Line::new(role, verdict).with(Role::Text, format!(" {summary}"));
        Self {
            headline,
            ending,
            unmarked: None,
            marks: None,
            facts,
            footnote: Line::new(Role::Quiet, format!("Game code: {}", saved.code)),
            offers,
        }
    }
}

impl Screen for GameResult {
    fn page(&self, width: usize) -> Page {
        let Ending { banner, mut facts, picture, .. } = (self.ending)(width);
        facts.extend(self.marks.iter().chain(&self.facts).cloned());
        let spoken = facts
            .iter()
            .filter(|fact| fact.width() > 0)
            .fold(self.headline.to_text(), |spoken, fact| {
                format!("{spoken} {}.", fact.to_text().trim_end_matches('.'))
            });

        let head = match self.headline.width() <= width {
            true => vec![self.headline.clone()],
            false => self
                .headline
                .spans
                .iter()
                .map(|span| Line::new(span.role, span.text.trim()))
                .collect(),
        };
        let mut body = banner;
        body.extend((!body.is_empty()).then(|| Line { shown: Shown::OnScreen, ..Line::blank() }));
        body.extend(
            facts.into_iter().chain([self.footnote.clone()]).map(|line| line.in_part(Part::Banner)),
        );
        body.push(Line::blank());
        body.extend(picture);
        Page {
            head,
            body,
            prompt: "Next:".into(),
            keys: offer::buttons(&self.offers),
            spoken,
            asks_nothing: true,
            ..Page::default()
        }
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        // A screen shows the result at once, and the marks when the coach has had its moment.
        let game = self.unmarked.take_if(|_| !(session.host.repaints && session.has_unjudged()))?;
        self.marks = session.rating(&game).map(Rating::line);
        None
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match offer::chosen(&self.offers, line) {
            Some(command) => command.obey(session),
            None => Nav::refuse("Type one of the letters below, or just Enter for the menu."),
        }
    }
}
