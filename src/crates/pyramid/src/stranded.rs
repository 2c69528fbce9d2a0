//! Cards that can never go, for want of partners.

use std::cmp::Reverse;

use cardroom_cards::{Card, Rank, Suit};
use cardroom_table::{Game, Pile, Site};

use crate::{Pyramid, SHAPE, position::partner_of};

/// Some cards of one rank in the pyramid, with too few partners to go round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stranded {
    /// From the top row down.
    pub cards: Vec<Card>,
    /// The partners that one of them could still go with.
    pub usable: Vec<Card>,
    /// All the others that are left. Each lies under or on every one of the cards.
    pub blocked: Vec<Card>,
}

impl Pyramid {
    /// Where a card lies, if it is in the pyramid.
    pub fn site_of(&self, card: Card) -> Option<Site> {
        SHAPE.site(self.view().showing(card)?)
    }

    /// The cards that have not gone and that make 13 with a rank, seen or not.
    pub fn partners_left(&self, rank: Rank) -> Vec<Card> {
        let all = partner_of(rank).into_iter().flat_map(|it| Suit::ALL.map(|s| Card::new(it, s)));
        all.filter(|card| !self.view().known(Pile::Discards).contains(card)).collect()
    }

    /// Whether two cards can never be free together, as one lies on the other.
    pub fn are_in_line(&self, one: Card, other: Card) -> bool {
        let sites = self.site_of(one).zip(self.site_of(other));
        sites.is_some_and(|(one, other)| one.lies_on(other) || other.lies_on(one))
    }

    /// The fewest cards that are stranded together, and of those the nearest to the foot. It rests
    /// on no hidden card's place.
    pub fn stranded(&self) -> Option<Stranded> {
        let paired = Rank::ALL.into_iter().filter(|&rank| rank != Rank::King);
        let groups = paired.flat_map(|rank| subsets(&self.in_the_pyramid(rank)));
        let stranded = groups.filter_map(|cards| {
            let is_blocked =
                |&partner: &Card| cards.iter().all(|&it| self.are_in_line(it, partner));
            let (blocked, usable): (_, Vec<_>) =
                self.partners_left(cards[0].rank()).into_iter().partition(is_blocked);
            (usable.len() < cards.len()).then_some(Stranded { cards, usable, blocked })
        });
        let row = |it: &Stranded| self.site_of(it.cards[0]).map(|site| site.row);
        stranded.min_by_key(|it| (it.cards.len(), Reverse(row(it))))
    }

    fn in_the_pyramid(&self, rank: Rank) -> Vec<Card> {
        let cards = self.view().sites_left().filter_map(|site| self.view().top(site.pile));
        cards.filter(|card| card.rank() == rank).collect()
    }
}

/// All but the empty one.
fn subsets(cards: &[Card]) -> Vec<Vec<Card>> {
    let mut subsets: Vec<Vec<Card>> = Vec::new();
    for &card in cards {
        let with_it = Vec::from_iter(subsets.iter().map(|earlier| [earlier, &[card][..]].concat()));
        subsets.push(vec![card]);
        subsets.extend(with_it);
    }
    subsets
}
