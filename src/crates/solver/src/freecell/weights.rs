//! What makes a position look far from won.
//!
//! These are guesses, and none is sound. They only choose what to try first: no search that may
//! answer "unwinnable" ever drops a position for its score. `tuning.rs` found the numbers.

use std::{hash::BuildHasher, ops::Index};

use rustc_hash::FxBuildHasher;

use super::{
    card::{self, Id, Set},
    position::Spot,
};

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident = $quick:literal, $cramped:literal, $short:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Term {
            $($(#[$doc])* $term,)*
        }

        pub const TERMS: &[Term] = &[$(Term::$term),*];
        /// For finding any solution soon.
        pub const QUICK: Weights = Weights([$($quick),*]);
        /// For the same, where the first search has failed: few opens, or a hard deal.
        pub const CRAMPED: Weights = Weights([$($cramped),*]);
        /// For finding a short solution.
        pub const SHORT: Weights = Weights([$($short),*]);
    };
}

terms! {
    /// Each card that is not home.
    Card = 16, 11, 12;
    /// A card over any lower one.
    OverLower = 7, 9, 5;
    /// The same, for the card that starts a run.
    RunOverLower = 2, 3, 9;
    /// Each rank by which that card is above the lowest beneath it.
    RankGap = 0, 0, 5;
    /// A run that starts over a lower card of its suit, and so cannot go straight home.
    RunOverOwnSuit = -3, -1, 4;
    /// A run that starts over a card that it could be moved to.
    RunOverHost = 1, 3, 12;
    /// The second run of a cascade, which stands between it and being emptied.
    SecondRun = 36, 19, 23;
    ThirdRun = 48, 56, 25;
    LaterRun = 38, 25, 11;
    /// Each rank by which the card at the bottom of a cascade is below a king.
    LowBase = 4, 5, 0;
    InOpen = 96, 95, 6;
    /// Each rank of a card in an open: high cards stay there longest.
    OpenRank = 1, 1, 6;
    CascadeInUse = 53, 137, 48;
    /// No open or cascade is empty.
    NoRoom = 38, 30, 27;
    RoomForOne = 15, 9, 6;
    RoomForTwo = 0, 8, 2;
    /// Each card over one that is next for home.
    OverNext = 8, 8, 7;
    OverSecond = 0, -1, 4;
    /// Extra for each card over the next of the suit that lags most.
    OverLaggard = 8, 1, 3;
    /// Each move made so far.
    MoveMade = 14, 16, 13;
    /// In quarters: the square root of how many positions of the same stage have been tried.
    Staleness = 36, 56, 24;
    // The rest judge a step by what it makes possible, which saves playing it out.
    UncoversNext = -69, -77, -39;
    UncoversMovable = -62, -76, -4;
    /// The step takes a card off the host it is on.
    LeavesHost = 81, 88, 34;
    /// The step sends home a card that may still be needed.
    RisksHome = 2, 4, 5;
}

#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [i16; TERMS.len()]);

impl Index<Term> for Weights {
    type Output = i16;

    fn index(&self, term: Term) -> &i16 {
        &self.0[term as usize]
    }
}

impl Weights {
    /// Each weight changed by up to three quarters, in a way that depends only on `seed`. Seed 0 changes none.
    pub fn varied(self, seed: u64) -> Self {
        let percent = |term| (FxBuildHasher.hash_one((seed, term)) % 151) as i16 - 75;
        Self(std::array::from_fn(|term| {
            self.0[term] + self.0[term] * percent(term) * i16::from(seed > 0) / 100
        }))
    }

    pub fn when(&self, holds: bool, term: Term) -> i16 {
        i16::from(holds) * self[term]
    }

    pub fn open_cost(&self, card: Id) -> i16 {
        self[Term::Card] + self[Term::InOpen] + self[Term::OpenRank] * i16::from(card::rank(card))
    }

    /// The cost of `count` cards of a run that starts with `card`, laid on a host or on a base.
    #[inline]
    pub fn run_cost(&self, card: Id, count: u8, under: Spot) -> i16 {
        let over_lower = card::rank(card).saturating_sub(under.lowest).min(count);
        let as_base =
            self[Term::CascadeInUse] + self[Term::LowBase] * i16::from(12 - card::rank(card));
        self[Term::Card] * i16::from(count)
            + self[Term::OverLower] * i16::from(over_lower)
            + i16::from(under.height == 0) * as_base
    }

    /// The extra cost of a card that lies on no host of its own, with this many such up to it.
    pub fn break_cost(&self, card: Id, beneath: Set, breaks: usize) -> i16 {
        let gap = card::rank(card).saturating_sub(card::rank(beneath.trailing_zeros() as Id));
        self[[Term::SecondRun, Term::ThirdRun, Term::LaterRun][breaks.min(3) - 1]]
            + self.when(gap > 0, Term::RunOverLower)
            + self[Term::RankGap] * i16::from(gap)
            + self.when(beneath & card::lower_in_suit(card) != 0, Term::RunOverOwnSuit)
            + self.when(beneath & card::hosts(card) != 0, Term::RunOverHost)
    }
}
