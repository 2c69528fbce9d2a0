//! Of two positions with the same cards left and the same rank on the waste, the one with more in
//! its stock can do all that the other can.

use cardroom_cards::Rank;
use rustc_hash::FxHashMap;

use super::position::{Deal, Position};
use crate::{Verdict, bits::bits, budget::Meter};

struct Search<'a> {
    deal: &'a Deal<'a>,
    /// By the cards left and the rank on the waste, the fullest stock that is known not to win.
    failed: FxHashMap<(u32, Rank), u8>,
    /// The places whose cards have gone to the waste, on the way to the position in hand.
    line: Vec<u8>,
}

/// A win is the places whose cards go to the waste, in order.
pub fn solve(deal: &Deal, meter: &mut Meter) -> Verdict<u8> {
    let mut search = Search { deal, failed: FxHashMap::default(), line: Vec::new() };
    if search.wins(deal.start(), meter) {
        Verdict::Winnable(search.line)
    } else if meter.is_spent() {
        Verdict::Unknown
    } else {
        Verdict::Unwinnable
    }
}

impl Search<'_> {
    fn wins(&mut self, position: Position, meter: &mut Meter) -> bool {
        if position.left == 0 {
            return true;
        }
        let key = (position.left as u32, self.deal.cards.rank(position.top));
        if self.failed.get(&key).is_some_and(|&next| next <= position.next) || !meter.step() {
            return false;
        }
        let plays = bits(position.free & self.deal.going_on(position.top));
        for place in plays.chain(self.deal.can_draw(position).then_some(position.next)) {
            self.line.push(place);
            if self.wins(position.after(place), meter) {
                return true;
            }
            self.line.pop();
        }
        self.failed.insert(key, position.next);
        false
    }
}
