//! What is typed to give a command. It never follows the label, which may be reworded or translated.

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Key {
    /// Empty for Enter on an empty line.
    pub(crate) letter: &'static str,
    /// A word that can be typed in place of the letter.
    pub(crate) word: &'static str,
}

impl Key {
    pub(crate) const BACK: Self = Self::enter("back");
    pub(crate) const CONTINUE: Self = Self::new("C", "continue");
    pub(crate) const DAILY: Self = Self::new("D", "daily");
    pub(crate) const HELP: Self = Self::new("?", "help");
    pub(crate) const HINT: Self = Self::new("H", "hint");
    pub(crate) const NEXT: Self = Self::new("N", "next");
    pub(crate) const NO_CLOCK: Self = Self::new("N", "no clock");
    pub(crate) const QUIT: Self = Self::new("Q", "quit");
    pub(crate) const REMATCH: Self = Self::new("A", "rematch");

    pub(crate) const fn new(letter: &'static str, word: &'static str) -> Self {
        Self { letter, word }
    }

    pub(crate) const fn enter(word: &'static str) -> Self {
        Self::new("", word)
    }

    /// Whether a tidy `line` gives this command.
    pub(crate) fn matches(self, line: &str) -> bool {
        let is_spelt_out = self.letter.is_empty() && line == "enter";
        self.letter.eq_ignore_ascii_case(line)
            || self.word.eq_ignore_ascii_case(line)
            || is_spelt_out
            || self.local_words().split_whitespace().any(|word| word == line)
    }

    /// What else may be typed for it, in the player's language.
    fn local_words(self) -> String {
        match self.word {
            "help" => say!(typed_help),
            "hint" => say!(typed_hint),
            "quit" => say!(typed_quit),
            _ => String::new(),
        }
    }
}
