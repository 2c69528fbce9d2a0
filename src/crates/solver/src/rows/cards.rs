use cardroom_cards::{Card, Rank};
use cardroom_table::{Game, Pile, Role};
use rand::{Rng, seq::SliceRandom};

use crate::bits::{bit, bits};

/// How many places the rows have.
pub const IN_ROWS: u8 = 28;
/// Those places, as bits.
pub const ROWS: u64 = bit(IN_ROWS) - 1;

/// The cards in play, each at a place: first the rows, then the waste from its deepest, and then
/// the stock as it is drawn. Suits do not matter.
#[derive(Clone)]
pub struct Cards {
    ranks: [Rank; 52],
    /// The places that have a card.
    pub left: u64,
    /// The place of the stock's top card, or past the last if it has none.
    pub next: u8,
    hidden: u64,
}

impl Cards {
    /// With these as the cards of the waste that still matter.
    pub(crate) fn of(game: &impl Game, waste: &[Card]) -> Self {
        let (table, view) = (game.table(), game.view());
        let next = IN_ROWS + waste.len() as u8;
        let mut cards = Self { ranks: [Rank::King; 52], left: 0, next, hidden: 0 };
        for (place, pile) in (0..).zip(view.piles_of(Role::Cascade)) {
            if let [card] = table.cards(pile) {
                cards.put(place, *card, view.count_hidden(pile) > 0);
            }
        }
        for (place, &card) in (IN_ROWS..).zip(waste) {
            cards.put(place, card, false);
        }
        let first_hidden = next + view.known(Pile::Stock).len() as u8;
        for (place, &card) in (next..).zip(table.cards(Pile::Stock).iter().rev()) {
            cards.put(place, card, place >= first_hidden);
        }
        cards
    }

    fn put(&mut self, place: u8, card: Card, is_hidden: bool) {
        self.ranks[usize::from(place)] = card.rank();
        self.left |= bit(place);
        self.hidden |= u64::from(is_hidden) << place;
    }

    pub(crate) const fn rank(&self, place: u8) -> Rank {
        self.ranks[place as usize]
    }

    /// The places of each rank's cards, by its value.
    pub(crate) fn by_rank(&self) -> [u64; 14] {
        let mut places = [0; 14];
        for place in bits(self.left) {
            places[usize::from(self.rank(place).value())] |= bit(place);
        }
        places
    }

    /// Ways that the hidden cards might lie, without end. None depends on how they do lie.
    pub(crate) fn guesses(mut self, mut random: impl Rng) -> impl Iterator<Item = Self> {
        let mut unseen = Vec::from_iter(bits(self.hidden).map(|place| self.rank(place)));
        unseen.sort_unstable();
        std::iter::repeat_with(move || {
            unseen.shuffle(&mut random);
            for (place, &rank) in bits(self.hidden).zip(&unseen) {
                self.ranks[usize::from(place)] = rank;
            }
            self.clone()
        })
    }
}
