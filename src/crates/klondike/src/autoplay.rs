//! The moves that may be made for the player. None turns a game that can be won into one that cannot.

use cardroom_cards::{Card, Rank, Suit};
use cardroom_table::{Game, Move, Pile};

use crate::{Draw, Klondike};

impl Klondike {
    /// Sends home a card that no other can need.
    pub(crate) fn safe_move(&self) -> Option<Move> {
        let view = self.view();
        view.home_moves().find(|mv| match mv.source() {
            // Taking it changes which cards the next pass brings up.
            Pile::Waste if self.draw() == Draw::Three => false,
            // The player wants it there.
            from if view.is_top_from_home(from) => false,
            from => view.top(from).is_some_and(|card| self.is_needless(card)),
        })
    }

    /// The cards that could go on it are home. As they may come back, whatever could go on them
    /// must be able to go home instead.
    fn is_needless(&self, card: Card) -> bool {
        let is_far_enough = |suit: Suit| {
            let behind = if suit.color() == card.color() { 3 } else { 1 };
            self.view().count_home(suit) + behind >= card.rank().value().into()
        };
        card.rank() <= Rank::Two || Suit::ALL.into_iter().all(is_far_enough)
    }

    pub(crate) fn finishing_move(&self) -> Option<Move> {
        self.view().home_moves().next().or(self.check(Move::Deal).ok().map(|()| Move::Deal))
    }

    /// Whether every card has turned up, and the finishing moves win.
    pub(crate) fn can_be_finished(&self) -> bool {
        if self.view().count_face_down() > 0 || self.view().count_hidden(Pile::Stock) > 0 {
            return false;
        }
        // The lowest card left is on top of its run, or else a draw of one comes to it.
        self.draws_freely() || self.clone().finish()
    }

    fn finish(mut self) -> bool {
        // The rest of one pass through a full stock, and the whole of the next.
        let enough_draws = 2 * (24 / self.draw() as usize + 1);
        let mut idle_draws = 0;
        while let Some(mv) = self.finishing_move().filter(|_| idle_draws < enough_draws) {
            idle_draws = if mv == Move::Deal { idle_draws + 1 } else { 0 };
            self.make(mv);
        }
        self.is_won()
    }
}
