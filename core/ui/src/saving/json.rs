//! Just enough of a JSON tree for the save format. serde_json parses; `serde_json::Value` or
//! derived readers on top of it would add a tenth to the size of the page.

use std::fmt::{self, Display, Write};

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// More than a real file of the largest size holds. It bounds the memory that a file can take.
const MOST_VALUES: usize = 2_000_000;

pub(super) enum Json {
    Null,
    Flag(bool),
    Count(u64),
    /// A negative or fractional number, which the format never uses.
    OtherNumber,
    Text(String),
    List(Vec<Json>),
    /// Keys and their values, in turn.
    Object(Vec<Json>),
}

impl Json {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        if text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() > MOST_VALUES {
            return Err("too many values, or nested too deeply".into());
        }
        let mut parser = serde_json::Deserializer::from_str(text);
        let json = Reader.deserialize(&mut parser).and_then(|json| parser.end().map(|()| json));
        json.map_err(|error| {
            let reason = error.to_string();
            reason
                .strip_prefix("recursion limit exceeded")
                .map_or(reason.clone(), |place| format!("nested too deeply{place}"))
        })
    }

    /// A null counts as absent.
    pub(super) fn field(&self, key: &str) -> Option<&Self> {
        let Self::Object(entries) = self else { return None };
        entries.as_chunks().0.iter().find_map(|entry| match entry {
            [_, Self::Null] => None,
            [Self::Text(name), value] if name == key => Some(value),
            _ => None,
        })
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn text(&self, key: &str) -> Result<&str, String> {
        self.field(key).and_then(Self::as_text).ok_or_else(|| wrong(key, "text"))
    }

    pub(super) fn count(&self, key: &str) -> Result<u64, String> {
        let Some(&Self::Count(count)) = self.field(key) else {
            return Err(wrong(key, "a whole number"));
        };
        Ok(count)
    }

    /// False if absent.
    pub(super) fn flag(&self, key: &str) -> Result<bool, String> {
        let Some(field) = self.field(key) else { return Ok(false) };
        if let Self::Flag(flag) = field { Ok(*flag) } else { Err(wrong(key, "true or false")) }
    }

    /// Empty if absent.
    pub(super) fn list(&self, key: &str) -> Result<&[Self], String> {
        let Some(field) = self.field(key) else { return Ok(&[]) };
        if let Self::List(items) = field { Ok(items) } else { Err(wrong(key, "a list")) }
    }
}

pub(super) fn wrong(key: &str, expected: &str) -> String {
    format!("\"{key}\" must be {expected}")
}

#[derive(Clone, Copy)]
struct Reader;

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Json, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_u64<E>(self, count: u64) -> Result<Json, E> {
        Ok(Json::Count(count))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Json, E> {
        Ok(Json::OtherNumber)
    }

    /// Some tools write 5 back as 5.0.
    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        let count = number as u64;
        Ok(if count as f64 == number { Json::Count(count) } else { Json::OtherNumber })
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = object.next_key_seed(self)? {
            entries.push(key);
            entries.push(object.next_value_seed(self)?);
        }
        Ok(Json::Object(entries))
    }
}

/// Writes JSON whose strings need no escaping, as is true of all that the format holds.
#[derive(Default)]
pub(super) struct Writer(pub(super) String);

impl Writer {
    /// Starts an object or a list. An empty `key` makes an item of a list.
    pub(super) fn open(&mut self, key: &str, bracket: &str) {
        self.plain(key, &bracket);
    }

    pub(super) fn close(&mut self, bracket: &str) {
        self.0 += bracket;
    }

    pub(super) fn text(&mut self, key: &str, text: &dyn Display) {
        self.plain(key, &format_args!("\"{text}\""));
    }

    /// A number or a flag.
    pub(super) fn plain(&mut self, key: &str, value: &dyn Display) {
        if !matches!(self.0.as_bytes().last(), None | Some(b'{' | b'[')) {
            self.0 += ",";
        }
        // Writing to a string cannot fail.
        let _ = match key {
            "" => write!(self.0, "{value}"),
            _ => write!(self.0, "\"{key}\":{value}"),
        };
    }
}
