//! A position, reduced to what decides whether it can be won.
//!
//! The first face-up card of a cascade is its *base*, and any other is a *rider*, as is a king with
//! nothing under it. A rider can always be shifted from one card that takes it to the twin of that,
//! so it does not matter which card lies on which: counting them says what is uncovered.

use cardroom_cards::{Card, Rank};
use cardroom_klondike::{CASCADES, Draw, Klondike};
use cardroom_table::{Game, Pile, Role};

use super::{
    cards::{
        DECK, FLOOR, Id, KINGS, NOTHING, Set, both, guests, id, next_above, set_of, twins,
        uncovered,
    },
    talon::Talon,
};
use crate::bits::bit;

const CASCADE_COUNT: u32 = CASCADES.len() as u32;

/// How the face-down cards lie. No move changes it.
#[derive(Clone, Debug)]
pub struct Layout {
    /// For a base or a face-down card, the card under it.
    under: [Id; 64],
    /// How many cards are under it.
    depth: [u8; 64],
    /// The cards that have none.
    pub bottoms: Set,
}

impl Layout {
    pub const EMPTY: Self = Self { under: [NOTHING; 64], depth: [0; 64], bottoms: 0 };

    pub fn of(game: &Klondike) -> Self {
        let mut layout = Self::EMPTY;
        for pile in CASCADES {
            let base = game.view().shown(pile).first();
            layout.stack(face_down_in(game, pile).iter().chain(base).map(|&card| id(card)));
        }
        layout
    }

    /// Adds a cascade, from its deepest card up to its base.
    pub fn stack(&mut self, cards: impl Iterator<Item = Id>) {
        let mut under = NOTHING;
        for (depth, card) in (0..).zip(cards) {
            self.under[usize::from(card)] = under;
            self.depth[usize::from(card)] = depth;
            self.bottoms |= if depth == 0 { bit(card) } else { 0 };
            under = card;
        }
    }

    /// The card that turns up when this one leaves, if any does.
    pub const fn under(&self, card: Id) -> Set {
        bit(self.under[card as usize % 64]) & DECK
    }

    pub const fn depth(&self, card: Id) -> u8 {
        self.depth[card as usize % 64]
    }

    /// Those of these face-up cards that are bases.
    pub const fn bases_among(&self, first_cards: Set) -> Set {
        first_cards & !(self.bottoms & KINGS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub face_down: Set,
    pub bases: Set,
    /// With the [`FLOOR`].
    pub home: Set,
    pub talon: Talon,
}

/// A move that no other can take back: a base leaves its cascade, or a card leaves the talon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub card: Id,
    pub goes_home: bool,
}

impl Position {
    pub fn of(game: &Klondike) -> Self {
        let mut position = Self { face_down: 0, bases: 0, home: FLOOR, talon: Talon::of(game) };
        for pile in game.view().piles_of(Role::Foundation) {
            position.home |= set_of(game.table().cards(pile));
        }
        for pile in CASCADES {
            let face_down = face_down_in(game, pile);
            position.face_down |= set_of(face_down);
            let first = game.view().shown(pile).first();
            let base = first.filter(|card| card.rank() != Rank::King || !face_down.is_empty());
            position.bases |= base.map_or(0, |&card| bit(id(card)));
        }
        position
    }

    /// The same, but any card of the talon can be had at any time.
    pub const fn drawing_freely(self) -> Self {
        Self { talon: self.talon.freed(), ..self }
    }

    /// The same, but no card of the talon can be had except the top of the waste.
    pub const fn without_draws(self) -> Self {
        Self { talon: self.talon.without_draws(), ..self }
    }

    pub const fn count_home(&self) -> u32 {
        (self.home & DECK).count_ones()
    }

    /// The face-up cards of the cascades.
    pub const fn showing(&self) -> Set {
        DECK & !(self.face_down | self.home | self.talon.cards)
    }

