use cardroom_cards::{Card, Rank};

/// The rule that a move breaks. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
#[doc(alias = "IllegalMoveException")]
pub enum IllegalMove {
    #[error("The deck is empty.")]
    EmptyDeck,
    #[error("There is no such stack: they are numbered 1 to 4.")]
    NoSuchStack,
    #[error("Stack {0} is empty.")]
    EmptyStack(usize),
    #[error("{0} can't pair with itself: name two different stacks.")]
    SameStack(Card),
    #[error("{0} and {1} are not a pair: their ranks differ.")]
    NotAPair(Card, Card),
    #[error("{0} can't go: no higher card of its suit is showing.")]
    NoHigherCard(Card),
    #[error("No two cards of the same rank are showing.")]
    NoPairShowing,
    #[error("No two cards of the same suit are showing.")]
    NoSuitShowing,
    #[error("{0} and {1} share neither rank nor suit.")]
    Unrelated(Card, Card),
    #[error("{0} can't go: it needs {need}.", need = way_out(*.0))]
    NoWayOut(Card),
    #[error("That card has no partner showing.")]
    NoPartner,
    #[error("Cards never move between stacks here. The game where they do is Aces Up.")]
    NoGaps,
    #[error("A card can't go back on the deck.")]
    BackOnTheDeck,
}

impl From<IllegalMove> for cardroom_table::IllegalMove {
    fn from(rule: IllegalMove) -> Self {
        Self::Other(rule.to_string())
    }
}

fn way_out(card: Card) -> String {
    let higher = if card.rank() == Rank::King { "" } else { "a higher card of its suit, or " };
    format!("{higher}another {}", card.rank().name())
}
