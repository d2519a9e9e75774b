//! The instructions of a mode.

use crate::blocks::Block;
use crate::contract::Help;
use crate::model::Variant;
use crate::modes;
use crate::route::Route;
use crate::typing::Key;
use crate::widgets::{Offer, Report, Screen};

/// The first page, with a key for any second one. A transcript has both.
pub(super) fn open(variant: Variant) -> Box<dyn Screen> {
    let Help { title, mut text, more } = modes::rulebook(variant).help();
    let key = Offer::new(
        Key::new("M", "more"),
        say!(key_more),
        Route::Report(title.clone(), more.clone()),
    );
    let offers = Vec::from_iter((!more.is_empty()).then_some(key));
    text.extend([Block::Gap].into_iter().chain(more).map(Block::aside));
    Box::new(Report::new(title, text, offers))
}
