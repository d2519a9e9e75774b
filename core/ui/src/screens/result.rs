//! How a game ended, and what can be done next.

use super::{calendar, daily_state, titles};
use crate::games::coach::Rating;
use crate::games::game::{Ending, Game};
use crate::games::mode::{Mode, Sequel};
use crate::kit::offer::{self, Offer};
use crate::kit::screen::{Opened, Screen};
use crate::modes;
use crate::play::attempt::{Attempt, End, Origin};
use crate::play::deal::Deal;
use crate::play::record::Record;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::key::Key;
use crate::view::line::{Line, Part, Shown};
use crate::view::page::{Page, WIDEST};
use crate::view::span::{Role, Span};
use crate::words::language::Words;
use crate::words::phrases::{as_sentence, sentences};

struct GameResult {
    attempt: Attempt,
    /// `None` if its moves are no longer kept.
    game: Option<Box<dyn Game>>,
    /// Who won, and then how.
    headline: [Span; 2],
    rating: RatingLine,
    facts: Vec<Line>,
    /// The game code, or a tally.
    footnote: String,
    offers: Vec<Offer>,
}

enum RatingLine {
    /// Its line is kept free, so that nothing moves when it comes.
    Awaited,
    Known(Option<Rating>),
}

pub(super) fn open(attempt: Attempt, session: &mut Session) -> Opened {
    let game = modes::restore(&attempt)?;
    let summary = game.ending(WIDEST).summary;
    Ok(GameResult::open(attempt, Some(game), &summary, session))
}

/// The result of a game whose moves are no longer kept.
pub(super) fn of_record(record: Record, session: &mut Session) -> Box<dyn Screen> {
    let scoring = modes::of(record.deal.variant).score.as_ref();
    let score =
        scoring.map_or(record.score.words(), |scoring| (scoring.in_words)(record.score.into()));
    GameResult::open(record.to_attempt(), None, &say!(finished_with, score), session)
}

impl GameResult {
    fn open(
        attempt: Attempt,
        game: Option<Box<dyn Game>>,
        summary: &str,
        session: &mut Session,
    ) -> Box<dyn Screen> {
        let Deal { variant, .. } = attempt.deal;
        let mode = modes::of(variant);
        let tally = mode.tally.and_then(|tally| tally(variant, &session.saved.records()));
        let is_rated = game.is_some() && mode.score.is_some();
        let mut result = Self {
            headline: [
                modes::rulebook(variant).headline(attempt.end.unwrap_or(End::Quit)),
                Span::new(Role::Text, titles::how_it_went(&attempt, summary)),
            ],
            rating: if is_rated { RatingLine::Awaited } else { RatingLine::Known(None) },
            facts: facts(&attempt, session),
            footnote: match tally {
                Some(tally) => say!(so_far, tally),
                None => say!(game_code, code = attempt.deal.code()),
            },
            offers: offers(&attempt, game.is_some()),
            attempt,
            game,
        };
        result.add_sequels(session);
        result.refresh(session);
        Box::new(result)
    }

    fn add_sequels(&mut self, session: &mut Session) {
        for mode in modes::of_game(modes::of(self.attempt.deal.variant).game) {
            let sequel = mode
                .sequel
                .and_then(|sequel| sequel(&self.attempt, &mut || session.saved.records()));
            let Some((Sequel { remark, next }, door)) = sequel.zip(mode.door.as_ref()) else {
                continue;
            };
            self.facts.push(Line::text(remark));
            let offer = match next {
                Some(next) => Offer::new(
                    Key::NEXT,
                    modes::rulebook(next).name(),
                    Nav::Replace(Route::Deal(next.into())),
                ),
                None => Offer::new(door.key, (door.label)(), Nav::Replace(Route::Lobby(mode))),
            };
            self.offers.insert(1, offer);
        }
    }

    fn head(&self, width: usize) -> Vec<Line> {
        let [who, how] = self.headline.clone();
        if who.width() + 1 + how.width() <= width {
            vec![Line::of(vec![who, Span::new(Role::Text, " "), how])]
        } else {
            vec![Line::of(vec![who]), Line::of(vec![how])]
        }
    }
}

