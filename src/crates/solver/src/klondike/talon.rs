//! The waste and the stock as one row of cards. Draws are never searched: a play takes any card
//! that some number of them would bring up, the first time that it comes.

use cardroom_klondike::{Draw, Klondike};
use cardroom_table::{Game, Pile};

use super::cards::{Id, NOTHING, Set, id};
use crate::bits::bit;

const MOST: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talon {
    pub draw: Draw,
    pub cards: Set,
    /// In the order of drawing. In a [free](Self::is_free) one it does not matter, and is not kept up.
    order: [Id; MOST],
    length: u8,
    /// How many are on the waste. With no limit on the turns, it is none if that brings up no card
    /// that a fresh pass would not.
    pub drawn: u8,
    /// How often the waste may still be turned over. It is none if there is no limit.
    pub turns: Option<u8>,
}

impl Talon {
    pub fn of(game: &Klondike) -> Self {
        let (waste, stock) = (game.table().cards(Pile::Waste), game.table().cards(Pile::Stock));
        let (draw, turns) = (game.draw(), game.view().stock().passes.turns_left());
        let mut talon = Self { draw, cards: 0, order: [NOTHING; MOST], length: 0, drawn: 0, turns };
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
        self.drawn = if is_in_step && self.turns.is_none() { 0 } else { drawn };
    }

    /// A turn for each card is as good as no limit, which is quicker to search.
    pub fn drop_needless_limit(&mut self) {
        if self.turns.take_if(|turns| *turns >= self.length).is_some() {
            self.set_drawn(self.drawn);
        }
    }

    /// Draws once, and says whether the stock had a card. The passes must be limited.
    pub fn draw_once(&mut self) -> bool {
        let before = self.drawn;
        self.drawn = self.length.min(before + self.draw as u8);
        self.drawn > before
    }

    /// The same, but no card can be had except the top of the waste.
    pub const fn without_draws(self) -> Self {
        Self { length: self.drawn, turns: Some(0), ..self }
    }

    /// Whether any card can be had at any time.
    pub fn is_free(&self) -> bool {
        self.draw == Draw::One && self.turns.is_none()
    }

    /// The same cards, drawn so that any can be had at any time.
    pub const fn freed(self) -> Self {
        Self { draw: Draw::One, drawn: 0, turns: None, ..self }
    }

    /// As it is at the start of the next pass, if there is one.
    pub fn turned(mut self) -> Option<Self> {
        self.drawn = 0;
        if let Some(turns) = &mut self.turns {
            *turns = turns.checked_sub(1)?;
        }
        Some(self)
    }

    pub fn order(&self) -> &[Id] {
        &self.order[..self.length.into()]
    }

    /// The top card of the waste.
    pub fn top(&self) -> Set {
        self.order()[..self.drawn.into()].last().map_or(0, |&card| bit(card))
    }

    /// The cards that come up in the rest of this pass.
    fn in_this_pass(&self) -> Set {
        let step = self.draw as usize;
        let stock = &self.order()[self.drawn.into()..];
        let tops = stock.iter().skip(step - 1).step_by(step).chain(stock.last());
        tops.fold(self.top(), |set, &card| set | bit(card))
    }

    /// The cards that drawing alone brings up.
    pub fn drawable(&self) -> Set {
        if self.is_free() {
            return self.cards;
        }
        self.in_this_pass() | self.turned().map_or(0, |next| next.in_this_pass())
    }

    pub fn place_of(&self, card: Id) -> usize {
        self.order().iter().position(|&it| it == card).expect("the card is in the talon")
    }

    /// How many cards are passed over on the way to a drawable one.
    pub fn distance_to(&self, card: Id) -> usize {
        let this_pass = self.place_of(card) + 1;
        let next_pass = this_pass + self.order().len();
        let drawn = if self.in_this_pass() & bit(card) == 0 { next_pass } else { this_pass };
        drawn - usize::from(self.drawn)
    }

    pub fn take(&mut self, card: Id) {
        self.cards &= !bit(card);
        if self.is_free() {
            return;
        }
        if self.turns.is_some() && self.in_this_pass() & bit(card) == 0 {
            *self = self.turned().expect("the card is drawable");
        }
        let place = self.place_of(card);
        self.order.copy_within(place + 1.., place);
        self.length -= 1;
        self.set_drawn(place as u8);
    }
}
