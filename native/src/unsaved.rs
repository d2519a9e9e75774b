//! What a console does when the data folder has refused a change.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use matchpair_ui::{App, Effect, Input, say};

use crate::files::in_words;

/// Writes any export that the last input asked for, and tells the player where it is.
pub(crate) fn export_if_asked(app: &mut App, now: Duration) {
    let Some(Effect::Download(json)) = app.take_effect() else { return };
    let _language = app.language().activate();
    // The current folder may be on the disk that is full, and the temporary one seldom is.
    let written = std::env::current_dir()
        .and_then(|folder| write_in(&folder, &json))
        .or_else(|_| write_in(&std::env::temp_dir(), &json));
    let told = match written {
        Ok(path) => say!(console_exported, path = path.display().to_string()),
        Err(error) => say!(console_not_exported, why = in_words(&error)),
    };
    app.handle(Input::Notice(&told), now);
}

/// Makes a new file, so that an earlier export is never replaced.
fn write_in(folder: &Path, json: &str) -> io::Result<PathBuf> {
    let mut file =
        tempfile::Builder::new().prefix("matchpair-").suffix(".json").tempfile_in(folder)?;
    file.write_all(json.as_bytes())?;
    Ok(file.keep()?.1)
}

/// An error if the player has left with anything unsaved.
pub(crate) fn check(app: &App) -> io::Result<()> {
    let _language = app.language().activate();
    if app.has_unsaved() { Err(io::Error::other(say!(console_not_saved))) } else { Ok(()) }
}
