//! What must come before what, given how some of the cards go.
//!
//! A card goes by the help of another: a partner, or a higher card of its suit. Both must be
//! showing then, so whatever has landed on either by then must have gone. That only ever pushes
//! discards later, so the earliest order that obeys it is the best there is. The choices made so
//! far can be played out exactly when no card has to go before itself.

use super::puzzle::{CARDS, Events, Id, Puzzle};
use crate::bits::{bit, bits};

/// The card that was found to have no way to go.
pub struct Stuck(pub Id);

#[derive(Clone)]
pub struct Order {
    /// By card: all that must have happened before it goes.
    pub before: [Events; 52],
    /// By card: what must have gone before it, if it has arrived by then.
    covers: [Events; 52],
    /// By card: itself and its partner, if it has one.
    pub together: [Events; 52],
    /// By card: those that might yet be its helper.
    pub helpers: [Events; 52],
    /// The cards whose helper is still to be chosen.
    pub open: Events,
}

impl Order {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Stuck> {
        let by_card = |list: &[Events]| {
            std::array::from_fn(|card| list.get(card).copied().unwrap_or_default())
        };
        let (partners, higher): ([Events; 52], [Events; 52]) =
            (by_card(&puzzle.partners), by_card(&puzzle.higher));
        let mut order = Self {
            before: by_card(&puzzle.arrival),
            covers: by_card(&puzzle.above),
            together: std::array::from_fn(|card| 1 << card),
            helpers: std::array::from_fn(|card| partners[card] | higher[card]),
            open: puzzle.all_cards(),
        };
        for card in bits(order.open) {
            order.require(puzzle, card, 0)?;
        }
        Ok(order)
    }

    /// These events, with all that they need first and whichever of `covers` they bring.
    fn closure(&self, puzzle: &Puzzle, mut events: Events, covers: Events) -> Events {
        // The last to land tends to need the others gone, so it is taken first.
        while let Some(cover) = (covers & puzzle.arrived_by(events) & !events).checked_ilog2() {
            events |= self.before[cover as usize] | self.together[cover as usize];
        }
        events
    }

    /// Puts `events` before a card, and follows the consequences.
    fn require(&mut self, puzzle: &Puzzle, card: Id, events: Events) -> Result<(), Stuck> {
        let index = usize::from(card);
        let together = self.together[usize::from(card)];
        let before = self.closure(puzzle, self.before[index] | events, self.covers[index]);
        if before & together != 0 {
            return Err(Stuck(card));
        }
        let mut delayed = 0;
        for (other, its_before) in self.before.iter_mut().enumerate() {
            let follows = (*its_before | 1 << other) & together != 0;
            let news = if follows { before & !*its_before } else { 0 };
            *its_before |= news;
            delayed |= u64::from(news > CARDS) << other;
        }
        for other in bits(delayed & !together) {
            let before = self.before[usize::from(other)];
            if self.covers[usize::from(other)] & puzzle.arrived_by(before) & !before != 0 {
                self.require(puzzle, other, 0)?;
            }
        }
        Ok(())
    }

    /// All that would come before a card if this were its helper, unless that is plainly impossible.
    pub fn preview(&self, puzzle: &Puzzle, card: Id, helper: Id) -> Option<Events> {
        let (this, other) = (usize::from(card), usize::from(helper));
        let is_pair = puzzle.partners[this] & bit(helper) != 0;
        let needed = if is_pair { self.before[other] } else { puzzle.arrival[other] };
        let covers = self.covers[this] | puzzle.above[other];
        let before = self.closure(puzzle, self.before[this] | needed, covers);
        let is_free =
            !is_pair || (self.open & bit(helper) != 0 && self.helpers[other] & bit(card) != 0);
        (is_free && before & (bit(card) | bit(helper)) == 0).then_some(before)
    }

    pub fn choose(&mut self, puzzle: &Puzzle, card: Id, helper: Id) -> Result<(), Stuck> {
        let (this, other) = (usize::from(card), usize::from(helper));
        let before = self.preview(puzzle, card, helper).ok_or(Stuck(card))?;
        self.covers[this] |= puzzle.above[other];
        self.open &= !bit(card);
        if puzzle.partners[this] & bit(helper) == 0 {
            self.require(puzzle, card, before)?;
            return self.require(puzzle, helper, self.before[this] | bit(card));
        }
        let pair = bit(card) | bit(helper);
        (self.together[this], self.together[other], self.covers[other]) =
            (pair, pair, self.covers[this]);
        self.open &= !pair;
        for before in self.before.iter_mut().filter(|before| **before & pair != 0) {
            *before |= pair;
        }
        self.require(puzzle, card, before)
    }

    /// Drops helpers that cannot work, takes those that are the only one, and requires whatever
    /// all of a card's helpers would, until there is nothing more to learn.
    pub fn deduce(&mut self, puzzle: &Puzzle) -> Result<(), Stuck> {
        loop {
            let mut has_learned = false;
            for card in bits(self.open) {
                has_learned |= self.open & bit(card) != 0 && self.narrow(puzzle, card)?;
            }
            if !has_learned {
                return Ok(());
            }
        }
    }

    fn narrow(&mut self, puzzle: &Puzzle, card: Id) -> Result<bool, Stuck> {
        let index = usize::from(card);
        let mut common = Events::MAX;
        for helper in bits(self.helpers[index]) {
            match self.preview(puzzle, card, helper) {
                Some(before) => common &= before,
                None => self.helpers[index] ^= bit(helper),
            }
        }
        match self.helpers[index] {
            0 => Err(Stuck(card)),
            only if only.is_power_of_two() => {
                self.choose(puzzle, card, only.ilog2() as Id).map(|()| true)
            }
            _ if common != self.before[index] => self.require(puzzle, card, common).map(|()| true),
            _ => Ok(false),
        }
    }
}
