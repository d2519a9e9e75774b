//! Storage for a run that is not saved.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::host::Storage;

/// The text of each document, by its name.
#[derive(Default)]
pub(crate) struct Memory(RefCell<HashMap<String, String>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    /// Only this run writes here, so nothing is ever damaged.
    fn set_aside(&self, name: &str) -> Result<String, String> {
        self.remove(name).map(|()| name.into())
    }
}
