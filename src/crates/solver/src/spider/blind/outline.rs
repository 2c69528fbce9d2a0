//! A cascade in sets of bits, so that the whole table can be summed up in a few operations.

use crate::{
    bits::bit,
    spider::cascade::{Cascades, Footing, Id, Run},
};

/// A set of ranks, or of cards with a suit to each 16 bits.
pub type Set = u64;

const fn cards_of(run: Run) -> Set {
    (bit(run.len) - 1) << (16 * run.suit + run.low)
}

/// What the facts of the table need to know of a cascade.
#[derive(Default)]
pub struct Outline {
    pub size: u8,
    pub face_down: u8,
    pub is_turning: bool,
    /// The rank of the top card, and the card.
    pub top: Set,
    pub top_card: Set,
    /// The card that the top run would join.
    pub joins: Set,
    /// The rank that the top run goes on, if it lies on one already.
    pub crosses: Set,
    /// Of the top sequence: the rank that it goes on, what it lies on, and whether it changes suit.
    pub needs: Set,
    pub footing: usize,
    pub has_links: bool,
    pub face_up: Set,
    /// The cards of the top sequence.
    pub in_reach: Set,
    /// For each run in it, the card that it would join, and its last card.
    pub run_joins: Set,
    pub run_ends: Set,
    /// Of any sequence under it: the rank on top, and the rank that it goes on.
    pub beneath: Set,
    pub next_needs: Set,
}

impl Outline {
    pub fn of(id: Id, all: &Cascades) -> Self {
        let top = &all[id];
        let (size, face_down, run) = (top.size, top.face_down, top.run);
        let Some(head) = all.sequence(id).last() else {
            return Self { size, face_down, is_turning: size > 0, ..Self::default() };
        };
        let has_links = top.footing == Footing::Link;
        let end_of = |run| cards_of(Run { len: 1, ..run });
        let joined_by = |run: Run| end_of(Run { low: run.needs(), ..run });
        let in_sequence =
            |part: &dyn Fn(Run) -> Set| all.sequence(id).fold(0, |union, it| union | part(it.run));
        let next_head = all.sequence(head.under).last();
        Self {
            size,
            face_down,
            is_turning: false,
            top: bit(run.low),
            top_card: end_of(run),
            joins: joined_by(run),
            crosses: if has_links { bit(run.needs()) } else { 0 },
            needs: bit(head.run.needs()),
            footing: head.footing as usize,
            has_links,
            face_up: all.runs(id).fold(0, |union, it| union | cards_of(it.run)),
            in_reach: in_sequence(&cards_of),
            run_joins: in_sequence(&joined_by),
            run_ends: in_sequence(&end_of),
            beneath: next_head.map_or(0, |_| bit(all[head.under].run.low)),
            next_needs: next_head.map_or(0, |it| bit(it.run.needs())),
        }
    }
}
