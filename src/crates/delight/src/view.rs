use cardroom_cards::Card;

use crate::{Stack, Table};

/// What a player can know of a position. It holds no deck order, so nothing given it can peek.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    stacks: [Vec<Card>; 4],
    unseen: Vec<Card>,
}

impl Table {
    /// What the player can know of it.
    pub fn view(&self) -> View {
        let mut unseen: Vec<_> = self.deck().cards().collect();
        unseen.sort_unstable();
        View { stacks: Stack::ALL.map(|stack| self.stack(stack).to_vec()), unseen }
    }
}

impl View {
    /// A stack's cards, deepest first.
    pub fn stack(&self, stack: Stack) -> &[Card] {
        &self.stacks[stack.index()]
    }

    /// The cards still to be dealt, sorted by suit and rank.
    pub fn unseen(&self) -> &[Card] {
        &self.unseen
    }
}
