//! What `matchpair-ui` needs beyond the public interface. Any release may change it.

pub use crate::baseball::insights::insight::Insight;
pub use crate::baseball::insights::sentence::{Counted, Reason, Sentence};
pub use crate::baseball::insights::{insights, next_insights};
pub use crate::baseball::lock::{Lock, LockGrade};
pub use crate::baseball::logic::finding::Finding;
pub use crate::baseball::logic::inference::{Cited, Count, Technique};
pub use crate::link::{Dare, Extra, Finish, Link};
pub use crate::month::Month;
pub use crate::pairs::ladder::{Ladder, Rung};
