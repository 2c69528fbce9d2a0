use cardroom_cards::{Card, Deck, DeckError, Suit};
use cardroom_table::{
    Building, Carrying, Facing, Game, Gaps, Move, Order, Passes, Pile, Role, Setup, SetupError,
    Spot, Stock, Table,
};

/// The cascades, from the left.
pub const CASCADES: [Pile; 7] = {
    use Pile::Cascade;
    [Cascade(0), Cascade(1), Cascade(2), Cascade(3), Cascade(4), Cascade(5), Cascade(6)]
};

const ORDER: Order = Order::AlternatingColors;

/// How many cards a draw takes from the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Every card of the stock comes up in turn.
    One = 1,
    /// Only every third card comes up, until playing one shifts the rest.
    Three = 3,
}

impl Draw {
    /// The draw of this many cards, if there is one.
    pub const fn of_count(count: usize) -> Option<Self> {
        match count {
            1 => Some(Self::One),
            3 => Some(Self::Three),
            _ => None,
        }
    }
}

/// A Klondike position. It always holds each of the 52 cards once, and the face-up cards of each
/// cascade are a run.
///
/// With no limit on the passes, the stock can be looked through for nothing, so only a cascade
/// hides cards. With a limit, a card of the stock is hidden until it has been drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Klondike {
    draw: Draw,
    table: Table,
}

impl Klondike {
    /// Deals a complete deck in rows from cascade 7 leftwards. What is left is the stock.
    pub fn deal(draw: Draw, passes: Passes, deck: &Deck) -> Result<Self, DeckError> {
        deck.check_complete()?;
        let piles = [
            (Role::Stock, 1),
            (Role::Waste, 1),
            (Role::Foundation, Suit::ALL.len()),
            (Role::Cascade, CASCADES.len()),
        ];
        let facing = if passes == Passes::Unlimited { Facing::Down } else { Facing::Hidden };
        let stock = Stock { facing, draw: draw as usize, passes, ..Stock::HIDDEN };
        let mut table = Table::new(&piles).with_stock(stock);
        let mut cards = deck.cards();
        let rows = (1..CASCADES.len()).map(|leftmost| (leftmost, Facing::Hidden));
        for (leftmost, facing) in rows.chain([(0, Facing::Up)]) {
            for (&pile, card) in CASCADES[leftmost..].iter().rev().zip(&mut cards) {
                table.lay(pile, card, facing);
            }
        }
        table.lay_stock(cards);
        Ok(Self { draw, table })
    }

    /// The position that some cards are laid out in, if they are one.
    pub fn set_up(draw: Draw, passes: Passes, setup: Setup) -> Result<Self, SetupError> {
        let mut game = Self::deal(draw, passes, &Deck::new())?;
        setup.lay_out(&mut game).map(|()| game)
    }

    /// The same position with every card in view, the face-down ones too.
    #[must_use]
    pub fn laid_open(mut self) -> Self {
        self.table.lay_open();
        self
    }

    /// How many cards a draw takes.
    pub const fn draw(&self) -> Draw {
        self.draw
    }

    /// Whether the stock may be gone through only so often.
    pub fn has_limited_passes(&self) -> bool {
        self.view().stock().passes != Passes::Unlimited
    }

    /// Whether drawing brings up every card of the stock and the waste, as often as it is wanted.
    pub(crate) fn draws_freely(&self) -> bool {
        self.draw == Draw::One && !self.has_limited_passes()
    }

    /// Where a card lies that is not hidden.
    pub fn find(&self, card: Card) -> Option<Spot> {
        self.view().find(card).next()
    }
}

impl Game for Klondike {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn building(&self) -> Building {
        let carrying = Carrying::Runs(ORDER);
        Building { order: ORDER, gaps: Gaps::KingsOnly, carrying, returns_from_home: true }
    }

    /// Once the game can be finished by drawing and sending cards home, those moves. Until then,
    /// only a card that nothing needs goes home.
    fn automatic_move(&self) -> Option<Move> {
        if self.can_be_finished() { self.finishing_move() } else { self.safe_move() }
    }

    /// Drawing can go on for ever, so the game is over once no move can lead anywhere.
    fn is_out_of_moves(&self) -> bool {
        self.is_a_dead_end()
    }

    fn check_setup(&self) -> Result<(), SetupError> {
        let mut pairs = CASCADES.into_iter().flat_map(|pile| self.view().shown(pile).windows(2));
        match pairs.find(|pair| !ORDER.allows(pair[1], pair[0])) {
            Some(pair) => Err(SetupError::NotARun(pair[1], pair[0], ORDER)),
            None => Ok(()),
        }
    }
}
