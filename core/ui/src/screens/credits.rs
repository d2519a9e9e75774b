use crate::kit::report::{Report, paragraphs};
use crate::kit::screen::Screen;

const CREDITS: &str = concat!(
    "# matchpair ",
    env!("CARGO_PKG_VERSION"),
    "\nMade by the matchpair contributors.\nFree software under the ",
    env!("CARGO_PKG_LICENSE"),
    " licence.\n\n",
    "Written in Rust, with rand, serde, crossterm, clap, jiff, wasm-bindgen, web-sys and getrandom.",
);

pub(super) fn open() -> Box<dyn Screen> {
    Report::open("Credits", Box::new(|_| paragraphs(CREDITS)))
}
