use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::view::prose::paragraphs;

pub(super) fn open() -> Box<dyn Screen> {
    let text =
        say!(credits, version = env!("CARGO_PKG_VERSION"), licence = env!("CARGO_PKG_LICENSE"));
    Report::open(say!(credits_title), Box::new(move |_| paragraphs(&text)))
}
