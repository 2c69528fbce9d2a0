use cardroom_cards::{Deck, DeckError};
use cardroom_table::{
    Building, Carrying, Facing, Game, Gaps, Hand, Homing, IllegalMove, Move, Order, Pile, Role,
    Setup, SetupError, Table, Target,
};

use crate::Suits;

/// How many cascades there are, and so how many cards a deal takes.
pub const CASCADES: usize = 10;
/// How many runs from king to ace win the game.
pub const RUNS: usize = 8;

/// How many whole rows are dealt face down.
const HIDDEN_ROWS: usize = 4;

/// A Spider position. The face-down cards and the whole stock are hidden.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spider {
    suits: Suits,
    table: Table,
}

impl Spider {
    /// Deals four rows face down, one more card to every third cascade, and a row face up. What is
    /// left is the stock.
    pub fn deal(suits: Suits, deck: &Deck) -> Result<Self, DeckError> {
        deck.check_matches(&suits.deck())?;
        let piles = [(Role::Stock, 1), (Role::Foundation, RUNS), (Role::Cascade, CASCADES)];
        let mut table = Table::new(&piles).with_homing(Homing::WholeRuns);
        let row = (0..CASCADES).map(Pile::Cascade);
        let hidden = row.clone().cycle().take(HIDDEN_ROWS * CASCADES).chain(row.clone().step_by(3));
        let places =
            hidden.map(|pile| (pile, Facing::Hidden)).chain(row.map(|pile| (pile, Facing::Up)));
        let mut cards = deck.cards();
        for ((pile, facing), card) in places.zip(&mut cards) {
            table.lay(pile, card, facing);
        }
        table.lay_stock(cards);
        Ok(Self { suits, table })
    }

    /// The position that some cards are laid out in, if they are one.
    pub fn set_up(suits: Suits, setup: Setup) -> Result<Self, SetupError> {
        let mut game = Self::deal(suits, &suits.deck())?;
        setup.lay_out(&mut game).map(|()| game)
    }

    /// How many suits it is played with.
    pub const fn suits(&self) -> Suits {
        self.suits
    }

    /// An empty cascade must be filled first, unless there are too few cards to fill them all.
    fn check_deal(&self) -> Result<(), IllegalMove> {
        let view = self.view();
        view.check_deal()?;
        let on_the_table = view.cards_left() - view.size(Pile::Stock);
        match view.empty(Role::Cascade).next() {
            Some(empty) if on_the_table >= CASCADES => Err(IllegalMove::Other(format!(
                "Cascade {} is empty: every cascade needs a card before you deal.",
                empty.number()
            ))),
            _ => Ok(()),
        }
    }
}

impl Game for Spider {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn building(&self) -> Building {
        Building {
            order: Order::AnySuit,
            gaps: Gaps::AnyCard,
            carrying: Carrying::Runs(Order::InSuit),
            returns_from_home: false,
        }
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Deal => self.check_deal(),
            _ => self.building().check(self.view(), mv),
        }
    }

    fn make(&mut self, mv: Move) {
        self.table.make(mv);
        self.table.send_runs_home();
    }

    /// The most cards that will go: onto the longest run of their suit, or else onto another suit
    /// where that covers the least, or else to an empty cascade. A run is split only to make a
    /// longer one, unless the player has pointed at the place.
    fn obvious_move(&self, hand: Hand) -> Result<Move, IllegalMove> {
        let view = self.view();
        let top = self.check_source(hand.pile)?;
        let whole = hand.count.unwrap_or_else(|| self.run_length(hand.pile));
        let joined = |mv: Move| {
            let is_in_suit = view.top(mv.destination()).is_some_and(|it| it.suit() == top.suit());
            mv.carried() + if is_in_suit { self.run_length(mv.destination()) } else { 0 }
        };
        let targets = view.piles_of(Role::Cascade).rev().map(Target::Pile);
        let moves = targets.filter_map(|to| self.infer(hand, to).ok());
        let best = moves.filter(|&mv| !view.only_shifts(mv)).max_by_key(|&mv| {
            let under = self.run_length(mv.destination());
            (joined(mv), mv.carried() == whole, under > 0, std::cmp::Reverse(under))
        });
        let cards = view.shown(hand.pile);
        best.ok_or(IllegalMove::NowhereToGo(cards[cards.len().saturating_sub(whole)]))
    }

    fn check_setup(&self) -> Result<(), SetupError> {
        match self.view().size(Pile::Stock) {
            size if size % CASCADES == 0 => Ok(()),
            size => Err(SetupError::PartOfADeal(size, CASCADES)),
        }
    }
}
