//! Unpacks a search's steps as moves between the piles of the real table.

use std::hint::select_unpredictable;

use cardroom_freecell::FreeCell;
use cardroom_table::{Game, Move, Pile, Role};

use super::{
    card::{self, Id, Set},
    spot::SLOTS,
    tableau::{BASE, HOME, OPEN, Place, Step},
};
use crate::bits::{bit, bits};

/// Which pile holds what, which a search does not know.
struct Unpacker {
    /// By card: the number of the open or cascade that it is in, and what it lies on.
    piles: [u16; 64],
    on: [Place; 64],
    tops: [Place; SLOTS],
    uncovered: Set,
    not_home: Set,
    /// A bit for each pile of its kind that is empty. The first 64 opens are more than enough.
    empty_opens: u64,
    empty_cascades: u64,
    empty_foundations: u64,
    /// By suit, once its ace is home.
    foundations: [usize; 4],
}

/// The moves for `steps`, with the safe moves home that the search made before and after each.
pub fn unpack<const IN_SUIT: bool>(game: &FreeCell, steps: &[Step]) -> Vec<Move> {
    let mut unpacker = Unpacker::new(game);
    let mut moves = Vec::with_capacity(steps.len() + 52);
    let mut steps = steps.iter();
    loop {
        while let safe @ 1.. = unpacker.uncovered & card::safe::<IN_SUIT>(unpacker.not_home) {
            for card in bits(safe) {
                moves.push(unpacker.play(Step { card, to: HOME }));
            }
        }
        let Some(&step) = steps.next() else { return moves };
        moves.push(unpacker.play(step));
    }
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

impl Unpacker {
    fn new(game: &FreeCell) -> Self {
        let view = game.view();
        let empty = |role| view.empty(role).fold(0, |set, pile| set | bit_if(true, pile.index()));
        let mut unpacker = Self {
            piles: [0; _],
            on: [HOME; _],
            tops: [BASE; _],
            uncovered: 0,
            not_home: 0,
            empty_opens: empty(Role::Open),
            empty_cascades: empty(Role::Cascade),
            empty_foundations: empty(Role::Foundation),
            foundations: [0; _],
        };
        for pile in view.piles_of(Role::Foundation) {
            if let Some(top) = game.top(pile) {
                unpacker.foundations[card::suit(card::id(top))] = pile.index();
            }
        }
        for pile in view.piles_of(Role::Open) {
            unpacker.note(game, pile, OPEN);
        }
        for pile in view.piles_of(Role::Cascade) {
            unpacker.tops[pile.index()] = unpacker.note(game, pile, BASE);
        }
        unpacker
    }

    /// Notes the cards of a pile, the first of which lies at `top`. Returns its top.
    #[inline(always)]
    fn note(&mut self, game: &FreeCell, pile: Pile, mut top: Place) -> Place {
        for card in game.pile(pile).iter().copied().map(card::id) {
            self.piles[usize::from(card) % 64] = pile.index() as u16;
            self.on[usize::from(card) % 64] = top;
            self.not_home |= bit(card);
            top = card;
        }
        self.uncovered |= bit(top);
        top
    }

    #[inline(always)]
    fn play(&mut self, Step { card, to }: Step) -> Move {
        let source = usize::from(self.piles[usize::from(card) % 64]);
        let left = std::mem::replace(&mut self.on[usize::from(card) % 64], to);
        self.uncovered = (self.uncovered | bit(left)) & !bit(to);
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
        self.empty_cascades |= u64::from(left == BASE) << slot;
        Move::Carry { from, to, count }
    }

    fn foundation_for(&mut self, card: Id) -> usize {
        self.not_home ^= bit(card);
        if card::rank(card) == 0 {
            self.foundations[card::suit(card)] = fill_first(&mut self.empty_foundations);
        }
        self.foundations[card::suit(card)]
    }

    fn open_for(&mut self, card: Id) -> usize {
        let open = fill_first(&mut self.empty_opens);
        self.piles[usize::from(card) % 64] = open as u16;
        open
    }

    /// Notes the run from `card` up to `top` as lying on `to`. Gives that cascade, and the run's length.
    #[inline(always)]
    fn carry(&mut self, card: Id, top: Id, to: Place) -> (Pile, usize) {
        let cascade = match to {
            BASE => fill_first(&mut self.empty_cascades),
            _ => self.piles[usize::from(to) % 64].into(),
        };
        self.tops[cascade % SLOTS] = top;
        let count = usize::from(card::rank(card) - card::rank(top)) + 1;
        let mut moved = top;
        for _ in 0..count {
            self.piles[usize::from(moved) % 64] = cascade as u16;
            moved = self.on[usize::from(moved) % 64];
        }
        (Pile::Cascade(cascade), count)
    }
}
