/// What a click means. A host hands it back in [`Input::Click`](crate::Input::Click).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// The click is the same as typing this.
    pub(crate) line: String,
    /// A move cannot be taken back, so a double click makes only one.
    pub(crate) is_move: bool,
}
