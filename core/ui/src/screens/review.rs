use super::titles;
use crate::games::coach::Reviewer;
use crate::kit::report::Report;
use crate::kit::screen::{CannotOpen, Opened};
use crate::modes;
use crate::play::attempt::Attempt;
use crate::view::line::Line;
use crate::view::page::WIDEST;
use crate::words::phrases::{as_sentence, sentences};

pub(super) fn open(attempt: &Attempt) -> Opened {
    let game = modes::restore(attempt)?;
    let review = game.reviewer().and_then(Reviewer::review).ok_or(CannotOpen::NoReview)?;
    let how_it_went = titles::how_it_went(attempt, &game.ending(WIDEST).summary);
    let intro = Line::text(sentences([as_sentence(&titles::variant_name(attempt)), how_it_went]));
    let title = say!(review_title, game = modes::of(attempt.deal.variant).game);
    Ok(Report::open(title, Box::new(move |width| [vec![intro.clone()], review(width)].concat())))
}
