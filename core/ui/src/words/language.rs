//! A compiled catalogue, and filling in its messages.

use std::cell::Cell;

/// Something that a message can hold. Unlike `Display`, it follows the player's language.
pub trait Words {
    /// How a player reads it.
    fn words(&self) -> String;
}

/// A part of a message. A value is known by its number among those of the message.
pub(crate) enum Piece {
    Text(&'static str),
    Value(u8),
    /// The first case that is named for the value, or for its plural category; or else the last.
    Choice(u8, &'static [(&'static str, Pattern)]),
}

pub(crate) type Pattern = &'static [Piece];

pub(crate) struct Language {
    pub(crate) messages: &'static [Pattern],
    /// The CLDR plural category of a whole number, given as text.
    pub(crate) plural: fn(&str) -> &'static str,
}

pub(crate) static ENGLISH: Language = Language {
    messages: include!(concat!(env!("OUT_DIR"), "/english.rs")),
    plural: |number| if number == "1" { "one" } else { "other" },
};

thread_local! {
    /// As with gettext, the language is not passed around: nearly every function would take it.
    pub(crate) static SPOKEN: Cell<&'static Language> = const { Cell::new(&ENGLISH) };
}

pub(super) fn render(message: usize, values: &[&dyn Words]) -> String {
    let language = SPOKEN.get();
    let mut text = String::new();
    language.write(language.messages[message], values, &mut text);
    text
}

impl Language {
    fn write(&self, pattern: Pattern, values: &[&dyn Words], text: &mut String) {
        for piece in pattern {
            match *piece {
                Piece::Text(words) => *text += words,
                Piece::Value(number) => *text += &values[usize::from(number)].words(),
                Piece::Choice(number, cases) => {
                    let value = values[usize::from(number)].words();
                    let named = |key: &str| cases.iter().find(|case| case.0 == key);
                    let case = named(&value).or(named((self.plural)(&value))).or(cases.last());
                    self.write(case.map_or(&[], |case| case.1), values, text);
                }
            }
        }
    }
}
