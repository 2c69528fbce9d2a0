//! Finds lost positions without searching them.
//!
//! It plays on under rules that are too kind: a card never takes up the room that it moves to, and
//! a card that is home can still be built on. Only the riders that lie there now are in the way,
//! until they can go home. No play can then do harm, so it makes them all, and draws only when it
//! must. If a card stays face down even so, or the passes run out, the position is lost.

use cardroom_klondike::CASCADES;

use super::{
    cards::{DECK, KINGS, Set, guests, next_above, uncovered},
    position::{Layout, Position},
    talon::Talon,
};
use crate::bits::{bit, bits};

impl Position {
    pub fn is_hopeless(&self, layout: &Layout) -> bool {
        let riders = self.riders();
        let mut face_down = self.face_down;
        let mut bases = self.bases;
        let mut home = self.home;
        let mut in_talon = self.talon.cards;
        let mut drawing = self.talon.turns.map(|turns| Drawing::of(&self.talon, turns));
        while face_down != 0 || (drawing.is_some() && in_talon != 0) {
            let showing = DECK & !(face_down | in_talon);
            let tops = uncovered(showing, riders & !home);
            let filled = bases | (riders | layout.bottoms & !face_down) & KINGS & !home;
            let has_gap = filled.count_ones() < CASCADES.len() as u32;
            let room = guests(tops) | if has_gap { KINGS } else { 0 };
            let in_reach = drawing.as_ref().map_or(in_talon, |it| it.top(in_talon));
            let rising = next_above(home) & (tops & showing | in_reach) & DECK;
            let leaving = (room | rising) & (bases | in_reach);
            if leaving | rising == 0 {
                let wanted = (room | next_above(home)) & in_talon;
                if wanted != 0 && drawing.as_mut().is_some_and(|it| it.draw_to(wanted, in_talon)) {
                    continue;
                }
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

/// The way through a talon whose passes are limited.
struct Drawing<'a> {
    talon: &'a Talon,
    drawn: usize,
    step: usize,
    turns: u8,
}

impl<'a> Drawing<'a> {
    fn of(talon: &'a Talon, turns: u8) -> Self {
        Self { talon, drawn: talon.drawn.into(), step: talon.draw as usize, turns }
    }

    /// The top of the waste, when these cards are left.
    fn top(&self, left: Set) -> Set {
        let waste = self.talon.order()[..self.drawn].iter().map(|&card| bit(card));
        waste.rev().find(|card| card & left != 0).unwrap_or(0)
    }

    /// Draws until one of the wanted cards is on top, and says whether one came.
    fn draw_to(&mut self, wanted: Set, left: Set) -> bool {
        loop {
            if self.drawn < self.talon.order().len() {
                self.drawn = self.talon.order().len().min(self.drawn + self.step);
            } else if self.turns > 0 {
                // How the threes fall in a later pass depends on what was played, so any card may come up.
                *self = Self { drawn: 0, step: 1, turns: self.turns - 1, ..*self };
            } else {
                return false;
            }
            if self.top(left) & wanted != 0 {
                return true;
            }
        }
    }
}
