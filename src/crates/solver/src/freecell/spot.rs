use super::{
    card::{self, Id},
    weights::{Term, Weights},
};

/// Room for the cascades and for [`NO_CASCADE`]. A power of two spares the bounds checks.
pub const SLOTS: usize = 16;
/// Where the cards in opens and at home are said to be, which saves testing for them.
pub const NO_CASCADE: u8 = SLOTS as u8 - 1;

/// What is known of a card in a cascade. It depends only on the cards beneath, so it holds until
/// the card itself moves. It is aligned so that it is read and written as one word.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub struct Spot {
    cascade: u8,
    /// How many cards there are up to this one.
    pub height: u8,
    /// The lowest rank up to this one.
    pub lowest: u8,
    /// The cost of the cards up to this one.
    pub cost: i16,
    /// Lifting the card changes a score by this much, less the cost of its whole cascade.
    pub parting: i16,
}

impl Spot {
    pub const NOWHERE: Self =
        Self { cascade: NO_CASCADE, height: 0, lowest: 13, cost: 0, parting: 0 };

    /// The spot of a card in an open or at home, where it has this cost.
    pub const fn aside(cost: i16) -> Self {
        Self { parting: -cost, ..Self::NOWHERE }
    }

    /// The spot of a card at the bottom of a cascade.
    #[inline(always)]
    pub fn first(cascade: usize, card: Id, weights: &Weights) -> Self {
        let cost = weights[Term::Card] + weights.base_cost(card);
        Self { cascade: cascade as u8, height: 1, lowest: card::rank(card), cost, parting: 0 }
    }

    /// The spot of a card that lies on this one.
    #[inline(always)]
    pub fn with_card(self, card: Id, weights: &Weights) -> Self {
        Self {
            cascade: self.cascade,
            height: self.height + 1,
            lowest: self.lowest.min(card::rank(card)),
            cost: self.cost + weights.run_cost(card, 1, self),
            parting: self.cost,
        }
    }

    /// The same, if this one is its host.
    #[inline(always)]
    pub fn with_guest(self, card: Id, weights: &Weights) -> Self {
        Self { parting: self.cost + weights[Term::LeavesHost], ..self.with_card(card, weights) }
    }

    pub const fn cascade(self) -> usize {
        self.cascade as usize % SLOTS
    }
}
