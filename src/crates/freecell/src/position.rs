use std::fmt;

use cardroom_cards::{Card, Deck, DeckError, Rank, Suit};

use crate::{Move, Pile, Table};

/// A FreeCell position. It always holds each of the 52 cards once.
///
/// It displays as the protocol's state text: a line per pile, with no newline after the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FreeCell {
    table: Table,
    /// In the order of [`Table::piles`], each with its deepest card first.
    piles: Vec<Vec<Card>>,
}

impl FreeCell {
    /// Deals a complete deck across the cascades, a card to each in turn. In some games the last
    /// few go to the opens.
    pub fn deal(table: Table, deck: &Deck) -> Result<Self, DeckError> {
        deck.check_complete()?;
        let mut game = Self::bare(table);
        let dealt = table.family().dealt_opens();
        // A table with fewer opens than usual has them filled from the left.
        let fits = dealt.iter().all(|&open| open < table.opens());
        let opens = (0..dealt.len()).map(|card| Pile::Open(if fits { dealt[card] } else { card }));
        let piles = table.cascade_piles().cycle().take(52 - dealt.len()).chain(opens);
        for (card, pile) in deck.cards().zip(piles) {
            game.pile_mut(pile).push(card);
        }
        Ok(game)
    }

    /// A table with no cards. The caller must add all 52 before anyone else sees it.
    pub(crate) fn bare(table: Table) -> Self {
        Self { table, piles: table.piles().map(|_| Vec::with_capacity(Rank::ALL.len())).collect() }
    }

    /// The table's size and move rule.
    pub const fn table(&self) -> Table {
        self.table
    }

    /// A pile's cards, deepest first. A pile that the table lacks has none.
    pub fn pile(&self, pile: Pile) -> &[Card] {
        self.table.index_of(pile).map_or(&[], |index| &self.piles[index])
    }

    /// The uncovered card of a pile.
    pub fn top(&self, pile: Pile) -> Option<Card> {
        self.pile(pile).last().copied()
    }

    /// The lowest card of a suit that is not yet home.
    pub fn next_for_home(&self, suit: Suit) -> Option<Card> {
        let home = self.foundation_of(suit).map_or(0, |pile| self.pile(pile).len());
        Rank::ALL.get(home).map(|&rank| Card::new(rank, suit))
    }

    pub(crate) fn foundation_of(&self, suit: Suit) -> Option<Pile> {
        Pile::FOUNDATIONS.into_iter().find(|&pile| self.top(pile).map(Card::suit) == Some(suit))
    }

    /// Where an ace goes when it is sent home.
    pub(crate) fn first_empty_foundation(&self) -> Option<Pile> {
        self.empty(Pile::FOUNDATIONS.into_iter()).next()
    }

    pub(crate) fn empty(&self, piles: impl Iterator<Item = Pile>) -> impl Iterator<Item = Pile> {
        piles.filter(|&pile| self.pile(pile).is_empty())
    }

    pub(crate) fn pile_mut(&mut self, pile: Pile) -> &mut Vec<Card> {
        let index = self.index_of(pile);
        &mut self.piles[index]
    }

    fn index_of(&self, pile: Pile) -> usize {
        self.table.index_of(pile).expect("the caller checked the pile")
    }

    /// Makes a move that has been checked.
    pub(crate) fn carry(&mut self, Move { from, to, count }: Move) {
        let indexes = [from, to].map(|pile| self.index_of(pile));
        let [from, to] = self.piles.get_disjoint_mut(indexes).expect("the piles differ");
        to.extend(from.drain(from.len() - count..));
    }
}

impl fmt::Display for FreeCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, pile) in self.table.piles().enumerate() {
            write!(f, "{}{pile}:", if row == 0 { "" } else { "\n" })?;
            for (index, card) in self.pile(pile).iter().enumerate() {
                write!(f, "{} {card}", if index == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}
