//! Saved data as `localStorage` items.

use matchpair_ui::{Storage, say};
use wasm_bindgen::JsValue;

const PREFIX: &str = "matchpair/";

pub(crate) struct LocalStorage {
    /// `None` where the browser blocks storage.
    items: Option<web_sys::Storage>,
    on_change: Option<js_sys::Function>,
}

impl LocalStorage {
    pub(crate) fn of(window: &web_sys::Window, on_change: Option<js_sys::Function>) -> Self {
        Self { items: window.local_storage().ok().flatten(), on_change }
    }

    /// Sets an item or, with no `text`, removes it.
    fn change(&self, key: &str, text: Option<&str>) -> Result<(), String> {
        self.with(|items| {
            text.map_or_else(|| items.remove_item(key), |text| items.set_item(key, text))?;
            self.on_change
                .iter()
                .try_for_each(|tell| tell.call1(&JsValue::NULL, &key.into()).map(drop))
        })
    }

    fn with<T>(
        &self,
        operation: impl FnOnce(&web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, String> {
        let result = self.items.as_ref().and_then(|items| operation(items).ok());
        result.ok_or_else(|| say!(page_storage_blocked))
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.with(|items| items.get_item(&key(name)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.change(&key(name), Some(text))
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.change(&key(name), None)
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
        let item = |key: &str| self.with(|items| items.get_item(key));
        let mut places = (1..).map(|number: usize| key(&format!("damaged-{number}/{name}")));
        let place = places.find(|place| !matches!(item(place), Ok(Some(_)))).unwrap_or_default();
        self.change(&place, item(&key(name))?.as_deref())?;
        self.remove(name)?;
        Ok(say!(page_storage_place, place))
    }
}
