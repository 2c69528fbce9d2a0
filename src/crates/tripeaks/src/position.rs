use cardroom_cards::{Card, Deck, DeckError, Rank};
use cardroom_table::{
    Building, Facing, Game, Hand, IllegalMove, Move, Pile, Role, Shape, Table, Target,
};

/// Three peaks, which share their last row.
pub const SHAPE: Shape = Shape(&[
    &[3, 9, 15],
    &[2, 4, 8, 10, 14, 16],
    &[1, 3, 5, 7, 9, 11, 13, 15, 17],
    &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18],
]);

/// The ranks below and above this one. King and ace are next to each other.
pub fn neighbours(rank: Rank) -> [Rank; 2] {
    [rank.below().unwrap_or(Rank::King), rank.above().unwrap_or(Rank::Ace)]
}

/// A rule of this game that a move breaks.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Fault {
    #[error("{card} can't go on {top}, which takes any {} or {}.", .takes[0].name(), .takes[1].name())]
    NotNext { card: Card, top: Card, takes: [Rank; 2] },
    #[error("{0} is on the waste, and a card never leaves it.")]
    LeavesTheWaste(Card),
    #[error("A card goes only to the waste, and one at a time.")]
    NotToTheWaste,
}

impl From<Fault> for IllegalMove {
    fn from(fault: Fault) -> Self {
        Self::Other(fault.to_string())
    }
}

/// A TriPeaks position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TriPeaks(Table);

impl TriPeaks {
    /// Deals the 52 cards of a deck.
    pub fn deal(deck: &Deck) -> Result<Self, DeckError> {
        deck.check_complete()?;
        let piles = [(Role::Stock, 1), (Role::Waste, 1), (Role::Cascade, SHAPE.sites().count())];
        let mut table = Table::new(&piles);
        table.deal_rows(SHAPE, Facing::Hidden, deck);
        table.make(Move::Deal);
        Ok(Self(table))
    }

    /// The card that the next one goes on.
    pub fn top(&self) -> Card {
        self.view().top(Pile::Waste).expect("the deal starts the waste")
    }

    /// A free card that can never go, as every card that it could go on is deep in the waste.
    pub fn stranded(&self) -> Option<Card> {
        let spent = self.view().known(Pile::Waste).split_last()?.1;
        self.view().free_cards().into_iter().find(|card| {
            let mut next = Card::all().filter(|it| neighbours(card.rank()).contains(&it.rank()));
            next.all(|it| spent.contains(&it))
        })
    }
}

impl Game for TriPeaks {
    fn table(&self) -> &Table {
        &self.0
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.0
    }

    fn building(&self) -> Building {
        Building::NONE
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let card = match mv {
            Move::Deal => return self.view().check_deal(),
            Move::Carry { from, to: Pile::Waste, count: 1 } => self.check_source(from)?,
            _ => return Err(Fault::NotToTheWaste.into()),
        };
        let top = self.top();
        let takes = neighbours(top.rank());
        if takes.contains(&card.rank()) {
            Ok(())
        } else {
            Err(Fault::NotNext { card, top, takes }.into())
        }
    }

    /// The free cards from the left, and then the draw.
    fn legal_moves(&self) -> Vec<Move> {
        let plays = self.view().free_sites().into_iter().map(|site| self.view().taking(site.pile));
        plays.chain([Move::Deal]).filter(|&mv| self.check(mv).is_ok()).collect()
    }

    fn check_source(&self, pile: Pile) -> Result<Card, IllegalMove> {
        match pile {
            Pile::Waste => Err(Fault::LeavesTheWaste(self.top()).into()),
            _ => self.building().check_source(self.view(), pile),
        }
    }

    fn obvious_move(&self, hand: Hand) -> Result<Move, IllegalMove> {
        self.infer(hand, Target::Pile(Pile::Waste))
    }

    fn goes_alone(&self, _: Card) -> bool {
        true
    }
}
