use super::Nav;
use super::report::Report;
use crate::Role;
use crate::view::line::Line;

pub(super) fn open() -> Nav {
    Report::open("Credits", |_| {
        vec![
            Line::new(Role::Strong, concat!("matchpair ", env!("CARGO_PKG_VERSION"))),
            Line::text("Made by the matchpair contributors."),
            Line::text(concat!("Free software under the ", env!("CARGO_PKG_LICENSE"), " licence.")),
            Line::blank(),
            Line::text(
                "Written in Rust, with rand, serde, crossterm, clap, jiff, wasm-bindgen, web-sys \
                 and getrandom.",
            ),
        ]
    })
}
