use cardroom_cards::{Card, Deck, DeckError, Rank, Suit};
use cardroom_table::{
    Building, Facing, Game, Hand, IllegalMove, Move, Pile, Role, Setup, SetupError, Table, Target,
};

use crate::Variant;

/// A position of FreeCell or a relative. It always holds each of the 52 cards once, face up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FreeCell {
    variant: Variant,
    table: Table,
}

impl FreeCell {
    /// Deals a complete deck across the cascades, a card to each in turn. In some games the last
    /// few go to the opens.
    pub fn deal(variant: Variant, deck: &Deck) -> Result<Self, DeckError> {
        deck.check_complete()?;
        let mut table = Table::new(&[
            (Role::Foundation, Suit::ALL.len()),
            (Role::Open, variant.opens()),
            (Role::Cascade, variant.cascades()),
        ]);
        let dealt = variant.family().dealt_opens();
        // A table with fewer opens than usual has them filled from the left.
        let fits = dealt.iter().all(|&open| open < variant.opens());
        let opens = (0..dealt.len()).map(|card| Pile::Open(if fits { dealt[card] } else { card }));
        let piles = variant.cascade_piles().cycle().take(deck.size() - dealt.len()).chain(opens);
        for (card, pile) in deck.cards().zip(piles) {
            table.lay(pile, card, Facing::Up);
        }
        Ok(Self { variant, table })
    }

    /// The position that some cards are laid out in, if they are one.
    pub fn set_up(variant: Variant, setup: Setup) -> Result<Self, SetupError> {
        let mut game = Self::deal(variant, &Deck::new())?;
        setup.lay_out(&mut game).map(|()| game)
    }

    /// Which game it is of, and on how large a table.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// A pile's cards, deepest first.
    #[inline]
    pub fn pile(&self, pile: Pile) -> &[Card] {
        self.table.cards(pile)
    }

    /// The uncovered card of a pile.
    pub fn top(&self, pile: Pile) -> Option<Card> {
        self.pile(pile).last().copied()
    }

    /// Whether no card could still need to lie on `card`. Aces never do: they just go home.
    fn is_unneeded(&self, card: Card) -> bool {
        let others = Suit::ALL.into_iter().filter(|suit| suit.color() != card.color());
        let mut wanted = others.filter_map(|suit| self.view().next_for_home(suit));
        self.variant.family().builds_in_suit()
            || card.rank() <= Rank::Two
            || wanted.all(|next| next.rank() >= card.rank())
    }
}

impl Game for FreeCell {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    #[inline]
    fn building(&self) -> Building {
        self.variant.building()
    }

    /// Sends home an ace, a two, or a card on which nothing could still need to lie.
    fn automatic_move(&self) -> Option<Move> {
        let is_safe = |mv: &Move| self.top(mv.source()).is_some_and(|card| self.is_unneeded(card));
        self.view().home_moves().find(is_safe)
    }

    /// The first of these that is legal: home, onto a card, to a free open, to an empty cascade.
    fn obvious_move(&self, hand: Hand) -> Result<Move, IllegalMove> {
        self.check_source(hand.pile)?;
        let onto_cards = self.variant.cascade_piles().filter(|&pile| self.top(pile).is_some());
        // From one open to another gains nothing.
        let free_open = (hand.pile.role() == Role::Cascade).then_some(Target::FreeOpen);
        let mut targets = std::iter::once(Target::Home)
            .chain(onto_cards.map(Target::Pile))
            .chain(free_open)
            .chain(self.view().empty(Role::Cascade).map(Target::Pile));
        let cards = self.pile(hand.pile);
        let refusal = IllegalMove::NowhereToGo(cards[cards.len().saturating_sub(hand.at_least)]);
        targets.find_map(|target| self.infer(hand, target).ok()).ok_or(refusal)
    }
}
