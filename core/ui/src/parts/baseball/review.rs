//! The review of a game of Number Baseball: a summary with a table of its pitches, and a step for each.

use std::rc::Rc;

use matchpair_core::baseball::{self, Clue, Clues, Game, Guess, Inning, Oversight};
use matchpair_core::{Outcome, solver};

use super::innings::{self, Innings};
use super::verdict::{self, Quality};
use crate::blocks::{Block, Layout, Line, RatedPitch, Role, Span};
use crate::contract::{Detail, Moment, Position, Rating, Review, Reviewer, Step};
use crate::model::{Lapse, Lapses};
use crate::words::{decimal, list, series};

/// A game that was cut short before this many pitches says little, as any opening is perfect.
pub(crate) const FEWEST_JUDGED: usize = 3;
/// A step lists the numbers that fitted if there are no more than this.
const MOST_LISTED: usize = 8;

impl Reviewer for Game {
    fn rating(&self) -> Option<Rating> {
        rating(self, &baseball::Review::new(self)?)
    }

    fn review(&self) -> Option<Review> {
        of(self, None, say!(review_secret, secret = self.secret()?))
    }

    fn position(&self, index: usize) -> Option<Position> {
        Some(Position {
            clues: clues_after(self, index)?,
            innings_left: self.rules().innings().checked_sub(index)?,
        })
    }

    fn detail(&self, asked: Detail) -> Option<Vec<Block>> {
        numbers_left(self, asked.number)
    }
}

fn rating(game: &Game, review: &baseball::Review) -> Option<Rating> {
    let was_cut_short = matches!(game.outcome(), Some(Outcome::Quit | Outcome::OutOfTime));
    let skill =
        review.skill().filter(|_| !was_cut_short || review.innings.len() >= FEWEST_JUDGED)?;
    let lapse = |(index, inning): (usize, &Inning)| match clues_after(game, index)
        .filter(|_| Quality::of(inning).is_costly())
    {
        Some(clues) => Lapse::Costly(Oversight::of(inning.clue.pitch, &clues)),
        None => Lapse::None,
    };
    let lapses = Lapses(review.innings.iter().enumerate().map(lapse).collect());
    Some(Rating { skill, luck: Some(review.luck), lapses: Some(lapses) })
}

/// The review of a finished game. Between friends, it is that of the `player` with this name.
pub(crate) fn of(game: &Game, player: Option<String>, secret_in_words: String) -> Option<Review> {
    let (judged, secret) = (baseball::Review::new(game)?, game.secret()?);
    let mut summary = Vec::from_iter(player.as_ref().map(|name| Block::new(Role::Heading, name)));
    summary.push(Block::text(secret_in_words));
    if judged.innings.is_empty() {
        summary.push(Block::text(say!(review_no_pitch)));
        return Some(Review { summary, ..Review::default() });
    }
    summary.extend(standing(game, &judged));
    summary.extend([
        Block::Gap,
        Block::Ratings(judged.innings.iter().map(rated).collect()),
        Block::Gap,
        Block::text(tally(&judged)).aside(),
        Block::text(own_line(game, secret)),
    ]);
    let game = Rc::new(game.clone());
    let step = |(index, &inning): (usize, &Inning)| {
        let (game, player) = (Rc::clone(&game), player.clone());
        let moment = move || {
            let moment = moment(&game, index, &inning);
            Moment { name: series(player.iter().chain([&moment.name])), ..moment }
        };
        Step { is_mistake: Quality::of(&inning).is_costly(), moment: Box::new(moment) }
    };
    Some(Review {
        summary,
        steps: judged.innings.iter().enumerate().map(step).collect(),
        glossary: glossary(&judged),
    })
}

