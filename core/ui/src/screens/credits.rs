use crate::kit::report::Report;
use crate::kit::screen::Screen;
use crate::view::prose::prose;

pub(super) fn open() -> Box<dyn Screen> {
    let text =
        say!(credits, version = env!("CARGO_PKG_VERSION"), licence = env!("CARGO_PKG_LICENSE"));
    Report::open(say!(credits_title), prose(text))
}
