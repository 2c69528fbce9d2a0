use cardroom_cards::{Card, DealNumber, Deck, Rank, Suit};

/// How many suits the 104 cards come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suits {
    /// Spades.
    One = 1,
    /// Spades and hearts.
    Two = 2,
    /// Two ordinary decks.
    Four = 4,
}

impl Suits {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Four];

    /// So many suits, if the game is played with that many.
    pub fn of_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|&suits| suits as usize == count)
    }

    /// The cards before they are shuffled: eight runs, each from ace to king.
    pub fn deck(self) -> Deck {
        use Suit::{Clubs, Diamonds, Hearts, Spades};
        let suits = match self {
            Self::One => [Spades; 4],
            Self::Two => [Spades, Spades, Hearts, Hearts],
            Self::Four => [Clubs, Spades, Hearts, Diamonds],
        };
        let run = |suit| Rank::ALL.map(|rank| Card::new(rank, suit));
        Deck::with_repeats(suits.repeat(2).into_iter().flat_map(run))
    }

    /// The cards of a numbered deal, in dealing order.
    pub fn numbered_deck(self, number: DealNumber) -> Deck {
        self.deck().shuffled_by(number)
    }
}
