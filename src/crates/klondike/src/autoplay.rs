//! The moves that may be made for the player. None turns a game that can be won into one that cannot.

use cardroom_cards::{Card, Game, Rank, Suit};

use crate::{Draw, Klondike, Move, Pile};

impl Klondike {
    /// Sends home a card that no other can need.
    pub(crate) fn safe_move(&self) -> Option<Move> {
        self.home_moves().find(|&mv| match mv {
            // Taking it changes which cards the next pass brings up.
            Move::Carry { from: Pile::Waste, .. } if self.draw() == Draw::Three => false,
            // The player wants it there.
            Move::Carry { from, .. } if self.is_top_from_home(from) => false,
            Move::Carry { from, .. } => self.top(from).is_some_and(|card| self.is_needless(card)),
            Move::Draw => false,
        })
    }

    /// The cards that could go on it are home. As they may come back, whatever could go on them
    /// must be able to go home instead.
    fn is_needless(&self, card: Card) -> bool {
        let is_far_enough = |suit: Suit| {
            let behind = if suit.color() == card.color() { 3 } else { 1 };
            self.count_home(suit) + behind >= card.rank().value().into()
        };
        card.rank() <= Rank::Two || Suit::ALL.into_iter().all(is_far_enough)
    }

    pub(crate) fn finishing_move(&self) -> Option<Move> {
        self.home_moves().next().or(self.check(Move::Draw).ok().map(|()| Move::Draw))
    }

    /// Whether every card is face up, and the finishing moves win.
    pub(crate) fn can_be_finished(&self) -> bool {
        if Pile::CASCADES.into_iter().any(|pile| !self.face_down(pile).is_empty()) {
            return false;
        }
        // The lowest card left is on top of its run, or else a draw of one comes to it.
        self.draw() == Draw::One || self.clone().finish()
    }

    fn finish(mut self) -> bool {
        // The rest of one pass through the stock, and the whole of the next.
        const ENOUGH_DRAWS: usize = 18;
        let mut idle_draws = 0;
        while let Some(mv) = self.finishing_move().filter(|_| idle_draws < ENOUGH_DRAWS) {
            idle_draws = if mv == Move::Draw { idle_draws + 1 } else { 0 };
            self.make(mv);
        }
        self.is_won()
    }
}
