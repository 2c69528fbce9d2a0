use cardroom_cards::Card;

/// The rule that a move breaks. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum IllegalMove {
    #[error(transparent)]
    AsInDelight(#[from] cardroom_delight::IllegalMove),
    #[error("Discard {0} first: there is no deal while a card can go.")]
    DiscardFirst(Card),
    #[error("{0} can't go: aces are high, and stay to the end.")]
    AceStays(Card),
    #[error("{0} can't go on {1}: a card moves only to an empty stack.")]
    NotAGap(Card, Card),
    #[error("{0} is already there.")]
    SameStack(Card),
    #[error("A card moves only to an empty stack, and there is none.")]
    NoGap,
    #[error("Only a top card moves, one at a time.")]
    OneAtATime,
    #[error("In Aces Up pairs are not discarded: only the lower of two in a suit is.")]
    NoPairs,
}

impl From<IllegalMove> for cardroom_table::IllegalMove {
    fn from(rule: IllegalMove) -> Self {
        Self::Other(rule.to_string())
    }
}
