//! Finds lost positions without searching them.
//!
//! It plays on under rules that are too kind: a card never takes up the room that it moves to, and
//! a card that is home can still be built on. Only the riders that lie there now are in the way,
//! until they can go home. If a card stays face down even so, the position is lost.

use cardroom_klondike::CASCADES;

use super::{
    cards::{DECK, KINGS, guests, next_above, uncovered},
    position::{Layout, Position},
};
use crate::bits::bits;

impl Position {
    pub fn is_hopeless(&self, layout: &Layout) -> bool {
        let riders = self.riders();
        let mut face_down = self.face_down;
        let mut bases = self.bases;
        let mut home = self.home;
        let mut in_talon = self.talon.cards;
        while face_down != 0 {
            let tops = uncovered(DECK & !(face_down | in_talon), riders & !home);
            let filled = bases | (riders | layout.bottoms & !face_down) & KINGS & !home;
            let has_gap = filled.count_ones() < CASCADES.len() as u32;
            let room = guests(tops) | if has_gap { KINGS } else { 0 };
            let rising = next_above(home) & (tops & !face_down | in_talon) & DECK;
            let leaving = (room | rising) & (bases | in_talon);
            if leaving | rising == 0 {
                return true;
            }
            let turned_up = bits(leaving & bases).fold(0, |set, base| set | layout.under(base));
            face_down &= !turned_up;
            bases = bases & !leaving | layout.bases_among(turned_up);
            in_talon &= !leaving;
            home |= rising;
        }
        false
    }
}
