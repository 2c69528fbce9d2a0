//! The foundations, which build up in suit from the ace.

use cardroom_cards::{Card, Rank, Suit};

use crate::{IllegalMove, Move, Order, Pile, Role, View};

/// How cards get to the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Homing {
    /// The player moves them there.
    CardByCard,
    /// A face-up run from king to ace in one suit goes by itself, and nothing else does.
    WholeRuns,
}

/// Whether a card goes on a foundation that has this on top.
pub fn follows(card: Card, top: Option<Card>) -> bool {
    match top {
        Some(top) => top.suit() == card.suit() && top.rank().above() == Some(card.rank()),
        None => card.rank() == Rank::Ace,
    }
}

/// Whether these cards run from king to ace in one suit.
pub fn is_a_whole_run(cards: &[Card]) -> bool {
    cards.len() == Rank::ALL.len()
        && cards.is_sorted_by(|&under, &over| Order::InSuit.allows(over, under))
}

impl View<'_> {
    /// Whether the player moves cards home.
    pub fn is_played_home(self) -> bool {
        self.uses(Role::Foundation) && self.0.homing == Homing::CardByCard
    }

    /// How many runs have gone home, if cards go there as whole runs.
    pub fn runs_made(self) -> Option<usize> {
        let made = self.count(Role::Foundation) - self.count_empty(Role::Foundation);
        (self.0.homing == Homing::WholeRuns).then_some(made)
    }

    /// Whether a pile ends in a run from king to ace in one suit.
    pub(crate) fn has_a_whole_run(self, pile: Pile) -> bool {
        self.shown(pile).last_chunk::<{ Rank::ALL.len() }>().is_some_and(|it| is_a_whole_run(it))
    }

    /// The foundations that a suit has started.
    pub(crate) fn foundations_of(self, suit: Suit) -> impl Iterator<Item = Pile> {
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
    pub(crate) fn home_for(self, card: Card) -> Option<Pile> {
        let home = self.piles_of(Role::Foundation).find(|&pile| follows(card, self.top(pile)));
        home.filter(|_| self.0.homing == Homing::CardByCard)
    }

    /// The refusal for a card that no foundation takes.
    pub(crate) fn not_for_home(self, card: Card) -> IllegalMove {
        match self.next_for_home(card.suit()) {
            _ if self.0.homing == Homing::WholeRuns => IllegalMove::HomeOnlyInARun(card),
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
