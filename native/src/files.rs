//! Saved data as JSON files in the data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use matchpair_ui::{MAX_FILE_BYTES, Storage};

const PARTIAL: &str = ".partial-";
/// A partial file this old was left by a process that was killed while it saved.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

pub(crate) struct DataFolder(Option<PathBuf>);

impl DataFolder {
    pub(crate) fn locate() -> Self {
        let chosen = std::env::var_os("MATCHPAIR_HOME").filter(|path| !path.is_empty());
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self(chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().join("matchpair"))))
    }

    fn root(&self) -> Result<&Path, String> {
        self.0.as_deref().ok_or_else(|| "there is no home folder; set MATCHPAIR_HOME".into())
    }

    /// Runs `operation` on a path in the folder, and names that path in any error.
    fn at<T>(
        &self,
        name: &str,
        operation: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, String> {
        let path = name.split('/').fold(self.root()?.to_path_buf(), |path, part| path.join(part));
        operation(&path).map_err(|error| format!("{}: {error}", path.display()))
    }
}

impl Storage for DataFolder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.at(&file_name(name), |path| if_present(File::open(path).and_then(read_bounded)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.at(&file_name(name), |path| {
            let folder = path.parent().unwrap_or(path);
            fs::create_dir_all(folder)?;
            let mut partial = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?;
            partial.write_all(text.as_bytes())?;
            partial.as_file().sync_data()?;
            partial.persist(path)?;
            Ok(())
        })
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.at(&file_name(name), |path| if_present(fs::remove_file(path)).map(drop))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.at(folder, |path| {
            let mut names = Vec::new();
            for entry in if_present(fs::read_dir(path))?.into_iter().flatten() {
                let entry = entry?;
                let file = entry.file_name().to_string_lossy().into_owned();
                if file.starts_with(PARTIAL) {
                    sweep(&entry.path());
                } else if let Some(name) =
                    file.strip_suffix(".json").filter(|n| !n.starts_with('.'))
                {
                    names.push(format!("{folder}/{name}"));
                }
            }
            Ok(names)
        })
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        self.at(&file_name(name), |path| {
            let mut places = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
            let place = places.find(|place| !place.exists()).unwrap_or_default();
            // Another console may have just done the same.
            if_present(fs::rename(path, &place))?;
            Ok(place.display().to_string())
        })
    }
}

fn file_name(name: &str) -> String {
    format!("{name}.json")
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        _ => result.map(Some),
    }
}

fn sweep(partial: &Path) {
    let age = fs::metadata(partial).and_then(|file| file.modified()).map(|time| time.elapsed());
    if matches!(age, Ok(Ok(age)) if age > ABANDONED_AFTER) {
        // It holds nothing of value, so it may as well stay if it cannot be removed.
        let _ = fs::remove_file(partial);
    }
}

/// Reads no more than it takes to see that a file is too large.
pub(crate) fn read_bounded(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
