//! How a game ended, and what can be done next.

use matchpair_core::{Dare, Date, Finish};

use super::today::{self, Puzzles};
use super::{calendar, daily_state, friend, result_offers, titles};
use crate::blocks::{Block, Headline, Layout, Line, Role, Scene, Span, Style};
use crate::bookmark::Bookmark;
use crate::contract::{Counting, Ending, Rating, Suggestion};
use crate::model::{Attempt, Deal, End, Origin, Record, Variant};
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Offer, Opened, Screen, UnsavedWarning, Waiting, offer};
use crate::words::{as_sentence, sentences};

struct GameResult {
    attempt: Attempt,
    /// Its score, unless its moves are not kept.
    score: Option<usize>,
    ending: Ending,
    headline: Headline,
    rating: RatingLine,
    /// For a daily puzzle, the date on which this screen was opened. What it says of streaks holds
    /// only until midnight.
    opened_on: Option<Date>,
    /// The days in a row, if it is a daily puzzle that is part of a streak.
    streak: Option<usize>,
    facts: Vec<Block>,
    /// After a daily puzzle, the others that are still to be played.
    still_to_play: Puzzles,
    offers: Vec<Offer>,
    unsaved: UnsavedWarning,
    /// The plain console goes straight from the end of a game to the menu. It stops at a result only
    /// if the player has come back to that one.
    waits_for_a_key: bool,
}

enum RatingLine {
    /// The coach has yet to judge the game. A line is kept free for the rating, so that nothing
    /// moves when it comes.
    Awaited,
    Known(Option<Rating>),
}

pub(super) fn open(attempt: Attempt, session: &mut Session) -> Opened {
    Ok(Box::new(GameResult::with_moves(attempt, session)?))
}

/// The result that `record` sums up. It has less to show if the game's moves are not kept. A
/// record names its day only if it counted for a streak, so any other is given its `origin`.
pub(super) fn of_record(record: Record, origin: Origin, session: &mut Session) -> Opened {
    let with_origin = |attempt: Attempt| match (attempt.origin, origin) {
        (Origin::Code, Origin::Past(_)) => Attempt { origin, ..attempt },
        _ => attempt,
    };
    let result = match session.saved.game_of(&record).map(with_origin) {
        Some(attempt) => GameResult::with_moves(attempt, session)?,
        None => {
            GameResult::new(with_origin(record.to_attempt()), None, bare_ending(&record), session)
        }
    };
    Ok(Box::new(GameResult { waits_for_a_key: !session.host.repaints, ..result }))
}

/// All that a `record` can tell without the game's moves.
fn bare_ending(record: &Record) -> Ending {
    let scoring = modes::of(record.deal.variant).scoring();
    let score = scoring.map(|scoring| (scoring.in_words)(record.score.into()));
    let summary = score.map_or_else(|| say!(finished), |score| say!(finished_with, score));
    let facts = vec![Block::new(Role::Quiet, say!(moves_not_kept))];
    Ending { summary, facts, ..Ending::default() }
}

impl GameResult {
    fn with_moves(attempt: Attempt, session: &mut Session) -> Result<Self, String> {
        let game = modes::restore(&attempt)?;
        Ok(Self::new(attempt, game.outcome().map(|(_, score)| score), game.ending(), session))
    }

