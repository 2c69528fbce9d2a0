//! The foundations, which build up in suit from the ace.

use cardroom_cards::{Card, Rank, Suit};

use crate::{IllegalMove, Move, Pile, Role, View};

/// Whether a card goes on a foundation that has this on top.
pub fn follows(card: Card, top: Option<Card>) -> bool {
    match top {
        Some(top) => top.suit() == card.suit() && top.rank().above() == Some(card.rank()),
        None => card.rank() == Rank::Ace,
    }
}

impl View<'_> {
    /// The foundations that a suit has started.
    pub fn foundations_of(self, suit: Suit) -> impl Iterator<Item = Pile> {
        let is_its_own = move |&pile: &Pile| self.top(pile).map(Card::suit) == Some(suit);
        self.piles_of(Role::Foundation).filter(is_its_own)
    }

    /// How many cards of a suit are home.
    pub fn count_home(self, suit: Suit) -> usize {
        self.foundations_of(suit).map(|pile| self.size(pile)).sum()
    }

    /// The lowest card of a suit that a foundation still needs.
    pub fn next_for_home(self, suit: Suit) -> Option<Card> {
        let for_each_suit = self.count(Role::Foundation) / Suit::ALL.len();
        let heights = self.foundations_of(suit).map(|pile| self.size(pile));
        let lowest = heights.chain(std::iter::repeat(0)).take(for_each_suit).min()?;
        Rank::ALL.get(lowest).map(|&rank| Card::new(rank, suit))
    }

    /// Whether a foundation is waiting for a card with this face.
    pub fn is_next_home(self, card: Card) -> bool {
        self.next_for_home(card.suit()) == Some(card)
            || self.foundations_of(card.suit()).any(|pile| follows(card, self.top(pile)))
    }

    /// The first foundation that a card can go on now.
    pub fn home_for(self, card: Card) -> Option<Pile> {
        self.piles_of(Role::Foundation).find(|&pile| follows(card, self.top(pile)))
    }

    /// The refusal for a card that no foundation takes.
    pub(crate) fn not_for_home(self, card: Card) -> IllegalMove {
        match self.next_for_home(card.suit()) {
            Some(first) if first < card => IllegalMove::NotNextForHome { card, first },
            _ => IllegalMove::NowhereToGo(card),
        }
    }

    /// A move for each top card that a foundation takes now, safely or not.
    pub fn home_moves(self) -> impl Iterator<Item = Move> {
        let roles = [Role::Waste, Role::Open, Role::Cascade];
        let sources = roles.into_iter().flat_map(move |role| self.piles_of(role));
        sources.filter_map(move |from| Some(Move::single(from, self.home_for(self.top(from)?)?)))
    }
}
