//! Reading the fields of an object one by one, so that a problem can name its field.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::flaw::Problem;

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) name: &'static str,
    /// Its value as it was written. A null counts as absent.
    pub(super) raw: Option<&'a RawValue>,
}

/// Declares a struct with a [`Field`] of each name, and `read` to fill it from a JSON object.
macro_rules! object {
    ($(#[$doc:meta])* $object:ident { $($name:ident),+ $(,)? }) => {
        $(#[$doc])*
        struct $object<'a> {
            $($name: Field<'a>),+
        }

        impl<'a> $object<'a> {
            fn read(json: &'a str) -> serde_json::Result<Self> {
                let mut fields = [$(Field { name: stringify!($name), raw: None }),+];
                super::fields::fill(&mut fields, json)?;
                let [$($name),+] = fields;
                Ok(Self { $($name),+ })
            }
        }
    };
}

/// The greatest number that every JSON tool keeps exactly.
const MOST_EXACT: u64 = (1 << 53) - 1;

impl<'a> Field<'a> {
    /// Reads it as a `T`, and has `check` make its value of that.
    pub(super) fn read<T: Deserialize<'a>, V>(
        self,
        check: impl FnOnce(T) -> Option<V>,
    ) -> Result<Option<V>, Problem> {
        let Some(raw) = self.raw else { return Ok(None) };
        serde_json::from_str(raw.get())
            .ok()
            .and_then(check)
            .map(Some)
            .ok_or(Problem::Wrong(self.name))
    }

    pub(super) fn text<V>(
        self,
        parse: impl FnOnce(&str) -> Option<V>,
    ) -> Result<Option<V>, Problem> {
        self.read(|text: String| parse(&text))
    }

    /// A list of texts. An absent one is empty.
    pub(super) fn texts<V>(self, parse: fn(&str) -> Option<V>) -> Result<Vec<V>, Problem> {
        let all = |texts: Vec<String>| texts.iter().map(|text| parse(text)).collect();
        self.read(all).map(Option::unwrap_or_default)
    }

    /// A whole number, which some tools write back as `5.0`.
    pub(super) fn whole<V: TryFrom<u64>>(self) -> Result<Option<V>, Problem> {
        self.read(|number: f64| {
            let is_whole = (0.0..=MOST_EXACT as f64).contains(&number) && number.fract() == 0.0;
            V::try_from(number as u64).ok().filter(|_| is_whole)
        })
    }

    pub(super) fn flag(self) -> Result<bool, Problem> {
        self.read(Some).map(Option::unwrap_or_default)
    }

    /// Its items are left unread, so that one that cannot be used does not spoil the rest.
    pub(super) fn list(self) -> Result<Vec<&'a RawValue>, Problem> {
        self.read(Some).map(Option::unwrap_or_default)
    }
}

/// Gives each field its value. Any other key is ignored, and one that comes twice is refused.
pub(super) fn fill<'a>(fields: &mut [Field<'a>], json: &'a str) -> serde_json::Result<()> {
    let mut reader = serde_json::Deserializer::from_str(json);
    reader.deserialize_map(Filler(fields))?;
    fields.iter_mut().for_each(|field| field.raw = field.raw.filter(|raw| raw.get() != "null"));
    reader.end()
}

struct Filler<'f, 'a>(&'f mut [Field<'a>]);

impl<'a> Visitor<'a> for Filler<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            if let Some(field) = self.0.iter_mut().find(|field| field.name == key)
                && field.raw.replace(value).is_some()
            {
                return Err(Error::duplicate_field(field.name));
            }
        }
        Ok(())
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the format has no maps, and its fields cannot fail")
}

/// The value that a table of keywords has for `word`.
pub(super) fn by_keyword<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == word).map(|entry| entry.1)
}

pub(super) fn keyword<T: PartialEq>(table: &[(&'static str, T)], value: T) -> &'static str {
    table.iter().find(|entry| entry.1 == value).expect("the table has every value").0
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
