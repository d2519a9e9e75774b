/// What a click means. A host hands it back in [`Input::Click`](crate::Input::Click).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// The click is the same as typing this.
    pub(crate) line: String,
    pub(crate) gesture: Gesture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// It leaves alone what is being typed.
    Command,
    /// It is a move, and so takes the place of one that is being typed.
    Pick,
    /// It steps through states, so that quick clicks on it are all meant.
    Cycle,
}
