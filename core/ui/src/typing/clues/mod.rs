//! The one reader of clues. It takes a whole text, just as it was sent.
//!
//! A misread is worse than a refusal, so its rule is that every word is accounted for. Each pitch
//! takes the longest run of words beside it that is one score. What is left over may then hold no
//! *telling* word: no pitch, count, verdict, negation or sign. If it does, the clue that it is next to
//! is doubtful. That is shown with the word, and holds back the answer. There are two exceptions:
//!
//! - In a clue's own sentence, even a word that is unknown makes it doubtful.
//! - Before the first clue and after the last, a sentence that is plainly talk may have telling words.
//!
//! `scan` looks the words up in the `vocabulary`, `labels` takes out numbering and speakers, and
//! `accounting` applies the rule, with the exceptions in `talk`. A score is `written` in a short
//! notation, or is a `sentence`.

mod accounting;
mod clauses;
mod labels;
pub(crate) mod reading;
mod refusal;
mod scan;
mod sentence;
mod talk;
mod vocabulary;
mod written;
