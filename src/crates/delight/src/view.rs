use cardroom_cards::Card;

use crate::{IdiotsDelight, Stack, Table};

/// What a player can know of a position. It holds no deck order, so nothing given it can peek.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    stacks: [Vec<Card>; 4],
    unseen: Vec<Card>,
}

impl View {
    /// The player's view of a game.
    pub fn of(game: &IdiotsDelight) -> Self {
        Self::of_table(game.as_ref())
    }

    /// The same, whichever game is being played.
    pub fn of_table(game: &Table) -> Self {
        let mut unseen: Vec<_> = game.deck().cards().collect();
        unseen.sort_unstable();
        Self { stacks: Stack::ALL.map(|stack| game.stack(stack).to_vec()), unseen }
    }

    /// A stack's cards, deepest first.
    pub fn stack(&self, stack: Stack) -> &[Card] {
        &self.stacks[stack.index()]
    }

    /// The cards still to be dealt, sorted by suit and rank.
    pub fn unseen(&self) -> &[Card] {
        &self.unseen
    }
}
