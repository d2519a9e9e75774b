//! Storage and a calendar, which several players can share, and which can be made to fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;
use std::time::Duration;

use matchpair_core::Date;
use matchpair_ui::{Calendar, Storage, export, import};
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operation {
    Read,
    List,
    Write,
    Remove,
}

type Fails = Box<dyn Fn(Operation, &str) -> bool>;

#[derive(Clone)]
pub(crate) struct Machine {
    pub(crate) files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Writes and removals fail once this reaches zero.
    pub(crate) changes_left: Rc<Cell<usize>>,
    /// The most documents that fit.
    pub(crate) room: Rc<Cell<usize>>,
    /// The bytes read so far.
    pub(crate) reads: Rc<Cell<usize>>,
    pub(crate) today: Rc<Cell<Date>>,
    pub(crate) until_tomorrow: Rc<Cell<Option<Duration>>>,
    pub(crate) ms: Rc<Cell<u64>>,
    fails: Rc<RefCell<Fails>>,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self {
            files: Rc::default(),
            changes_left: Rc::new(Cell::new(usize::MAX)),
            room: Rc::new(Cell::new(usize::MAX)),
            reads: Rc::default(),
            today: Rc::new(Cell::new(march(15))),
            until_tomorrow: Rc::default(),
            ms: Rc::new(Cell::new(1_805_000_000_000)),
            fails: Rc::new(RefCell::new(Box::new(|_, _| false))),
        }
    }

    /// Has the operations fail for which `fails` holds, given the name that they are used on.
    pub(crate) fn fail(&self, fails: impl Fn(Operation, &str) -> bool + 'static) {
        *self.fails.borrow_mut() = Box::new(fails);
    }

    pub(crate) fn recover(&self) {
        self.fail(|_, _| false);
        self.changes_left.set(usize::MAX);
    }

    /// Sets the date to a `day` of March 2027.
    pub(crate) fn on(&self, day: u8) -> &Self {
        self.today.set(march(day));
        self
    }

    /// Moves the wall clock, and with it the date, which becomes that of UTC.
    pub(crate) fn shift_clock(&self, ms: i64) {
        const DAY_MS: u64 = 86_400_000;
        const MARCH_1_MS: u64 = 1_803_859_200_000;
        self.ms.set(
            self.ms.get().saturating_add_signed(ms).clamp(MARCH_1_MS, MARCH_1_MS + 30 * DAY_MS),
        );
        self.today.set(march(((self.ms.get() - MARCH_1_MS) / DAY_MS) as u8 + 1));
    }

    /// A working machine with the same documents and time.
    pub(crate) fn copy(&self) -> Self {
        let copy = Self::new();
        copy.files.replace(self.snapshot());
        copy.today.set(self.today.get());
        copy.ms.set(self.ms.get());
        copy
    }

    /// Another machine, with the same time, that has imported this one's export.
    pub(crate) fn imported_copy(&self) -> Self {
        let copy = self.copy();
        copy.files.borrow_mut().clear();
        copy.import(self.export()).unwrap();
        copy
    }

    pub(crate) fn store(&self, name: &str, text: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), text.into());
    }

    pub(crate) fn export(&self) -> String {
        export(Box::new(self.clone())).result.unwrap()
    }

    pub(crate) fn import(&self, file: impl AsRef<str>) -> Result<String, String> {
        import(Box::new(self.clone()), file.as_ref()).result
    }

    /// The exported `games` or `records`.
    pub(crate) fn saved(&self, list: &str) -> Vec<Value> {
        let json: Value = serde_json::from_str(&self.export()).unwrap();
        json[list].as_array().cloned().unwrap_or_default()
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        self.saved("records")
    }

    pub(crate) fn snapshot(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.borrow().clone()
    }

    fn attempt(&self, operation: Operation, name: &str) -> Result<(), String> {
        let changes = matches!(operation, Operation::Write | Operation::Remove);
        let left = self.changes_left.get().checked_sub(changes.into());
        match left.filter(|_| !self.fails.borrow()(operation, name)) {
            Some(left) => self.changes_left.set(left),
            None if changes => return Err("the disk is full".into()),
            None => return Err("the disk is busy".into()),
        }
        Ok(())
    }
}

/// A document with these `items` in its `list` of games or of records.
pub(crate) fn document(list: &str, items: impl Display) -> String {
    format!(r#"{{"format":"matchpair","version":1,"{list}":[{items}]}}"#)
}

pub(crate) fn march(day: u8) -> Date {
    Date::new(2027, 3, day).unwrap()
}

impl Calendar for Machine {
    fn unix_ms(&self) -> u64 {
        self.ms.replace(self.ms.get() + 1000)
    }

    fn today(&self) -> Date {
        self.today.get()
    }

    fn until_tomorrow(&self) -> Option<Duration> {
        self.until_tomorrow.get()
    }
}

impl Storage for Machine {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.attempt(Operation::Read, name)?;
        let file = self.files.borrow().get(name).cloned();
        self.reads.set(self.reads.get() + file.as_ref().map_or(0, Vec::len));
        Ok(file.map(|bytes| String::from_utf8_lossy(&bytes).into()))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        if self.files.borrow().len() >= self.room.get() {
            return Err("the disk is full".into());
        }
        self.attempt(Operation::Write, name)?;
        self.files.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.attempt(Operation::Remove, name).map(|()| drop(self.files.borrow_mut().remove(name)))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.attempt(Operation::List, folder)?;
        Ok(self.files.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        let (mut files, place) = (self.files.borrow_mut(), format!("damaged/{name}"));
        let bytes = files.remove(name).unwrap();
        files.insert(place.clone(), bytes);
        Ok(place)
    }
}

/// Written by release 3f3598b. It must never change, and must always load.
pub(crate) const VERSION_1: &str = include_str!("../fixtures/version-1.json");

pub(crate) fn with_version_1() -> Machine {
    let machine = Machine::new();
    machine.import(VERSION_1).unwrap();
    machine
}
