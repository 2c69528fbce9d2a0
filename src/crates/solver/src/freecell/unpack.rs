//! Unpacks a search's steps as moves between the piles of the real table.

use std::hint::select_unpredictable;

use cardroom_freecell::FreeCell;
use cardroom_table::{Game, Move, Pile};

use super::{
    card::{self, Id},
    position::SLOTS,
    tableau::{BASE, HOME, OPEN, Place, Step, Tableau},
};

/// A tableau, and which pile holds what, which it does not know.
struct Unpacker<const IN_SUIT: bool> {
    tableau: Tableau<IN_SUIT>,
    /// By card: the number of the open or cascade that it is in.
    piles: [usize; 64],
    tops: [Place; SLOTS],
    /// A bit for each pile of its kind that is empty. The first 64 opens are more than enough.
    empty_opens: u64,
    empty_cascades: u64,
    empty_foundations: u64,
    /// By suit, once its ace is home.
    foundations: [usize; 4],
    moves: Vec<Move>,
}

/// The moves for `steps`, with the safe moves home that the search made before and after each.
pub fn unpack<const IN_SUIT: bool>(
    game: &FreeCell,
    tableau: Tableau<IN_SUIT>,
    steps: &[Step],
) -> Vec<Move> {
    let mut unpacker = Unpacker::new(game, tableau, steps.len() + 52);
    unpacker.autoplay();
    for &step in steps {
        unpacker.play(step);
        unpacker.autoplay();
    }
    unpacker.moves
}

/// The first of some empty piles, which is then empty no more.
const fn fill_first(empty: &mut u64) -> usize {
    let first = empty.trailing_zeros() as usize;
    *empty &= empty.wrapping_sub(1);
    first
}

/// A pile's bit, if it has one and `holds` is true.
fn bit_if(holds: bool, pile: usize) -> u64 {
    u64::from(holds && pile < 64) << (pile % 64)
}

impl<const IN_SUIT: bool> Unpacker<IN_SUIT> {
    fn new(game: &FreeCell, tableau: Tableau<IN_SUIT>, moves: usize) -> Self {
        let mut unpacker = Self {
            tableau,
            piles: [0; _],
            tops: [BASE; _],
            empty_opens: 0,
            empty_cascades: 0,
            empty_foundations: 0,
            foundations: [0; _],
            moves: Vec::with_capacity(moves),
        };
        for pile in game.view().piles() {
            let cards = game.pile(pile);
            let number = pile.index();
            let empty = match pile {
                Pile::Foundation(_) => &mut unpacker.empty_foundations,
                Pile::Open(_) => &mut unpacker.empty_opens,
                _ => &mut unpacker.empty_cascades,
            };
            *empty |= bit_if(cards.is_empty(), number);
            for card in cards.iter().copied().map(card::id) {
                unpacker.piles[usize::from(card)] = number;
                match pile {
                    Pile::Foundation(_) => unpacker.foundations[card::suit(card)] = number,
                    Pile::Cascade(_) => unpacker.tops[number] = card,
                    _ => {}
                }
            }
        }
        unpacker
    }

    fn autoplay(&mut self) {
        while let Some(step) = self.tableau.safe_step() {
            self.play(step);
        }
    }

    #[inline(always)]
    fn play(&mut self, step @ Step { card, to }: Step) {
        let source = self.piles[usize::from(card) % 64];
        let left = self.tableau.shift(step).to;
        let was_in_open = left == OPEN;
        let from = select_unpredictable(was_in_open, Pile::Open(source), Pile::Cascade(source));
        // The last slot is no cascade's, and takes the change for a card that was in an open.
        let slot = select_unpredictable(was_in_open, SLOTS - 1, source % SLOTS);
        let top = std::mem::replace(&mut self.tops[slot], left);
        let top = select_unpredictable(was_in_open, card, top);
        let (to, count) = match to {
            HOME => (Pile::Foundation(self.foundation_for(card)), 1),
            OPEN => (Pile::Open(self.open_for(card)), 1),
            _ => self.carry(card, top, to),
        };
        self.empty_opens |= bit_if(was_in_open, source);
        self.empty_cascades |= bit_if(left == BASE, source);
        self.moves.push(Move::Carry { from, to, count });
    }

    fn foundation_for(&mut self, card: Id) -> usize {
        if card::rank(card) == 0 {
            self.foundations[card::suit(card)] = fill_first(&mut self.empty_foundations);
        }
        self.foundations[card::suit(card)]
    }

    fn open_for(&mut self, card: Id) -> usize {
        let open = fill_first(&mut self.empty_opens);
        self.piles[usize::from(card) % 64] = open;
        open
    }

    /// Notes the run from `card` up to `top` as lying on `to`. Gives that cascade, and the run's length.
    fn carry(&mut self, card: Id, top: Id, to: Place) -> (Pile, usize) {
        let cascade = match to {
            BASE => fill_first(&mut self.empty_cascades),
            _ => self.piles[usize::from(to) % 64],
        };
        self.tops[cascade % SLOTS] = top;
        let count = usize::from(card::rank(card) - card::rank(top)) + 1;
        for moved in self.tableau.down_from(top).take(count) {
            self.piles[usize::from(moved) % 64] = cascade;
        }
        (Pile::Cascade(cascade), count)
    }
}
