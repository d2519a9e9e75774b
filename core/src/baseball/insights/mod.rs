//! Explains clues as a person would, in a few short steps. Each step is an [`Insight`].
//!
//! A finding *settles* a digit if it says that the digit is in, is out, or is at one place. A screen
//! shows those on the clues, so a step never repeats them. A finding that only rules out a place is
//! a *note*. Nothing shows it, so it is told in the step that needs it.
//!
//! An insight is data, so that it can be put in any language. `matchpair-ui` has the words for it.
//!
//! ```
//! use matchpair_core::Seeds;
//! use matchpair_core::baseball::insights::{self, Finding};
//! use matchpair_core::baseball::{Lock, LockGrade};
//!
//! let grade = LockGrade::ALL[1];
//! let lock = Lock::new(grade, Seeds::new(7).draw());
//! let steps = insights::explain(lock.clues(), &[], grade.hardest());
//! let first_digit = Finding::At(lock.solution().digits()[0], 0);
//! assert!(steps.iter().any(|step| step.finds().contains(&first_digit)));
//! ```

// An *argument* is a run of sentences that ends by settling something. `arguments` and `suppose`
// list those that can come next, `search` picks the series that is least to read, and `tell` cuts
// each argument into steps.
mod arguments;
mod insight;
mod proof;
mod search;
mod sentence;
mod shorten;
mod suppose;
mod tell;

use arguments::Arguer;
pub use insight::Insight;
pub use sentence::{Counted, Reason, Sentence};

use super::clues::Clues;
pub use super::logic::{Cited, Count, Finding, Technique};

/// The insights that lead from the `given` findings, which must be true, to all that the clues
/// settle: to the secret if only one number fits, or else to each digit that is in, out or placed.
/// They use no technique beyond the `hardest`, unless nothing else will do.
pub fn explain(clues: &Clues, given: &[Finding], hardest: Technique) -> Vec<Insight> {
    search::easiest(&Arguer::new(clues, hardest), given)
}

/// The first insight of [`explain`] or, if that begins a long supposition, all of its steps. If no
/// further digit can be settled, it is instead the places that the latest clue rules out.
pub fn next(clues: &Clues, given: &[Finding], hardest: Technique) -> Vec<Insight> {
    let arguer = Arguer::new(clues, hardest);
    let mut all = search::easiest(&arguer, given);
    match all.iter().position(|insight| !insight.is_tentative()) {
        Some(last) => all.truncate(last + 1),
        None => all.extend(arguer.latest_note(given)),
    }
    all
}
