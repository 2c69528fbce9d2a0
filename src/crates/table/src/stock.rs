//! The stock, and what drawing from it brings up.

use cardroom_cards::Card;

use crate::{Facing, IllegalMove, Pile, Role, View};

/// How a table's stock lies and is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock {
    /// How its cards lie at first. Once they have been through the waste, they are no secret.
    pub facing: Facing,
    /// How many cards a draw takes to the waste.
    pub draw: usize,
    /// How many more times the waste may be turned over, unless there is no limit.
    pub turns_left: Option<u8>,
}

impl Stock {
    /// One that is hidden, and gone through once, a card at a time.
    pub const HIDDEN: Self = Self { facing: Facing::Hidden, draw: 1, turns_left: Some(0) };

    /// Whether the waste may be turned over again.
    pub fn has_a_turn_left(self) -> bool {
        self.turns_left != Some(0)
    }
}

impl View<'_> {
    /// How the stock lies and is drawn.
    pub const fn stock(self) -> Stock {
        self.0.stock
    }

    /// Whether the stock is dealt onto the cascades, and not drawn to a waste.
    pub const fn deals_onto_cascades(self) -> bool {
        self.uses(Role::Stock) && !self.uses(Role::Waste)
    }

    /// Refuses a deal if it has no cards to take.
    pub fn check_deal(self) -> Result<(), IllegalMove> {
        self.check_has(Pile::Stock)?;
        if !self.is_empty(Pile::Stock) {
            Ok(())
        } else if self.deals_onto_cascades() {
            Err(IllegalMove::EmptyPile(Role::Stock))
        } else if self.is_empty(Pile::Waste) {
            Err(IllegalMove::NothingToDraw)
        } else if self.stock().has_a_turn_left() {
            Ok(())
        } else {
            Err(IllegalMove::NoPassLeft)
        }
    }

    /// How many more times the stock can be dealt onto the cascades.
    pub fn deals_left(self) -> usize {
        self.size(Pile::Stock).div_ceil(self.count(Role::Cascade))
    }

    /// The deals onto the cascades that are to come, the next first, if the stock lies face up.
    pub fn deals_to_come(self) -> Vec<Vec<Card>> {
        let cards: Vec<_> = self.shown(Pile::Stock).iter().rev().copied().collect();
        cards.chunks(self.count(Role::Cascade)).map(Vec::from).collect()
    }

    /// The known cards that drawing alone brings to the top of the waste, soonest first, each with
    /// how many draws that takes. Turning the waste over is one.
    pub fn drawable(self) -> Vec<(Card, usize)> {
        let waste = self.known(Pile::Waste);
        let known = waste.iter().chain(self.known(Pile::Stock).iter().rev());
        let in_order: Vec<_> = known.copied().collect();
        let total = waste.len() + self.size(Pile::Stock);
        let step = self.stock().draw;
        let pass = |drawn: usize| {
            let draws = (total - drawn).div_ceil(step);
            (0..=draws).map(move |draws| total.min(drawn + draws * step))
        };
        let next_pass = pass(0).filter(|_| self.stock().has_a_turn_left());

        let mut found: Vec<(Card, usize)> = Vec::new();
        for (draws, drawn) in pass(waste.len()).chain(next_pass).enumerate() {
            let top = drawn.checked_sub(1).and_then(|index| in_order.get(index));
            if let Some(&top) = top
                && found.iter().all(|&(card, _)| card != top)
            {
                found.push((top, draws));
            }
        }
        found
    }
}