/// What the result does for the player's records.
fn facts(attempt: &Attempt, session: &mut Session) -> Vec<Line> {
    let mut facts = Vec::new();
    if attempt.replay {
        facts.push(Line::new(Role::Warning, say!(replay_does_not_count)));
    }
    if attempt.daily().is_some() {
        let days = daily_state::streak(modes::of(attempt.deal.variant), session);
        let hint_ended_it = attempt.assisted && !attempt.replay;
        facts.push(Line::text(if hint_ended_it {
            say!(daily_streak_after_hint, days)
        } else {
            say!(daily_streak, days)
        }));
    }
    if let Origin::Past(_) = attempt.origin {
        facts.push(Line::text(say!(past_daily_has_no_streak)));
    }
    facts.extend(
        attempt
            .date()
            .and_then(|_| next_daily(modes::of(attempt.deal.variant), session))
            .map(Line::text),
    );
    facts
}

fn next_daily(mode: &Mode, session: &mut Session) -> Option<String> {
    let today = session.calendar.today();
    Some(match session.saved.days(mode).result(today) {
        Some(_) => say!(next_daily_at_midnight, date = today.next()?),
        None => say!(next_daily_is_ready),
    })
}

fn offers(attempt: &Attempt, has_moves: bool) -> Vec<Offer> {
    let deal = |plan| Nav::Replace(Route::Deal(plan));
    let mut offers = vec![
        Offer::new(Key::enter("menu"), say!(key_menu), Nav::Back),
        Offer::hidden(Key::QUIT, Nav::Back),
        Offer::new(Key::REMATCH, say!(key_rematch), deal(modes::rematch(attempt))),
    ];
    if attempt.end == Some(End::Time)
        && let Some(untimed) = modes::rulebook(attempt.deal.variant).without_clock()
    {
        offers.push(Offer::new(Key::NO_CLOCK, say!(key_no_clock), deal(untimed.into())));
    }
    if attempt.daily().is_some() {
        offers.push(Offer::new(
            Key::new("P", "replay"),
            say!(key_replay),
            Nav::Replace(Route::Code(attempt.deal)),
        ));
    }
    if attempt.date().is_some() {
        let calendar = Route::Calendar(modes::of(attempt.deal.variant));
        offers.push(Offer::new(calendar::KEY, say!(key_calendar), Nav::Replace(calendar)));
    }
    if has_moves {
        offers.extend(offer::afterwards(modes::of(attempt.deal.variant), Some(attempt)));
    }
    offers
}

impl Screen for GameResult {
    fn page(&self, width: usize) -> Page {
        let ending = self.game.as_ref().map(|game| game.ending(width));
        let Ending { banner, mut facts, picture, .. } = ending.unwrap_or_default();
        match self.rating {
            RatingLine::Awaited => facts.push(Line::blank()),
            RatingLine::Known(Some(rating)) => facts.push(rating.line()),
            RatingLine::Known(None) => {}
        }
        facts.extend(self.facts.iter().cloned());
        let told =
            facts.iter().filter(|fact| fact.width() > 0).map(|fact| as_sentence(&fact.to_text()));
        let spoken = sentences(self.headline.iter().map(|span| span.text.clone()).chain(told));

        let mut body = banner;
        if !body.is_empty() {
            body.push(Line { shown: Shown::OnScreen, ..Line::blank() });
        }
        facts.push(Line::new(Role::Quiet, &self.footnote));
        body.extend(facts.into_iter().map(|line| line.in_part(Part::Banner)));
        body.push(Line::blank());
        body.extend(picture);
        Page {
            head: self.head(width),
            body,
            prompt: say!(next_prompt),
            keys: offer::buttons(&self.offers),
            spoken,
            asks_nothing: true,
            ..Page::default()
        }
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        // A screen shows the result at once, and the rating when the coach has had its moment.
        let must_wait = session.host.repaints && session.has_unjudged();
        if matches!(self.rating, RatingLine::Awaited) && !must_wait {
            self.rating = RatingLine::Known(session.rating(&self.attempt));
        }
        None
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        match offer::chosen(&self.offers, line) {
            Some(command) => command.obey(session),
            None => offer::review_detail(&self.offers, line)
                .unwrap_or_else(|| Nav::refuse(say!(result_refusal))),
        }
    }
}