fn moment(game: &Game, index: usize, inning: &Inning) -> Moment {
    let (all, position) =
        (game.clues().list(), game.position(index).expect("the game was played from there"));
    let innings = Innings {
        innings: all.len(),
        lit: vec![index],
        ..Innings::of(game.rules().digits, &all[..=index])
    };
    let detail = match position.clues.candidates() {
        numbers if numbers.len() <= MOST_LISTED => {
            say!(review_these_fitted, numbers = series(numbers), count = numbers.len())
        }
        numbers => say!(review_so_many_fitted, before = numbers.len(), after = inning.after),
    };
    Moment {
        name: say!(review_inning, inning = index + 1, innings = all.len()),
        layout: Layout::Clues,
        picture: Block::Scoreboard(innings.scoreboard()),
        verdict: verdict::of(inning, &position.clues, true),
        detail: Some(Line::new(Role::Quiet, detail)),
        retry: Quality::of(inning).is_costly().then_some(position),
    }
}

pub(crate) fn numbers_left(game: &Game, inning: usize) -> Option<Vec<Block>> {
    let clues = clues_after(game, inning).filter(|_| inning > 0)?;
    let numbers = Vec::from_iter(clues.candidates().iter().map(Guess::to_string));
    let heading =
        Block::new(Role::Heading, say!(numbers_left_after, inning, count = numbers.len()));
    Some(innings::above(&clues, vec![heading, Block::new(Role::Number, numbers.join(" "))]))
}

fn standing(game: &Game, review: &baseball::Review) -> Vec<Block> {
    let Some(rating) = rating(game, review) else {
        return vec![Block::text(say!(too_short_to_judge))];
    };
    let skill = Block::Figures(vec![rating.figure()], vec![rating.skill_in_words()]);
    [skill].into_iter().chain(rating.luck_in_words().map(Block::text)).collect()
}

fn tally(review: &baseball::Review) -> String {
    let of =
        |quality| review.innings.iter().filter(|inning| Quality::of(inning) == quality).count();
    let counts = Quality::ALL.into_iter().filter(|&quality| of(quality) > 0);
    say!(
        review_tally,
        counts = list(counts.map(|quality| say!(
            pitches_of_quality,
            count = of(quality),
            quality = quality.look().1
        )))
    )
}

fn clues_after(game: &Game, innings: usize) -> Option<Clues> {
    let mut clues = game.clues().at_the_start();
    game.clues().list().get(..innings)?.iter().try_for_each(|&clue| clues.push(clue)).ok()?;
    Some(clues)
}

/// The coach's play against the same secret, from the player's own opening.
fn own_line(game: &Game, secret: Guess) -> String {
    let (mut clues, innings) = (game.clues().at_the_start(), game.rules().innings());
    let mut pitch = game.clues().list()[0].pitch;
    while clues.push(Clue { pitch, score: pitch.score(secret) }).is_ok()
        && !clues.is_won()
        && clues.list().len() < innings
    {
        pitch = solver::solve(&clues, Some(innings - clues.list().len())).best;
    }
    let pitches = clues.list().iter().map(|clue| clue.pitch);
    say!(review_coach_line, innings = clues.list().len(), pitches = series(pitches))
}

fn rated(inning: &Inning) -> RatedPitch {
    let (role, quality) = Quality::of(inning).look();
    RatedPitch {
        clue: inning.clue,
        left: inning.after,
        verdict: Span::new(role, quality + if inning.exact { "" } else { "~" }),
        better: (inning.given_away > 0).then_some((inning.best, inning.given_away)),
    }
}

fn glossary(review: &baseball::Review) -> Vec<String> {
    let baseball::Review { par, still_needed, ref innings, .. } = *review;
    let mut glossary =
        vec![say!(review_legend, par = decimal(par), cost = decimal(review.given_away()))];
    if still_needed > 0 {
        glossary.push(say!(
            review_unfinished,
            thrown = innings.len(),
            more = decimal(still_needed)
        ));
    }
    if innings.iter().any(|inning| !inning.exact) {
        glossary.push(say!(review_estimates));
    }
    glossary.extend([say!(review_qualities), say!(review_tip)]);
    glossary
}
