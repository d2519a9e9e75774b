//! The coach's look back at a finished game: a summary, and then the game a move at a time.

use super::baseball::explanation;
use super::titles;
use crate::blocks::{Block, Line, Role, Scene, Span, paragraphs};
use crate::contract::{Detail, Moment, Review, Reviewer};
use crate::host::Direction;
use crate::model::Attempt;
use crate::modes;
use crate::route::{Nav, Route};
use crate::session::Session;
use crate::typing::Key;
use crate::widgets::{Command, Offer, Opened, Report, Screen, offer, steps};
use crate::words::{as_sentence, sentence_gap, sentences};

struct Reviewing {
    attempt: Attempt,
    review: Review,
    /// The move that is shown, counted from 1, with what there is to say of it. With none, the summary is.
    shown: Option<(usize, Moment)>,
}

pub(super) fn open(attempt: Attempt, session: &Session) -> Opened {
    let game = modes::restore(&attempt)?;
    if let Some((clues, hardest)) = game.reviewer().and_then(Reviewer::puzzle) {
        return Ok(explanation::open(clues, hardest, session));
    }
    let mut review = game.reviewer().and_then(Reviewer::review).ok_or(say!(no_review))?;
    let how_it_went = titles::how_it_went(&attempt, &game.ending().summary);
    let intro = sentences([as_sentence(&titles::variant_name(&attempt)), how_it_went]);
    review.summary.insert(0, Block::new(Role::Quiet, intro));
    // What is printed stays there to be read, so it is all printed at once.
    if !session.host.repaints {
        return Ok(Report::open(title(&attempt), whole(review)));
    }
    Ok(Box::new(Reviewing { attempt, review, shown: None }))
}

/// The summary, every mistake with its reason, and the glossary.
fn whole(Review { summary, steps, glossary }: Review) -> Vec<Block> {
    let mistake = |Moment { name, mut verdict, .. }| {
        verdict.spans.insert(0, Span::new(Role::Quiet, as_sentence(&name) + &sentence_gap()));
        Block::from(verdict.hanging(2))
    };
    let mistakes =
        Vec::from_iter(steps.iter().filter(|it| it.is_mistake).map(|it| mistake((it.moment)())));
    let parts =
        [summary, mistakes, glossary.into_iter().map(|it| Block::new(Role::Quiet, it)).collect()];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(&Block::Gap)
}

pub(super) fn detail(attempt: &Attempt, asked: Detail) -> Opened {
    let text = modes::restore(attempt)?.reviewer().and_then(|reviewer| reviewer.detail(asked));
    Ok(Report::open(title(attempt), text.ok_or(say!(no_such_detail, number = asked.number))?))
}

fn title(attempt: &Attempt) -> String {
    say!(review_title, game = modes::of(attempt.deal.variant).game)
}

impl Reviewing {
    fn number(&self) -> usize {
        self.shown.as_ref().map_or(0, |(number, _)| *number)
    }

    /// Shows the move with this `number`, or the summary for 0.
    fn show(number: usize) -> Command<Self> {
        Command::run(move |it: &mut Self, session| {
            it.shown =
                number.checked_sub(1).map(|index| (number, (it.review.steps[index].moment)()));
            session.cue(it.spoken());
            Nav::Stay
        })
    }

    /// After the last mistake, its key goes round to the first.
    fn offers(&self) -> Vec<Offer<Self>> {
        let mistakes = || (1..).zip(&self.review.steps).filter(|(_, step)| step.is_mistake);
        let next = mistakes().find(|(number, _)| *number > self.number()).or(mistakes().next());
        let next =
            next.map_or(Nav::Refuse(say!(no_more_mistakes)).into(), |(it, _)| Self::show(it));
        let mistake = Offer::new(Key::new("M", "mistake"), say!(key_next_mistake), next);
        steps::offers(self.number(), self.review.steps.len(), Self::show, mistake)
    }

    /// The keys that go beside what they are about, as there is room for only four in a row.
    fn other_offers(&self) -> Vec<Offer<Self>> {
        let glossary = Command::run(|it: &mut Self, _| {
            let entries = paragraphs(&it.review.glossary.join("\n\n"));
            Nav::Open(Route::Report(say!(review_short_title), entries))
        });
        let help = Offer::new(Key::HELP, say!(key_help), glossary);
        let position = self.shown.as_ref().and_then(|(_, moment)| moment.retry.clone());
        let retry = position
            .map(|it| Offer::new(Key::new("T", "try"), say!(key_try_again), Route::Retry(it)));
        retry.into_iter().chain([help]).collect()
    }

    fn spoken(&self) -> String {
        match &self.shown {
            Some((_, moment)) => sentences([as_sentence(&moment.name), moment.verdict.to_text()]),
            None => sentences([as_sentence(&title(&self.attempt))].into_iter().chain(
                self.review.summary.iter().flat_map(Block::prose).map(|it| as_sentence(&it)),
            )),
        }
    }
}

impl Screen for Reviewing {
    fn scene(&self) -> Scene {
        let others = Line::spaced(self.other_offers().iter().map(|it| it.button.span()).collect());
        let common = Scene {
            choices: vec![others.into()],
            prompt: say!(next_prompt),
            keys: offer::buttons(&self.offers()),
            spoken: self.spoken(),
            body: self.review.summary.clone(),
            asks_nothing: true,
            ..Scene::titled(title(&self.attempt))
        };
        let Some((_, Moment { name, layout, picture, verdict, detail, .. })) = &self.shown else {
            return common;
        };
        let head = [Span::new(Role::Title, say!(review_short_title)), Span::new(Role::Quiet, name)];
        Scene {
            layout: *layout,
            head: vec![Line::spaced(head.into()).into()],
            body: vec![picture.clone()],
            hint: [verdict].into_iter().chain(detail).cloned().collect(),
            message_lines: 4,
            ..common
        }
    }

    fn submit(&mut self, line: &str, session: &mut Session) -> Nav {
        if let Some(number) = line.parse().ok().filter(|&it| it <= self.review.steps.len()) {
            return Self::show(number).obey(self, session);
        } else if let Some(asked) = Detail::read(line.trim_start_matches('r')) {
            return Nav::Open(Route::ReviewDetail(self.attempt.clone(), asked));
        }
        let offers = Vec::from_iter(self.offers().into_iter().chain(self.other_offers()));
        offer::obey(&offers, line, self, session).unwrap_or(Nav::Back)
    }

    fn step(&self) -> Option<usize> {
        Some(self.number())
    }

    fn arrow_key(&self, direction: Direction) -> Option<Key> {
        steps::arrow_key(direction)
    }
}
