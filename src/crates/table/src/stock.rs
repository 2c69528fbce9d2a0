//! The stock, and what drawing from it brings up.

use cardroom_cards::Card;

use crate::{Facing, IllegalMove, Move, Pile, Role, Table, View};

/// How a table's stock lies and is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock {
    /// How its cards lie at first. Once they have been through the waste, they are no secret.
    pub facing: Facing,
    /// How many cards a draw takes to the waste.
    pub draw: usize,
    /// Whether its top card lies face up, and plays as the waste's does.
    pub top_plays: bool,
    /// How often it may be gone through.
    pub passes: Passes,
}

impl Stock {
    /// One that is hidden, and gone through once, a card at a time.
    pub const HIDDEN: Self =
        Self { facing: Facing::Hidden, draw: 1, top_plays: false, passes: Passes::up_to(1) };
}

/// How often a stock may be gone through. Turning the waste over starts the next pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Passes {
    /// As often as the player likes.
    Unlimited,
    /// Only so often.
    Limited {
        /// Which pass this is, from 1.
        now: u8,
        /// How many there are.
        all: u8,
    },
}

impl Passes {
    /// The first of so many.
    pub const fn up_to(all: u8) -> Self {
        Self::Limited { now: 1, all }
    }

    /// How many more times the waste may be turned over, unless there is no limit.
    pub const fn turns_left(self) -> Option<u8> {
        if let Self::Limited { now, all } = self { Some(all - now) } else { None }
    }

    /// Whether the waste may be turned over again.
    pub fn has_a_turn_left(self) -> bool {
        self.turns_left() != Some(0)
    }

    /// As in `2 of 3`, where there are several to count.
    fn counted(self) -> Option<String> {
        match self {
            Self::Limited { now, all: all @ 2.. } => Some(format!("{now} of {all}")),
            _ => None,
        }
    }

    pub(crate) const fn next(self) -> Self {
        match self {
            Self::Unlimited => self,
            Self::Limited { now, all } => Self::Limited { now: now + 1, all },
        }
    }
}

impl Table {
    /// As [`View::drawable`], with the hidden cards too.
    pub fn drawable(&self) -> Vec<(Card, usize)> {
        self.view().drawable_from(self.cards(Pile::Stock))
    }
}

impl View<'_> {
    /// How the stock lies and is drawn.
    pub const fn stock(self) -> Stock {
        self.0.stock
    }

    /// Whether the stock is dealt onto the cascades, and not drawn to a waste.
    pub const fn deals_onto_cascades(self) -> bool {
        self.uses(Role::Stock) && !self.uses(Role::Waste)
    }

    /// Refuses a deal if it has no cards to take.
    pub fn check_deal(self) -> Result<(), IllegalMove> {
        self.check_has(Pile::Stock)?;
        if self.is_cleared() {
            Err(IllegalMove::AlreadyWon)
        } else if !self.is_empty(Pile::Stock) {
            Ok(())
        } else if self.deals_onto_cascades() {
            Err(IllegalMove::EmptyPile(Role::Stock))
        } else if self.is_empty(Pile::Waste) {
            Err(IllegalMove::NothingToDraw)
        } else if self.stock().passes.has_a_turn_left() {
            Ok(())
        } else {
            Err(IllegalMove::NoPassLeft)
        }
    }

    /// Whether there is a waste, and the stock lies face up, so that every draw can be foreseen.
    pub fn draws_in_view(self) -> bool {
        self.uses(Role::Waste) && self.stock().facing == Facing::Up
    }

    /// Whether a legal move turns the waste over, to start another pass.
    pub fn turns_the_waste(self, mv: Move) -> bool {
        mv == Move::Deal && self.is_empty(Pile::Stock)
    }

    /// How many more times the stock can be dealt onto the cascades.
    pub fn deals_left(self) -> usize {
        self.size(Pile::Stock).div_ceil(self.count(Role::Cascade))
    }

    /// The deals onto the cascades that are to come, the next first, if the stock lies face up.
    pub fn deals_to_come(self) -> Vec<Vec<Card>> {
        let face_up = self.shown(Pile::Stock).iter().filter(|_| self.deals_onto_cascades());
        let cards = Vec::from_iter(face_up.rev().copied());
        cards.chunks(self.count(Role::Cascade)).map(Vec::from).collect()
    }

    /// Lines on the stock, the waste and the pass, to go below rows of cards.
    pub(crate) fn stock_as_text(self) -> Vec<String> {
        let on_top = |pile| self.top(pile).map(|card| format!(", with {card} on top"));
        let line =
            |pile| format!("{pile:?}: {}{}", self.size(pile), on_top(pile).unwrap_or_default());
        let pass = self.stock().passes.counted().map(|pass| format!("Pass: {pass}"));
        [Pile::Stock, Pile::Waste].map(line).into_iter().chain(pass).collect()
    }

    /// The known cards that drawing alone brings into play, soonest first, each with how many draws
    /// that takes. Turning the waste over is one.
    pub fn drawable(self) -> Vec<(Card, usize)> {
        self.drawable_from(self.known(Pile::Stock))
    }

    /// The same, given the top cards of the stock.
    fn drawable_from(self, stock: &[Card]) -> Vec<(Card, usize)> {
        let waste = self.known(Pile::Waste);
        let in_order = Vec::from_iter(waste.iter().chain(stock.iter().rev()).copied());
        let total = waste.len() + self.size(Pile::Stock);
        let step = self.stock().draw;
        let pass = |drawn: usize| {
            let draws = (total - drawn).div_ceil(step);
            (0..=draws).map(move |draws| total.min(drawn + draws * step))
        };
        let next_pass = pass(0).filter(|_| self.stock().passes.has_a_turn_left());

        let mut found: Vec<(Card, usize)> = Vec::new();
        for (draws, drawn) in pass(waste.len()).chain(next_pass).enumerate() {
            let tops = [drawn.checked_sub(1), self.stock().top_plays.then_some(drawn)];
            for &top in tops.into_iter().filter_map(|index| in_order.get(index?)) {
                if found.iter().all(|&(card, _)| card != top) {
                    found.push((top, draws));
                }
            }
        }
        found
    }
}