    fn new(attempt: Attempt, score: Option<usize>, ending: Ending, session: &mut Session) -> Self {
        let Deal { variant, .. } = attempt.deal;
        let mode = modes::of(variant);
        let tally = match mode.results.counting {
            Counting::Match(tally) => tally(variant, &session.saved.records()),
            Counting::Alone(_) => None,
        };
        let is_rated =
            score.is_some() && mode.scoring().is_some() && attempt.end != Some(End::Quit);
        let today = attempt.date().map(|_| daily_state::now(mode, session));
        let streak = today.as_ref().and_then(|today| today.streak_with(&attempt));
        let mut result = Self {
            headline: Headline {
                verdict: modes::rulebook(variant).headline(attempt.end.unwrap_or(End::Quit)),
                detail: titles::how_it_went(&attempt, &ending.summary),
                is_told_by_figures: ending.figures_tell_all && !attempt.assisted,
            },
            rating: if is_rated { RatingLine::Awaited } else { RatingLine::Known(None) },
            opened_on: attempt.date().map(|_| session.calendar.today()),
            streak,
            facts: facts(&attempt, streak),
            still_to_play: Puzzles::default(),
            offers: Vec::new(),
            unsaved: UnsavedWarning::of(session),
            waits_for_a_key: false,
            attempt,
            score,
            ending,
        };
        result.facts.extend(personal_best(&result.attempt, session));
        if let Some(today) = today {
            result.find_what_is_still_to_play(session);
            if let Some(date) = session.calendar.today().next().filter(|_| today.result.is_some()) {
                let next = Block::new(Role::Quiet, say!(next_daily_at_midnight, date));
                result.facts.push(if result.still_to_play.today.is_empty() {
                    next
                } else {
                    next.aside()
                });
            }
            let calendar = Route::Calendar(mode, result.attempt.date());
            let link = result.link(calendar::KEY, say!(key_calendar), calendar);
            result.facts.push(link.illustration());
        }
        let next = result.add_suggestions(session);
        result.facts.push(match tally {
            Some(tally) => Block::new(Role::Quiet, say!(so_far, tally)),
            // A screen shows the code under Share.
            None => Block::text(say!(game_code, code = result.attempt.deal.code())).aside(),
        });
        result.offers.extend(result_offers::of(&result.attempt, next, score.is_some()));
        result.rate(session);
        result
    }

    /// Takes the rating if it is awaited and has come, and returns it then. Judging can take a moment,
    /// so a screen first shows the result, and adds the rating on a later tick.
    fn rate(&mut self, session: &mut Session) -> Option<Rating> {
        let must_wait = session.host.repaints && session.has_unjudged();
        if must_wait || matches!(self.rating, RatingLine::Known(_)) {
            return None;
        }
        let rating = session.rating(&self.attempt);
        self.rating = RatingLine::Known(rating.clone());
        rating
    }

    fn find_what_is_still_to_play(&mut self, session: &mut Session) {
        self.still_to_play = today::puzzles(&session.saved.unfinished(), session);
        self.still_to_play.today.retain(|puzzle| puzzle.result.is_none());
    }

    /// Offers something beside the fact that it follows from, rather than among the keys.
    fn link(&mut self, key: Key, label: String, route: Route) -> Block {
        let offer = Offer::new(key, label, Nav::Replace(route));
        let link = Block::Text(Style::Centred, offer.button.span().into());
        self.offers.push(offer.shown_if(false));
        link
    }

    /// Adds what each mode has to say, and returns what one suggests playing next.
    fn add_suggestions(&mut self, session: &mut Session) -> Option<Variant> {
        let mut suggested = None;
        for mode in modes::of_game(modes::of(self.attempt.deal.variant).game) {
            let suggestion = mode.suggest(&self.attempt, &mut || session.saved.records());
            let Some((Suggestion { remark, next, .. }, link)) = suggestion.zip(mode.link()) else {
                continue;
            };
            self.facts.push(Block::text(remark));
            suggested = suggested.or(next);
            if next.is_none() {
                let link = self.link(link.key, (link.label)(), Route::Lobby(mode));
                self.facts.push(link);
            }
        }
        suggested
    }

    /// Our result and a friend's, if the game came with one to beat.
    fn rivals(&self) -> Option<[Finish; 2]> {
        let Dare::Played(theirs) = self.attempt.dare? else { return None };
        Some([self.attempt.finish(self.score?)?, theirs])
    }

    /// The mode's own figures, with the skill and the streak.
    fn figures(&self) -> Vec<Block> {
        let (mut large, mut in_words, mut luck) = (self.ending.figures.clone(), Vec::new(), None);
        match &self.rating {
            RatingLine::Awaited => in_words.push(Block::Gap),
            RatingLine::Known(Some(rating)) => {
                large.push(rating.figure());
                in_words.push(rating.skill_in_words());
                // A screen gives the player's luck only in the review.
                luck = rating.luck_in_words().map(|luck| Block::text(luck).aside());
            }
            RatingLine::Known(None) => {}
        }
        large.extend(self.streak.map(|days| Span::figure(days, say!(figure_streak, days))));
        // A friend's result and the player's are then the figures that matter.
        if self.rivals().is_some() {
            large.clear();
        }
        [Block::Figures(large, in_words)].into_iter().chain(luck).collect()
    }
}

