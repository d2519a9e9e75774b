//! `matchpair export` and `matchpair import`.

use std::fs::File;
use std::io;
use std::path::Path;

use matchpair_ui::{MAX_FILE_BYTES, Transfer, say};

use crate::files::{DataFolder, as_text, in_words, read_bounded};
use crate::streams;

pub(crate) fn export() -> io::Result<()> {
    streams::print(&conclude(matchpair_ui::export(Box::new(DataFolder::locate())))?)
}

pub(crate) fn import(path: &Path) -> io::Result<()> {
    let file = match path.to_str() {
        Some("-") => read_bounded(io::stdin()),
        _ => File::open(path).and_then(read_bounded),
    };
    let file = file.map_err(|e| {
        io::Error::other(say!(
            console_cannot_read,
            path = path.display().to_string(),
            why = in_words(&e)
        ))
    })?;
    if file.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(say!(page_file_too_large)));
    }
    let summary = conclude(matchpair_ui::import(Box::new(DataFolder::locate()), &as_text(&file)))?;
    streams::print(&format!("{summary}\n"))
}

fn conclude(transfer: Transfer) -> io::Result<String> {
    transfer.notices.iter().for_each(|notice| streams::complain(notice));
    transfer.result.map_err(io::Error::other)
}
