//! A position as nothing but what each card lies on, so that the order of piles never matters.

use std::{
    hash::{Hash, Hasher},
    hint::select_unpredictable,
};

use cardroom_freecell::{MoveRule, Variant};

use super::card::{self, Id, Set};
use crate::bits::{bit, bits};

/// Where a card lies, or is to go: on the card with this id, or at one of the three below.
pub type Place = u8;
/// The bottom of a cascade.
pub const BASE: Place = 60;
pub const OPEN: Place = 61;
pub const HOME: Place = 62;

/// A card, with any that lie on it, and where it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub card: Id,
    pub to: Place,
}

/// A whole position in three bits a card. A card lies on one of its two hosts, at one of the
/// three other places, or else where it did at the start of the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key([Set; 3]);

/// The derived one would hash a length and then bytes, which takes far longer.
impl Hash for Key {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for plane in self.0 {
            hasher.write_u64(plane);
        }
    }
}

impl Key {
    /// The key with a small number in bits that it does not use.
    pub const fn tagged(self, tag: u8) -> Self {
        Self([self.0[0] & card::ALL | (tag as Set) << 56, self.0[1], self.0[2]])
    }

    pub const fn tag(self) -> u8 {
        (self.0[0] >> 56) as u8
    }

    /// The cards that are anywhere but on an unrelated card.
    pub const fn moved(self) -> Set {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The cards at [`BASE`], [`OPEN`] or [`HOME`].
    pub const fn at(self, place: Place) -> Set {
        let [low, high, on_host] = self.0;
        match place {
            BASE => low & !high & !on_host,
            OPEN => high & !low,
            _ => low & high,
        }
    }

    /// The cards that have moved, and those that are home. No step takes a card out of either.
    pub const fn stage(self) -> (Set, Set) {
        (self.moved(), self.at(HOME))
    }

    /// The key with each of these cards that is on a host on the first of its two.
    pub const fn without_choice_of_host(self, cards: Set) -> Self {
        Self([self.0[0] & !(self.0[2] & cards), self.0[1], self.0[2]])
    }

    pub const fn on_hosts(self) -> Set {
        self.0[2]
    }

    /// The hosts that any of these cards lie on.
    pub const fn hosts_under<const IN_SUIT: bool>(self, cards: Set) -> Set {
        let guests = cards & self.on_hosts();
        let on_second = self.0[0];
        if IN_SUIT {
            return card::all_hosts::<true>(guests);
        }
        card::first_hosts(guests & !on_second) | card::first_hosts(guests & on_second) << 1
    }

    #[inline(always)]
    pub fn after<const IN_SUIT: bool>(self, Step { card, to }: Step) -> Self {
        let is_on_host = card::hosts::<IN_SUIT>(card) & bit(to) != 0;
        let on_card = u8::from(is_on_host) * (4 + to % 2);
        let code = select_unpredictable(to >= BASE, to.wrapping_sub(BASE - 1), on_card);
        let set = |plane: usize| self.0[plane] & !bit(card) | u64::from(code >> plane & 1) << card;
        Self([0, 1, 2].map(set))
    }
}

#[derive(Clone, Debug)]
pub struct Tableau<const IN_SUIT: bool> {
    on: [Place; 64],
    /// The cards, in cascades or opens, that nothing lies on.
    uncovered: Set,
    pub in_opens: Set,
    pub free_opens: u8,
    pub empty_cascades: u8,
    /// Whether only a king may start a cascade.
    needs_kings: bool,
    pub moves_runs: bool,
    /// The next card of each suit to go home, which is past the deck once its king has gone.
    pub next: [Id; 4],
    pub key: Key,
}

impl<const IN_SUIT: bool> Tableau<IN_SUIT> {
    /// A table with no cards on it. Each is then brought by a step, deepest first.
    pub fn bare(table: Variant) -> Self {
        Self {
            on: [63; _],
            uncovered: 0,
            in_opens: 0,
            // There are never more than 52 cards to put in the opens.
            free_opens: table.opens().min(52) as u8,
            empty_cascades: table.cascades() as u8,
            needs_kings: table.family().needs_kings(),
            moves_runs: table.rule() == MoveRule::Runs,
            next: [0, 1, 2, 3],
            key: Key::default(),
        }
    }

    pub const fn place_of(&self, card: Id) -> Place {
        self.on[card as usize % 64]
    }

    /// The top cards of the cascades.
    pub const fn exposed(&self) -> Set {
        self.uncovered & !self.in_opens
    }

    /// The cards that may start a cascade.
    pub const fn starters(&self) -> Set {
        if IN_SUIT && self.needs_kings { card::KINGS } else { card::ALL }
    }

    const fn not_home(&self) -> Set {
        card::ALL & !self.key.at(HOME)
    }

    pub const fn next_home(&self) -> Set {
        self.not_home() & !(self.not_home() << 4)
    }

    pub const fn can_go_home(&self) -> Set {
        self.next_home() & self.uncovered
    }

    pub const fn is_won(&self) -> bool {
        self.uncovered == 0
    }

    /// Makes a step, and returns the one that takes it back.
    #[inline(always)]
    pub fn shift(&mut self, step @ Step { card, to }: Step) -> Step {
        let from = std::mem::replace(&mut self.on[usize::from(card) % 64], to);
        let is = |place: Place, kind: Place| u8::from(place == kind);
        let (arrives, leaves) = (u64::from(from >= HOME) << card, u64::from(to == HOME) << card);
        self.uncovered = (self.uncovered | bit(from) | arrives) & !(bit(to) | leaves) & card::ALL;
        self.in_opens ^= u64::from(is(from, OPEN) ^ is(to, OPEN)) << card;
        self.free_opens = self.free_opens + is(from, OPEN) - is(to, OPEN);
        self.empty_cascades = self.empty_cascades + is(from, BASE) - is(to, BASE);
        self.next[card::suit(card)] =
            self.next[card::suit(card)] + 4 * is(to, HOME) - 4 * is(from, HOME);
        self.key = self.key.after::<IN_SUIT>(step);
        Step { card, to: from }
    }

    /// The cards that can go home at no risk (the game's own autoplay rule, and Raymond's).
    ///
    /// Sound: the cards that could lie on one are home, or can go there as soon as they are free,
    /// and so can any card that could lie on those.
    #[inline(always)]
    pub const fn safe_cards(&self) -> Set {
        if IN_SUIT {
            return self.can_go_home();
        }
        let has_guest = card::all_hosts::<false>(self.not_home());
        // One of the other colour two ranks below is not home, or one of its own three below.
        let must_wait = has_guest << 4 | card::twins(self.not_home()) << 12;
        self.can_go_home() & !(has_guest & must_wait)
    }

    #[inline(always)]
    pub fn safe_step(&self) -> Option<Step> {
        bits(self.safe_cards()).next().map(|card| Step { card, to: HOME })
    }

    /// The most cards that can move at once, with this many opens and empty cascades to help.
    pub fn run_limit(&self, opens: u8, cascades: u8) -> u8 {
        let doublings = if IN_SUIT && self.needs_kings { 0 } else { cascades };
        if self.moves_runs { (u32::from(opens + 1) << doublings).min(13) as u8 } else { 1 }
    }
}
