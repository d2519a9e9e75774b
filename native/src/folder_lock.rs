//! Lets one console at a time use the data folder.
//!
//! The system frees the lock of a console that is killed, but not that of one that is suspended. So
//! a holder renews the time on the lock's file as it works. A console that has waited long with no
//! sign of that makes a new file, and the old holder, when it wakes, finds that it may not write.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use same_file::Handle;

/// A holder that has shown no sign of life for this long is taken to be suspended.
const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_TRIES: Duration = Duration::from_millis(1);

/// Held until it is dropped.
pub(crate) struct FolderLock {
    file: Handle,
    path: PathBuf,
}

impl FolderLock {
    /// Waits for any other console to finish.
    pub(crate) fn take(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join(".lock");
        let (mut renewed, mut silent_since) = (None, Instant::now());
        loop {
            let file = File::options().create(true).write(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Ok(()) => {
                    let lock = Self { file: Handle::from_file(file)?, path: path.clone() };
                    if lock.renew()? {
                        return Ok(lock);
                    }
                }
                Err(TryLockError::WouldBlock) => {
                    let latest = Some(file.metadata()?.modified()?);
                    if latest != renewed {
                        (renewed, silent_since) = (latest, Instant::now());
                    } else if silent_since.elapsed() > PATIENCE {
                        fs::remove_file(&path)?;
                    }
                    std::thread::sleep(BETWEEN_TRIES);
                }
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }

    /// Shows any waiting console that this one is at work. False if the lock has been taken over.
    pub(crate) fn renew(&self) -> io::Result<bool> {
        self.file.as_file().set_modified(SystemTime::now())?;
        match Handle::from_path(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            current => Ok(current? == self.file),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_holder_loses_the_lock_and_finds_that_out() {
        let folder = tempfile::tempdir().unwrap();
        let silent = FolderLock::take(folder.path()).unwrap();
        assert!(silent.renew().unwrap());
        let next = FolderLock::take(folder.path()).unwrap();
        assert!(!silent.renew().unwrap() && next.renew().unwrap());
    }
}
