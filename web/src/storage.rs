//! Saved data as `localStorage` items.

use matchpair_ui::{Storage, say};
use wasm_bindgen::JsValue;

const PREFIX: &str = "matchpair/";

/// Holds `None` where the browser blocks storage.
pub(crate) struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub(crate) fn of(window: &web_sys::Window) -> Self {
        Self(window.local_storage().ok().flatten())
    }

    fn with<T>(
        &self,
        operation: impl FnOnce(&web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, String> {
        let result = self.0.as_ref().and_then(|items| operation(items).ok());
        result.ok_or_else(|| say!(page_storage_blocked))
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.with(|items| items.get_item(&key(name)))?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.with(|items| items.set_item(&key(name), text))
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.with(|items| items.remove_item(&key(name)))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.with(|items| {
            let mut names = Vec::new();
            for index in 0..items.length()? {
                let key = items.key(index)?.unwrap_or_default();
                names.extend(
                    key.strip_prefix(PREFIX).filter(|n| n.starts_with(folder)).map(String::from),
                );
            }
            Ok(names)
        })
    }

    fn set_aside(&self, name: &str) -> Result<String, String> {
        self.with(|items| {
            let mut places = (1..).map(|number: usize| key(&format!("damaged-{number}/{name}")));
            let place = places.find(|place| !matches!(items.get_item(place), Ok(Some(_))));
            let place = place.unwrap_or_default();
            items.set_item(&place, &items.get_item(&key(name))?.unwrap_or_default())?;
            items.remove_item(&key(name))?;
            Ok(say!(page_storage_place, place))
        })
    }
}
