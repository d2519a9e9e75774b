//! Documents in the host's storage, guarded against damage, newer versions and failed writes.

use super::document::Document;
use super::encoding::FormatError;
use super::game::SavedGame;
use crate::host::Storage;

pub(crate) struct Shelf {
    check: fn(&SavedGame) -> Result<(), String>,
    storage: Option<Box<dyn Storage>>,
    /// Writes and removals that storage has not taken, oldest first. They are retried in order,
    /// so that a removal never gets ahead of the write that made it safe.
    unsaved: Vec<(String, Option<String>)>,
    /// Set on meeting data that must not be overwritten.
    frozen: bool,
    /// The text last written, which need not be checked again before it is replaced.
    written: String,
    /// Why something could not be read or saved, the first time.
    pub(crate) trouble: Option<String>,
    pub(super) notices: Vec<String>,
}

impl Shelf {
    pub(super) fn new(
        storage: Option<Box<dyn Storage>>,
        check: fn(&SavedGame) -> Result<(), String>,
    ) -> Self {
        Self {
            check,
            storage,
            unsaved: Vec::new(),
            frozen: false,
            written: String::new(),
            trouble: None,
            notices: Vec::new(),
        }
    }

    pub(super) fn get(&mut self, name: &str) -> Option<Document> {
        match self.unsaved.iter().find(|(unsaved, _)| unsaved == name) {
            Some((_, text)) => Document::parse(text.as_ref()?.as_bytes()).ok(),
            None => {
                let bytes = self.attempt(|storage| storage.read(name))??;
                self.check(name, &bytes)
            }
        }
    }

    pub(super) fn list(&mut self, folder: &str) -> Vec<String> {
        let mut names = self.attempt(|storage| storage.list(folder)).unwrap_or_default();
        for (name, text) in self.unsaved.iter().filter(|(name, _)| name.starts_with(folder)) {
            names.retain(|listed| listed != name);
            names.extend(text.as_ref().map(|_| name.clone()));
        }
        names
    }

    pub(super) fn put(&mut self, name: &str, json: String) {
        self.queue(name, Some(json));
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.queue(name, None);
    }

    /// Removes a document ahead of anything unsaved, which is how full storage gets room.
    pub(super) fn discard(&mut self, name: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != name);
        self.unsaved.insert(0, (name.into(), None));
        self.flush();
    }

    /// Writes all of the documents, or else puts back what was there and says why.
    pub(super) fn put_all(&mut self, documents: Vec<(String, String)>) -> Result<(), String> {
        let mut replaced: Vec<(String, Option<Document>)> = Vec::new();
        for (name, json) in documents {
            let (before, unsaved) = (self.get(&name), self.unsaved.clone());
            self.put(&name, json);
            if self.storage.is_some() && !self.unsaved.is_empty() {
                self.unsaved = unsaved;
                for (name, before) in replaced {
                    self.queue(&name, before.as_ref().map(Document::to_json));
                }
                return Err(self.trouble.clone().unwrap_or_default());
            }
            replaced.push((name, before));
        }
        Ok(())
    }

    fn queue(&mut self, name: &str, text: Option<String>) {
        self.unsaved.retain(|(unsaved, _)| unsaved != name);
        self.unsaved.push((name.into(), text));
        self.flush();
    }

    fn flush(&mut self) {
        while self.storage.is_some()
            && let Some((name, text)) = self.unsaved.first().cloned()
            && self.store(&name, text).is_some()
        {
            self.unsaved.remove(0);
        }
    }

    fn store(&mut self, name: &str, text: Option<String>) -> Option<()> {
        let existing = self.attempt(|storage| storage.read(name))?;
        if let Some(bytes) = existing.filter(|bytes| bytes != self.written.as_bytes()) {
            self.check(name, &bytes);
        }
        if self.frozen {
            return None;
        }
        let Some(text) = text else { return self.attempt(|storage| storage.remove(name)) };
        self.attempt(|storage| storage.write(name, &text))?;
        self.written = text;
        Some(())
    }

    /// Parses a stored document, and protects it if it cannot be used.
    fn check(&mut self, name: &str, bytes: &[u8]) -> Option<Document> {
        let error = match self.checked(bytes) {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        if let FormatError::Newer(_) = error {
            self.frozen = true;
            self.give_up(format!("the saved data is left as it is, because {error}"));
        } else if !self.frozen {
            let place = self.attempt(|storage| storage.set_aside(name));
            self.frozen = place.is_none();
            self.notices.extend(place.map(|place| {
                format!("Some saved data was damaged: {error}. It is kept as {place}.")
            }));
        }
        None
    }

    fn attempt<T>(
        &mut self,
        operation: impl FnOnce(&dyn Storage) -> Result<T, String>,
    ) -> Option<T> {
        let result = operation(self.storage.as_deref()?);
        result.map_err(|error| self.give_up(error)).ok()
    }

    fn give_up(&mut self, reason: String) {
        if self.trouble.is_none() {
            self.notices.push(format!("Nothing is being saved: {reason}."));
            self.trouble = Some(reason);
        }
    }
}

impl Shelf {
    pub(super) fn checked(&self, bytes: &[u8]) -> Result<Document, FormatError> {
        let document = Document::parse(bytes)?;
        let faulty_game = document.games.iter().find_map(|game| (self.check)(game).err());
        faulty_game
            .or(document.faulty_record.clone())
            .map_or(Ok(document), |why| Err(FormatError::Value(why)))
    }
}
