//! Documents in the host's storage, guarded against damage and against newer versions.

use std::rc::Rc;

use super::fault::Fault;
use super::found::Found;
use super::memory::Memory;
use crate::host::Storage;
use crate::model::{Attempt, Records, Settings};
use crate::saved::format::names::{self, ARCHIVE, SETTINGS};
use crate::saved::format::{Document, Flaw};

#[derive(Default)]
pub(crate) struct Store {
    /// The host's storage. With none, documents are kept in `memory`, and last for this run only.
    storage: Option<Box<dyn Storage>>,
    memory: Memory,

    /// Set on meeting a newer version's data, after which nothing is changed.
    pub(crate) frozen: Option<Fault>,
    /// The documents and folders that could not be read when last tried, and why.
    pub(crate) unreadable: Vec<(String, Fault)>,
    /// What the player has yet to be told of their data.
    pub(crate) notices: Vec<String>,
    /// The unfinished game last written, with its text. Every move reads it back, to see that no
    /// other window has changed it, and need not then parse and replay it.
    written: Option<(String, Attempt)>,
    /// All the records, with the names of the documents that held them when they were read.
    pub(super) records: Option<(Vec<String>, Rc<Records>)>,
    /// What the archive held when it was last read.
    pub(super) archive: Option<Rc<Found>>,
}

impl Store {
    pub(crate) fn new(storage: Option<Box<dyn Storage>>) -> Self {
        Self { storage, ..Self::default() }
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.storage.is_some()
    }

    fn storage(&self) -> &dyn Storage {
        self.storage.as_deref().unwrap_or(&self.memory)
    }

    /// Reads a document. One that is damaged is moved aside, with a notice. All that is then left of
    /// it is any record that was whole.
    pub(crate) fn read(&mut self, name: &str) -> Result<Option<Document>, Fault> {
        let text = self.storage().read(name);
        let Some(text) = self.note_reading(name, text)? else { return Ok(None) };
        if let Some((_, game)) = self.written.as_ref().filter(|(json, _)| *json == text) {
            return Ok(Some(Document::of_game(game.clone())));
        }
        match Document::parse(&text) {
            Ok(document) => Ok(Some(document)),
            Err(Flaw::Newer(version)) => Err(self.frozen.insert(Fault::Newer(version)).clone()),
            Err(flaw) => {
                let rescued = self.rescue_records(name, &text)?;
                self.set_aside(name, flaw).map(|()| rescued)
            }
        }
    }

    /// The settings, if any are stored.
    pub(crate) fn settings(&mut self) -> Result<Option<Settings>, Fault> {
        Ok(self.read(SETTINGS)?.and_then(|document| document.settings))
    }

    /// Puts the whole records of the damaged document `name` in the archive, if it has any.
    fn rescue_records(&mut self, name: &str, text: &str) -> Result<Option<Document>, Fault> {
        let rescued = Document::whole_records_in(text);
        if rescued.records.is_empty() {
            return Ok(None);
        }
        let json = rescued.to_json();
        let written = self.unless_frozen()?.write(&names::for_content(ARCHIVE, &json), &json);
        self.note_reading(name, written).map(|()| Some(rescued))
    }

    /// Reads a document whose game is to be played. A game that breaks the rules counts as damage.
    pub(crate) fn read_game(&mut self, name: &str) -> Result<Option<Document>, Fault> {
        let Some(document) = self.read(name)? else { return Ok(None) };
        let is_ours = |game| self.written.as_ref().is_some_and(|(_, ours)| ours == game);
        if !document.games.iter().all(is_ours)
            && let Err(flaw) = document.check_games()
        {
            return self.set_aside(name, flaw).map(|()| None);
        }
        Ok(Some(document))
    }

    pub(crate) fn list(&mut self, folder: &str) -> Result<Vec<String>, Fault> {
        let names = self.storage().list(folder);
        let names = self.note_reading(folder, names)?;
        let is_gone =
            |name: &String| name != folder && name.starts_with(folder) && !names.contains(name);
        self.unreadable.retain(|(name, _)| !is_gone(name));
        Ok(names)
    }

    /// Writes a document. Unless it is named for its content, read it first: it may be of a newer
    /// version, or damaged and worth keeping.
    pub(crate) fn write(&mut self, name: &str, document: &Document) -> Result<(), Fault> {
        let json = document.to_json();
        self.write_json(name, &json)?;
        if let [game @ Attempt { end: None, .. }] = &document.games[..] {
            self.written = Some((json, game.clone()));
        }
        Ok(())
    }

    /// Reads a document and then writes over it, so that one that is damaged or of a newer version
    /// is kept.
    pub(crate) fn replace(&mut self, name: &str, document: &Document) -> Result<(), Fault> {
        self.read(name)?;
        self.write(name, document)
    }

    pub(crate) fn write_json(&mut self, name: &str, json: &str) -> Result<(), Fault> {
        self.unless_frozen()?.write(name, json).map_err(Fault::Storage)
    }

    pub(crate) fn remove(&mut self, name: &str) -> Result<(), Fault> {
        self.unless_frozen()?.remove(name).map_err(Fault::Storage)
    }

    pub(crate) fn release(&self) {
        self.storage().release();
    }

    fn unless_frozen(&self) -> Result<&dyn Storage, Fault> {
        self.frozen.clone().map_or(Ok(self.storage()), Err)
    }

    fn set_aside(&mut self, name: &str, flaw: Flaw) -> Result<(), Fault> {
        let place = self.unless_frozen()?.set_aside(name);
        let place = self.note_reading(name, place)?;
        self.notices.push(say!(set_aside, flaw, place));
        Ok(())
    }

    fn note_reading<T>(&mut self, name: &str, result: Result<T, String>) -> Result<T, Fault> {
        self.unreadable.retain(|(other, _)| other != name);
        result
            .map_err(Fault::Storage)
            .inspect_err(|fault| self.unreadable.push((name.into(), fault.clone())))
    }
}
