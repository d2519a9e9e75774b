use crate::games::coach::Reviewer;
use crate::games::{
    rulebook, {self},
};
use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::saved::game::Attempt;
use crate::view::line::Line;

pub(super) fn open(saved: &Attempt) -> Result<Box<dyn Screen>, String> {
    let game = games::restore(saved)?;
    let review = game.reviewer().and_then(Reviewer::review).ok_or("This game has no review.")?;
    let intro = Line::text(format!("{}. {}", games::variant(saved), games::summary(saved, &*game)));
    let title = format!("Review: {}", rulebook(saved.code.rules).name());
    Ok(Report::open(title, Box::new(move |width| [vec![intro.clone()], review(width)].concat())))
}
