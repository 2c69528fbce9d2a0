use std::fmt;

use cardroom_cards::{Card, Deck, DeckError, Rank, Suit};

use crate::{Draw, Move, Pile};

/// A Klondike position. It always holds each of the 52 cards once, and the face-up cards of each
/// cascade are a run.
///
/// It displays as the protocol's state text, with `??` for a face-down card and no newline after
/// the last line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Klondike {
    draw: Draw,
    /// In the order of [`Pile::all`].
    piles: [Cards; Pile::COUNT],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    /// The deepest first.
    pub all: Vec<Card>,
    /// How many of them are secret, which only those of a cascade can be.
    pub face_down: usize,
    /// Whether the top card was brought down from home, and has not been built on since.
    pub is_top_from_home: bool,
}

impl Cards {
    pub fn turn_up_the_top(&mut self) {
        self.face_down = self.face_down.min(self.all.len().saturating_sub(1));
    }
}

impl Klondike {
    /// Deals a complete deck in rows from cascade 7 leftwards. What is left is the stock.
    pub fn deal(draw: Draw, deck: &Deck) -> Result<Self, DeckError> {
        deck.check_complete()?;
        let mut game = Self::bare(draw);
        let mut cards = deck.cards();
        for leftmost in (1..Pile::CASCADES.len()).chain([0]) {
            for &pile in Pile::CASCADES[leftmost..].iter().rev() {
                let cascade = game.cards_mut(pile);
                cascade.face_down = cascade.all.len();
                cascade.all.extend(cards.next());
            }
        }
        let stock = &mut game.cards_mut(Pile::Stock).all;
        stock.extend(cards);
        stock.reverse();
        Ok(game)
    }

    /// A table with no cards. The caller must add all 52 before anyone else sees it.
    pub(crate) fn bare(draw: Draw) -> Self {
        Self { draw, piles: Default::default() }
    }

    /// How many cards a draw takes.
    pub const fn draw(&self) -> Draw {
        self.draw
    }

    /// All of a pile's cards, deepest first: the stock's last is drawn next. A pile that the table
    /// lacks has none.
    pub fn pile(&self, pile: Pile) -> &[Card] {
        pile.index().map_or(&[], |index| &self.piles[index].all)
    }

    /// The secret cards of a cascade, deepest first. The stock has none, as it can be looked through.
    pub fn face_down(&self, pile: Pile) -> &[Card] {
        &self.pile(pile)[..pile.index().map_or(0, |index| self.piles[index].face_down)]
    }

    /// The cards that a pile shows, deepest first. The waste shows as many as a draw takes.
    pub fn face_up(&self, pile: Pile) -> &[Card] {
        let cards = self.pile(pile);
        match pile {
            Pile::Stock => &[],
            Pile::Waste => &cards[cards.len().saturating_sub(self.draw.count())..],
            _ => &cards[self.face_down(pile).len()..],
        }
    }

    /// The uncovered card of a pile, if it shows one.
    pub fn top(&self, pile: Pile) -> Option<Card> {
        self.face_up(pile).last().copied()
    }

    /// The pile that holds a card, and how many cards there are from it to the top.
    pub fn find(&self, card: Card) -> (Pile, usize) {
        let holds = |pile| {
            let covers = self.pile(pile).iter().rev().position(|&it| it == card)?;
            Some((pile, covers + 1))
        };
        Pile::all().find_map(holds).expect("a position holds every card")
    }

    /// The lowest card of a suit that is not yet home.
    pub fn next_for_home(&self, suit: Suit) -> Option<Card> {
        Rank::ALL.get(self.count_home(suit)).map(|&rank| Card::new(rank, suit))
    }

    /// The cards that drawing alone brings to the top of the waste, soonest first, each with how
    /// many draws that takes. Turning the waste over is one.
    pub fn drawable(&self) -> Vec<(Card, usize)> {
        let (waste, stock) = (self.pile(Pile::Waste), self.pile(Pile::Stock));
        let in_order: Vec<_> = waste.iter().chain(stock.iter().rev()).copied().collect();
        let step = self.draw.count();
        let pass = |drawn: usize| {
            let draws = (in_order.len() - drawn).div_ceil(step);
            let total = in_order.len();
            (0..=draws).map(move |draws| total.min(drawn + draws * step))
        };
        let mut found: Vec<(Card, usize)> = Vec::new();
        for (draws, drawn) in pass(waste.len()).chain(pass(0)).enumerate() {
            let top = in_order[..drawn].last();
            let is_new = |top: &&Card| found.iter().all(|(card, _)| card != *top);
            found.extend(top.filter(is_new).map(|&top| (top, draws)));
        }
        found
    }

    pub(crate) fn count_home(&self, suit: Suit) -> usize {
        self.foundation_of(suit).map_or(0, |pile| self.pile(pile).len())
    }

    pub(crate) fn foundation_of(&self, suit: Suit) -> Option<Pile> {
        Pile::FOUNDATIONS.into_iter().find(|&pile| self.top(pile).map(Card::suit) == Some(suit))
    }

    pub(crate) fn is_top_from_home(&self, pile: Pile) -> bool {
        pile.index().is_some_and(|index| self.piles[index].is_top_from_home)
    }

    pub(crate) fn cards_mut(&mut self, pile: Pile) -> &mut Cards {
        &mut self.piles[pile.index().expect("the caller checked the pile")]
    }

    /// Makes a move that has been checked.
    pub(crate) fn make(&mut self, mv: Move) {
        let in_stock = self.pile(Pile::Stock).len();
        let (from, to, count) = match mv {
            Move::Carry { from, to, count } => (from, to, count),
            Move::Draw if in_stock == 0 => (Pile::Waste, Pile::Stock, self.pile(Pile::Waste).len()),
            Move::Draw => (Pile::Stock, Pile::Waste, in_stock.min(self.draw.count())),
        };
        let is_top_from_home = matches!(to, Pile::Cascade(_))
            && (matches!(from, Pile::Foundation(_)) || self.is_top_from_home(from));
        let indexes = [from, to].map(|pile| pile.index().expect("the move was checked"));
        let [from, to] = self.piles.get_disjoint_mut(indexes).expect("the piles differ");
        let cards = from.all.drain(from.all.len() - count..);
        match mv {
            Move::Draw => to.all.extend(cards.rev()),
            Move::Carry { .. } => to.all.extend(cards),
        }
        from.turn_up_the_top();
        from.is_top_from_home = false;
        to.is_top_from_home = is_top_from_home;
    }
}

impl fmt::Display for Klondike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pile in Pile::FOUNDATIONS.into_iter().chain([Pile::Waste]).chain(Pile::CASCADES) {
            write!(f, "{pile}:")?;
            let backs = self.face_down(pile).iter().map(|_| "??".to_owned());
            let faces = self.face_up(pile).iter().map(Card::to_string);
            for (index, card) in backs.chain(faces).enumerate() {
                write!(f, "{} {card}", if index == 0 { "" } else { "," })?;
            }
            writeln!(f)?;
        }
        write!(f, "{}: {}", Pile::Stock, self.pile(Pile::Stock).len())
    }
}
