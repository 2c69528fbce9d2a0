//! The waste and the stock as one row of cards. Draws are never searched: a play takes any card
//! that some number of them would bring up.

use cardroom_klondike::{Draw, Klondike};
use cardroom_table::{Game, Pile};

use super::cards::{Id, NOTHING, Set, id};
use crate::bits::bit;

const MOST: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talon {
    pub draw: Draw,
    pub cards: Set,
    /// In the order of drawing. With a draw of one it does not matter, and is not kept up.
    order: [Id; MOST],
    length: u8,
    /// How many are on the waste, or none if that brings up no card that a fresh pass would not.
    pub drawn: u8,
}

impl Talon {
    pub fn of(game: &Klondike) -> Self {
        let (waste, stock) = (game.table().cards(Pile::Waste), game.table().cards(Pile::Stock));
        let mut talon =
            Self { draw: game.draw(), cards: 0, order: [NOTHING; MOST], length: 0, drawn: 0 };
        for &card in waste.iter().chain(stock.iter().rev()) {
            talon.cards |= bit(id(card));
            talon.order[usize::from(talon.length)] = id(card);
            talon.length += 1;
        }
        talon.set_drawn(waste.len() as u8);
        talon
    }

    fn set_drawn(&mut self, drawn: u8) {
        let is_in_step = self.draw == Draw::One || drawn.is_multiple_of(3) || drawn == self.length;
        self.drawn = if is_in_step { 0 } else { drawn };
    }

    fn order(&self) -> &[Id] {
        &self.order[..self.length.into()]
    }

    /// The cards that drawing alone brings up.
    pub fn drawable(&self) -> Set {
        if self.draw == Draw::One {
            return self.cards;
        }
        let order = self.order();
        let every_third = |first| order.iter().skip(first).step_by(3);
        let this_pass = usize::from(self.drawn).checked_sub(1).unwrap_or(MOST);
        let tops = every_third(2).chain(every_third(this_pass)).chain(order.last());
        tops.fold(0, |set, &card| set | bit(card))
    }

    pub fn place_of(&self, card: Id) -> usize {
        self.order().iter().position(|&it| it == card).expect("the card is in the talon")
    }

    pub fn take(&mut self, card: Id) {
        self.cards &= !bit(card);
        if self.draw == Draw::Three {
            let place = self.place_of(card);
            self.order.copy_within(place + 1.., place);
            self.length -= 1;
            self.set_drawn(place as u8);
        }
    }
}
