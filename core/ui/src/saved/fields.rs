//! How single values are written, where serde's own way would not do.

use serde::{Deserialize, Deserializer, de};

/// A value that is written as it displays.
pub(crate) mod text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(
        value: &impl Display,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.serialize_str(&value.to_string())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        input: D,
    ) -> Result<T, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}

/// A whole number, which some tools write back as `5.0`.
pub(crate) fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>>(input: D) -> Result<T, D::Error> {
    optional_whole(input)?.ok_or_else(|| de::Error::custom(NOT_WHOLE))
}

pub(crate) fn optional_whole<'de, D: Deserializer<'de>, T: TryFrom<u64>>(
    input: D,
) -> Result<Option<T>, D::Error> {
    let Some(number) = Option::<f64>::deserialize(input)? else { return Ok(None) };
    let is_whole = (0.0..=MOST_EXACT as f64).contains(&number) && number.fract() == 0.0;
    let whole = T::try_from(number as u64).ok().filter(|_| is_whole);
    whole.map(Some).ok_or_else(|| de::Error::custom(NOT_WHOLE))
}

const NOT_WHOLE: &str = "it must be a whole number, in range";
/// The greatest number that every JSON tool keeps exactly.
const MOST_EXACT: u64 = (1 << 53) - 1;

/// A null counts as absent.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    input: D,
) -> Result<T, D::Error> {
    Option::deserialize(input).map(Option::unwrap_or_default)
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
