//! A position as nothing but what each card lies on, so that the order of piles never matters.

use std::hash::{Hash, Hasher};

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

    pub const fn in_cascades(self) -> Set {
        card::ALL & !self.0[1]
    }

    /// The cards that have moved, and those that are home. No step takes a card out of either.
    pub const fn stage(self) -> (Set, Set) {
        (self.moved(), self.at(HOME))
    }

    /// The key with each of these cards that is on a host on the first of its two.
    pub const fn without_choice_of_host(self, cards: Set) -> Self {
        Self([self.0[0] & !(self.0[2] & cards), self.0[1], self.0[2]])
    }

    /// What it says of some cards in cascades, and which those are.
    pub const fn of_only(self, cards: Set) -> Self {
        let [low, _, on_host] = self.0;
        // No card in a cascade has the high bit, so that is free to mark them.
        Self([low & cards, cards, on_host & cards])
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
        let is_low = (to == BASE) | (to == HOME) | (is_on_host & (to % 2 == 1));
        let with = |plane: Set, holds: bool| plane & !bit(card) | Set::from(holds) << card;
        let [low, high, on_host] = self.0;
        Self([with(low, is_low), with(high, to >= OPEN), with(on_host, is_on_host)])
    }
}

#[derive(Clone, Debug)]
pub struct Tableau<const IN_SUIT: bool> {
    on: [Place; 64],
    /// The places that no card of a cascade lies on.
    uncovered: Set,
    /// The cards that could go home at no risk, if they were uncovered.
    safe: Set,
    pub free_opens: u8,
    pub empty_cascades: u8,
    /// Whether only a king may start a cascade.
    needs_kings: bool,
    pub moves_runs: bool,
    pub key: Key,
}

impl<const IN_SUIT: bool> Tableau<IN_SUIT> {
    /// A table with no cards on it. Each is then laid, or brought by a step.
    pub fn bare(table: Variant) -> Self {
        Self {
            on: [63; _],
            uncovered: card::ALL,
            safe: card::safe::<IN_SUIT>(card::ALL),
            // There are never more than 52 cards to put in the opens.
            free_opens: table.opens().min(52) as u8,
            empty_cascades: table.cascades() as u8,
            needs_kings: table.family().needs_kings(),
            moves_runs: table.rule() == MoveRule::Runs,
            key: Key::default(),
        }
    }

    pub const fn place_of(&self, card: Id) -> Place {
        self.on[card as usize % 64]
    }

    /// The top cards of the cascades.
    pub const fn exposed(&self) -> Set {
        self.uncovered & self.key.in_cascades()
    }

    pub const fn in_opens(&self) -> Set {
        self.key.at(OPEN)
    }

    /// The cards that may start a cascade.
    pub const fn starters(&self) -> Set {
        if IN_SUIT && self.needs_kings { card::KINGS } else { card::ALL }
    }

    pub const fn not_home(&self) -> Set {
        card::ALL & !self.key.at(HOME)
    }

    pub const fn next_home(&self) -> Set {
        card::lowest_of_suits(self.not_home())
    }

    /// The same by suit. One whose king has gone has a place past the deck.
    pub fn next_by_suit(&self) -> [Id; 4] {
        card::SUITS.map(|suit| (suit & !self.key.at(HOME)).trailing_zeros() as Id)
    }

    pub const fn can_go_home(&self) -> Set {
        self.next_home() & self.uncovered
    }

    /// Those of them that can go at no risk.
    pub const fn safe_cards(&self) -> Set {
        self.safe & self.uncovered
    }

    pub const fn is_won(&self) -> bool {
        self.not_home() == 0
    }

    /// Brings a card to a bare table, on one that is not its host.
    pub const fn bury(&mut self, under: Id, card: Id) {
        self.on[card as usize % 64] = under;
        self.uncovered &= !bit(under);
    }

    /// Makes a step, and returns the one that takes it back.
    #[inline(always)]
    pub fn shift(&mut self, step @ Step { card, to }: Step) -> Step {
        let from = std::mem::replace(&mut self.on[usize::from(card) % 64], to);
        let is = |place: Place, kind: Place| u8::from(place == kind);
        self.uncovered = (self.uncovered | bit(from)) & !bit(to);
        self.free_opens = self.free_opens + is(from, OPEN) - is(to, OPEN);
        self.empty_cascades = self.empty_cascades + is(from, BASE) - is(to, BASE);
        self.key = self.key.after::<IN_SUIT>(step);
        if to == HOME || from == HOME {
            self.safe = card::safe::<IN_SUIT>(self.not_home());
        }
        Step { card, to: from }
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