    pub const fn riders(&self) -> Set {
        self.showing() & !self.bases
    }

    /// Each pair of twins of which one is on top of a cascade.
    pub const fn tops(&self) -> Set {
        uncovered(self.showing(), self.riders())
    }

    pub const fn has_empty_cascade(&self) -> bool {
        (self.bases | self.showing() & KINGS).count_ones() < CASCADE_COUNT
    }

    /// The cards that some cascade would take.
    pub const fn room(&self) -> Set {
        guests(self.tops()) | if self.has_empty_cascade() { KINGS } else { 0 }
    }

    pub const fn next_home(&self) -> Set {
        next_above(self.home)
    }

    /// The top card of each foundation, or the floor of an empty one.
    pub const fn home_tops(&self) -> Set {
        self.next_home() >> 1
    }

    /// The cards that are of no use off their foundation: whatever could go on one, or on that, can
    /// go home instead. Blake and Gent prove that this holds though cards may come back.
    pub const fn needless(&self) -> Set {
        let of_the_other_color = both(self.home).rotate_left(16) << 2 | FLOOR << 1;
        let of_its_color = twins(self.home) << 3 | FLOOR << 1 | FLOOR << 2;
        of_the_other_color & of_its_color
    }

    /// The riders that can go home.
    pub const fn rising(&self) -> Set {
        self.next_home() & self.riders() & self.tops()
    }

    /// The cards that can come back from home, and might be of use.
    pub const fn sinking(&self) -> Set {
        self.home_tops() & self.room() & !self.needless()
    }

    /// Sends riders home until none can go. They can come back, so nothing is lost, and positions
    /// that differ only in this become one.
    pub const fn settle(&mut self) {
        loop {
            let rising = self.rising();
            if rising == 0 {
                return;
            }
            // One at a time, since twins may have only one top between them.
            self.home |= rising & rising.wrapping_neg();
        }
    }

    /// A play that can do no harm.
    pub fn safe_play(&self) -> Option<Play> {
        // With a draw of three, taking a card from the talon changes which others come up.
        let in_talon = match self.talon.draw {
            _ if self.talon.is_free() => self.talon.cards,
            Draw::One => self.talon.top(),
            Draw::Three => 0,
        };
        let safe = self.next_home() & self.needless() & (self.bases & self.tops() | in_talon);
        (safe != 0).then(|| Play { card: safe.trailing_zeros() as Id, goes_home: true })
    }

    pub fn make(&mut self, Play { card, goes_home }: Play, layout: &Layout) {
        if self.bases & bit(card) == 0 {
            self.talon.take(card);
        } else {
            let under = layout.under(card);
            self.face_down &= !under;
            self.bases = self.bases & !bit(card) | layout.bases_among(under);
        }
        if goes_home {
            self.home |= bit(card);
        }
    }

    /// Makes every move that can do no harm.
    pub fn tidy(&mut self, layout: &Layout) {
        self.settle();
        while let Some(play) = self.safe_play() {
            self.make(play, layout);
            self.settle();
        }
    }

    /// Whether the cards can now simply go home in order.
    pub fn is_as_good_as_won(&self) -> bool {
        self.face_down == 0 && (self.talon.is_free() || self.talon.cards == 0)
    }

    /// Differs for any two positions that one layout leads to, with the same turns left. In each
    /// suit, the lowest bit is the top of the foundation. The count of cards drawn goes in the bits
    /// above the kings.
    pub const fn key(&self) -> u64 {
        let drawn = self.talon.drawn as u64;
        let spread = (drawn & 3) << 14 | (drawn >> 2 & 3) << 30 | (drawn >> 4) << 46;
        self.face_down | self.bases | self.talon.cards | self.home_tops() | spread
    }
}

fn face_down_in(game: &Klondike, pile: Pile) -> &[Card] {
    &game.table().cards(pile)[..game.view().count_down(pile)]
}