/// A sentence, if the `attempt` beat every earlier win that counts under its rules.
fn personal_best(attempt: &Attempt, session: &mut Session) -> Option<Block> {
    let scoring = modes::of(attempt.deal.variant)
        .scoring()
        .filter(|_| attempt.end == Some(End::Won) && !attempt.assisted)?;
    let best = session.saved.best_beaten_by(attempt)?;
    Some(Block::new(Role::Strong, say!(personal_best, before = (scoring.in_words)(best.into()))))
}

/// What the result does for the player's records.
fn facts(attempt: &Attempt, streak: Option<usize>) -> Vec<Block> {
    let mut facts = Vec::new();
    if attempt.replay {
        facts.push(Block::new(Role::Warning, say!(replay_does_not_count)));
    } else if modes::is_only_dealt(attempt) {
        facts.push(Block::new(Role::Quiet, say!(no_move_does_not_count)));
    }
    if let Some(days) = streak {
        facts.push(Block::text(say!(daily_streak, days)).figure_in_words());
    } else if attempt.assisted && attempt.is_counted_daily() {
        facts.push(Block::text(say!(hint_ended_streak)));
    }
    if let Origin::Past(_) = attempt.origin {
        facts.push(Block::text(say!(past_daily_has_no_streak)));
    }
    facts
}

impl Screen for GameResult {
    fn scene(&self) -> Scene {
        let mut facts = [self.ending.facts.clone(), self.figures()].concat();
        let (variant, mut their_result) = (self.attempt.deal.variant, None);
        if let Some([ours, theirs]) = self.rivals() {
            facts.push(Line::from(friend::verdict(ours, theirs)).into());
            let sides = [(say!(side_you), ours), (say!(side_friend), theirs)];
            facts.push(friend::side_by_side(variant, &sides));
            their_result = Some(friend::spoken(variant, &sides[1..]));
        }
        facts.extend(self.facts.iter().cloned());
        let told = facts.iter().flat_map(Block::prose).map(|fact| as_sentence(&fact));
        let headline = [self.headline.verdict.text.clone(), self.headline.detail.clone()];
        let spoken = sentences(headline.into_iter().chain(told).chain(their_result));
        let Puzzles { today, yesterday } = &self.still_to_play;
        let mut body = Vec::from_iter(facts.into_iter().map(Block::into_centred));
        let cards = |puzzles: &[Waiting]| puzzles.iter().map(Waiting::card).collect();
        body.extend((!yesterday.is_empty()).then(|| Block::Cards(None, cards(yesterday))));
        body.extend(
            (!today.is_empty())
                .then(|| Block::Cards(Some(say!(still_to_play)), cards(today)).illustration()),
        );
        body.push(Block::Gap);
        body.extend(self.ending.picture.clone());
        let mut head = vec![Block::Headline(self.headline.clone())];
        if self.attempt.date() != self.opened_on {
            head.push(Block::new(Role::Quiet, titles::title(&self.attempt)));
        }
        self.unsaved.shown_on(Scene {
            layout: Layout::Result,
            head,
            body,
            prompt: say!(next_prompt),
            keys: offer::buttons(&self.offers),
            spoken,
            asks_nothing: !self.waits_for_a_key,
            ..Scene::default()
        })
    }

    fn refresh(&mut self, session: &mut Session) -> Option<Nav> {
        if self.opened_on.take_if(|&mut day| day != session.calendar.today()).is_some() {
            let (code, began) = (self.attempt.deal.code(), self.attempt.began());
            return Some(Nav::Replace(Route::Revisit(code, began)));
        }
        if self.opened_on.is_some() {
            self.find_what_is_still_to_play(session);
        }
        if let Some(Rating { skill: percent, .. }) = self.rate(session) {
            let skill = as_sentence(&say!(skill, percent));
            session.cue(skill);
        }
        self.unsaved = UnsavedWarning::of(session);
        None
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::of_game(&self.attempt))
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        let puzzle = self.still_to_play.chosen(line);
        match offer::chosen(&self.offers, line).or(puzzle) {
            Some(command) => command.obey(&mut (), session),
            None => offer::review_detail(&self.offers, line)
                .or_else(|| self.unsaved.answer(line, session))
                .unwrap_or_else(|| Nav::Refuse(say!(result_refusal))),
        }
    }
}
