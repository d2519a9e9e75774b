//! Saved data as JSON files in the data folder.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use matchpair_ui::{MAX_FILE_BYTES, Storage, say};

use crate::folder_lock::FolderLock;

/// How long to wait, each time, for a file that another program has open.
const BUSY_WAITS_MS: [u64; 5] = [2, 10, 30, 100, 300];
/// Windows' `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`, which a virus scanner can cause.
const BUSY_ERRORS: &[i32] = if cfg!(windows) { &[5, 32] } else { &[] };

/// The extension of a file until all of it is written.
const PARTIAL: &str = "partial";
/// The folders that hold documents. `MATCHPAIR_HOME` may have others, which are not ours.
const FOLDERS: [&str; 3] = ["playing", "recent", "archive"];

pub(crate) struct DataFolder {
    root: Option<PathBuf>,
    /// Taken at the first use of the folder, and held until the input has been dealt with. It is an
    /// error where the disk has no locks or cannot be written to, and the folder is then used without.
    lock: RefCell<Option<io::Result<FolderLock>>>,
    is_swept: Cell<bool>,
}

impl DataFolder {
    pub(crate) fn locate() -> Self {
        let chosen = std::env::var_os("MATCHPAIR_HOME").filter(|path| !path.is_empty());
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let root =
            chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().join("matchpair")));
        Self { root, lock: RefCell::default(), is_swept: Cell::default() }
    }

    fn root(&self) -> Result<&Path, String> {
        self.root.as_deref().ok_or_else(|| say!(console_no_home))
    }

    /// Runs `operation` on a path in the folder, and names that path in any error.
    fn at<T>(&self, name: &str, operation: impl Fn(&Path) -> io::Result<T>) -> Result<T, String> {
        let root = self.root()?;
        let is_locked =
            self.lock.borrow_mut().get_or_insert_with(|| FolderLock::take(root)).is_ok();
        // Without the lock, such a file may be one that another console is writing.
        if is_locked && !self.is_swept.replace(true) {
            remove_partial_files(root);
        }
        let path = name.split('/').fold(root.to_path_buf(), |path, part| path.join(part));
        patiently(BUSY_ERRORS, || operation(&path))
            .map_err(|error| format!("{}: {}", path.display(), in_words(&error)))
    }

    /// Comes right before each change. If this console was suspended and has lost the lock, what it
    /// read may be stale, so the change is refused. It is merged and tried again at the next input.
    fn keep_lock(&self) -> io::Result<()> {
        match &*self.lock.borrow() {
            Some(Ok(lock)) if !lock.renew()? => Err(ErrorKind::ResourceBusy.into()),
            _ => Ok(()),
        }
    }
}

impl Storage for DataFolder {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let bytes =
            self.at(&file_name(name), |path| if_present(File::open(path).and_then(read_bounded)))?;
        Ok(bytes.map(|bytes| as_text(&bytes).into_owned()))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.at(&file_name(name), |path| {
            // Renaming onto a link would replace the link, not the file that it leads to.
            let target = fs::read_link(path).map(|to| path.with_file_name("").join(to));
            let path = &fs::canonicalize(path).or(target).unwrap_or(path.into());
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            // One may be left over from a console that was killed, or be open in a suspended one.
            let partial = path.with_extension(PARTIAL);
            self.keep_lock()?;
            if_present(fs::remove_file(&partial))?;
            let mut file = File::create_new(&partial)?;
            file.write_all(text.as_bytes())?;
            unless_unsupported(file.sync_data())?;
            drop(file);
            self.keep_lock()?;
            fs::rename(&partial, path)
        })
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.at(&file_name(name), |path| {
            self.keep_lock()?;
            if_present(fs::remove_file(path)).map(drop)
        })
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.at(folder, |path| {
            let mut names = Vec::new();
            for entry in if_present(fs::read_dir(path))?.into_iter().flatten() {
                let file = entry?.file_name().to_string_lossy().into_owned();
                let name = file.strip_suffix(".json").filter(|name| !name.starts_with('.'));
                names.extend(name.map(|name| format!("{folder}/{name}")));
            }
            Ok(names)
        })
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        self.at(&file_name(name), |path| {
            let mut places = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
            let place = places.find(|place| !place.exists()).unwrap_or_default();
            self.keep_lock()?;
            fs::rename(path, &place)?;
            Ok(place.display().to_string())
        })
    }

    fn release(&self) {
        self.lock.take();
    }
}

/// Removes what a console that was killed left half written. One that cannot be removed does no harm.
fn remove_partial_files(root: &Path) {
    // Another program's download can have the same extension.
    let is_ours = |path: &Path| {
        let text = File::open(path).and_then(read_bounded);
        text.is_ok_and(|text| text.iter().zip(br#"{"format":"matchpair""#).all(|(a, b)| a == b))
    };
    for folder in FOLDERS.map(|name| root.join(name)).into_iter().chain([root.into()]) {
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|extension| extension == PARTIAL) && is_ours(&path) {
                _ = fs::remove_file(path);
            }
        }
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

/// Tries again, for a moment, after any of the `busy` errors.
fn patiently<T>(busy: &[i32], operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    for wait in BUSY_WAITS_MS {
        match operation() {
            Err(error) if error.raw_os_error().is_some_and(|code| busy.contains(&code)) => {
                std::thread::sleep(Duration::from_millis(wait));
            }
            result => return result,
        }
    }
    operation()
}

/// Some network shares cannot be told to flush, and each says so in its own way.
fn unless_unsupported(flushed: io::Result<()>) -> io::Result<()> {
    // Windows' ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED; macOS's ENOTTY and ENOTSUP.
    const CODES: &[i32] = if cfg!(windows) {
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        &[25, 45]
    } else {
        &[]
    };
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| CODES.contains(&code))
    };
    flushed.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

pub(crate) fn in_words(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(console_not_found),
        ErrorKind::PermissionDenied => say!(console_no_permission),
        ErrorKind::ReadOnlyFilesystem => say!(console_read_only),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            say!(console_disk_full)
        }
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => say!(console_file_for_folder),
        ErrorKind::ResourceBusy => say!(console_busy),
        ErrorKind::IsADirectory => say!(console_folder_for_file),
        _ => say!(console_system_error, error = error.to_string()),
    }
}

/// Reads no more than it takes to see that a file is too large.
pub(crate) fn read_bounded(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// Reads UTF-8, unless a byte-order mark says UTF-16, which is how Windows PowerShell writes files.
pub(crate) fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_file_is_tried_again_and_any_other_error_is_not() {
        for (code, expected) in [(32, Some(3)), (2, None)] {
            let tries = Cell::new(0);
            let result = patiently(&[5, 32], || match tries.replace(tries.get() + 1) {
                0 | 1 => Err(io::Error::from_raw_os_error(code)),
                _ => Ok(tries.get()),
            });
            assert_eq!(result.ok(), expected);
        }
    }

    #[test]
    fn a_share_that_cannot_flush_still_saves_and_a_full_disk_does_not() {
        assert!(unless_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        let full = unless_unsupported(Err(ErrorKind::StorageFull.into())).unwrap_err();
        assert_eq!(in_words(&full), "the disk is full");
    }
}
