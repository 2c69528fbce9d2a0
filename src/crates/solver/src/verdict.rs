use cardroom_table::Move;

/// What a solver found out about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M = Move> {
    /// These moves win.
    Winnable(Vec<M>),
    /// A complete search found that no moves win.
    Unwinnable,
    /// The budget ran out, or the search was cancelled.
    Unknown,
}

impl<M> Verdict<M> {
    pub(crate) fn map<N>(self, translate: impl FnOnce(Vec<M>) -> Vec<N>) -> Verdict<N> {
        match self {
            Self::Winnable(moves) => Verdict::Winnable(translate(moves)),
            Self::Unwinnable => Verdict::Unwinnable,
            Self::Unknown => Verdict::Unknown,
        }
    }
}
