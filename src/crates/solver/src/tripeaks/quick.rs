//! A player that takes no time. It plays whenever it can, and starts the best chain that it sees.

use super::position::{Deal, OVERLAPS, Position};
use crate::bits::{bit, bits};

/// What a card of a chain is worth, and then each card that it turns up, and each that lies under it.
const CARD: u32 = 10;
const TURNED_UP: u32 = 10;
const UNDER: u32 = 3;

pub fn wins(deal: &Deal, mut position: Position) -> bool {
    while position.left != 0 {
        let plays = position.free & deal.going_on(position.top);
        let worth_of = |&place: &u8| worth(deal, place, position.left, position.free);
        let play = if plays.is_power_of_two() {
            bits(plays).next()
        } else {
            bits(plays).max_by_key(worth_of)
        };
        let Some(place) = play.or(deal.can_draw(position).then_some(position.next)) else {
            return false;
        };
        position = position.after(place);
    }
    true
}

/// Of the best chain that starts at a place, among the cards that are `seen`.
fn worth(deal: &Deal, place: u8, left: u64, seen: u64) -> u32 {
    let (left, seen) = (left & !bit(place), seen & !bit(place));
    let rest = bits(seen & deal.going_on(place)).map(|next| worth(deal, next, left, seen)).max();
    let turned_up = OVERLAPS.freed_by(place, left).count_ones();
    let under = (OVERLAPS.under(place) & left).count_ones();
    CARD + TURNED_UP * turned_up + UNDER * under + rest.unwrap_or(0)
}
