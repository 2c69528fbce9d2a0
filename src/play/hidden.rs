use cardroom_cards::Card;

/// Some cards that lie face down, or once did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hidden(u64);

impl Hidden {
    pub const NONE: Self = Self(0);

    pub const fn contains(self, card: Card) -> bool {
        self.0 & bit(card) != 0
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |&card| self.contains(card))
    }

    pub const fn is_any(self) -> bool {
        self.0 != 0
    }
}

const fn bit(card: Card) -> u64 {
    1 << (4 * card.rank().value() + card.suit() as u8)
}

impl FromIterator<Card> for Hidden {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | bit(card)))
    }
}
