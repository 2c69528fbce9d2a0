//! What makes a position look far from won.
//!
//! These are guesses, and none is sound. They only choose what to try first: no search that may
//! answer "unwinnable" ever drops a position for its score. `cargo xtask tune` found the numbers.

use std::{hash::BuildHasher, hint::select_unpredictable, ops::Index};

use rustc_hash::FxBuildHasher;

use super::{
    card::{self, Id, Set},
    spot::Spot,
};

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident = $quick:literal, $second:literal, $cramped:literal, $short:literal;)*) => {
        /// Something that counts for or against a position, or a step.
        #[derive(Clone, Copy, Debug)]
        pub enum Term {
            $($(#[$doc])* $term,)*
        }

        /// Every term, in the order of the weights.
        pub const TERMS: &[Term] = &[$(Term::$term),*];
        /// For finding any solution soon.
        pub const QUICK: Weights = Weights([$($quick),*]);
        /// For the deals that those do not solve at once.
        pub const SECOND: Weights = Weights([$($second),*]);
        /// For where both have failed: few opens, or a hard deal.
        pub const CRAMPED: Weights = Weights([$($cramped),*]);
        /// For finding a short solution.
        pub const SHORT: Weights = Weights([$($short),*]);
    };
}

terms! {
    /// Each card that is not home.
    Card = 28, 5, 15, 12;
    /// A card over any lower one.
    OverLower = 28, 17, 10, 5;
    /// The same, for the card that starts a run.
    RunOverLower = -29, -47, 9, 9;
    /// Each rank by which that card is above the lowest beneath it.
    RankGap = 3, 1, -1, 5;
    /// A run that starts over a lower card of its suit, and so cannot go straight home.
    RunOverOwnSuit = 5, 18, -2, 4;
    /// A run that starts over a card that it could be moved to.
    RunOverHost = 61, 20, -2, 12;
    /// The second run of a cascade, which stands between it and being emptied.
    SecondRun = 62, 87, 15, 23;
    /// The third run.
    ThirdRun = 80, 108, 58, 25;
    /// Each run after that.
    LaterRun = 59, 47, 20, 11;
    /// Each rank by which the card at the bottom of a cascade is below a king.
    LowBase = 3, 8, 2, 0;
    /// Each card in an open.
    InOpen = 107, 209, 128, 6;
    /// Each rank of a card in an open: high cards stay there longest.
    OpenRank = 9, 4, 5, 6;
    /// Each cascade that is not empty.
    CascadeInUse = 165, 309, 199, 48;
    /// No open or cascade is empty.
    NoRoom = 530, 189, 30, 27;
    /// Just one is empty.
    RoomForOne = 369, 110, 14, 6;
    /// Just two are.
    RoomForTwo = 162, 23, 0, 0;
    /// Each top card that could go to a host and has not.
    Waiting = 65, 118, 32, 0;
    /// Each card over one that is next for home.
    OverNext = 13, 23, 9, 7;
    /// Extra for each card over the next of the suit that lags most.
    OverLaggard = 20, -4, 0, 3;
    /// Each move made so far.
    MoveMade = -7, -7, 14, 13;
    /// In quarters: the square root of how many positions of the same stage have been tried.
    Staleness = 99, 163, 75, 24;
    // The rest judge a step by what it makes possible, which saves playing it out.
    /// The step uncovers a card that is next for home.
    UncoversNext = -195, -157, -82, -39;
    /// The card that it uncovers has a host exposed, or is the host of a card in an open.
    UncoversUseful = -150, -197, -104, -4;
    /// Moving one card more would uncover either of those, or empty the cascade.
    Nears = -140, -205, -60, -4;
    /// The step is from the same cascade as the one before.
    KeepsDigging = -149, -278, -117, -4;
    /// The step takes a card off the host it is on.
    LeavesHost = 279, 334, 89, 34;
    /// The step fills an open.
    ToOpen = 74, 225, 0, 0;
    /// The step sends home a card that may still be needed.
    RisksHome = -105, -35, 15, 12;
}

/// What each of the [`TERMS`] counts for.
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
    pub(super) fn varied(self, seed: u64) -> Self {
        let percent = |term| (FxBuildHasher.hash_one((seed, term)) % 151) as i16 - 75;
        Self(std::array::from_fn(|term| {
            self.0[term] + self.0[term] * percent(term) * i16::from(seed > 0) / 100
        }))
    }

    pub(super) fn when(&self, holds: bool, term: Term) -> i16 {
        select_unpredictable(holds, self[term], 0)
    }

    pub(super) fn open_cost(&self, card: Id) -> i16 {
        self[Term::Card] + self[Term::InOpen] + self[Term::OpenRank] * i16::from(card::rank(card))
    }

    /// The cost of `count` cards of a run that starts with `card`, laid on `under`.
    #[inline]
    pub(super) fn run_cost(&self, card: Id, count: u8, under: Spot) -> i16 {
        let over_lower = card::rank(card).saturating_sub(under.lowest).min(count);
        self[Term::Card] * i16::from(count) + self[Term::OverLower] * i16::from(over_lower)
    }

    /// The extra cost of a card at the bottom of a cascade.
    pub(super) fn base_cost(&self, card: Id) -> i16 {
        self[Term::CascadeInUse] + self[Term::LowBase] * i16::from(12 - card::rank(card))
    }

    /// The extra cost of a card that lies on no host of its own, with this many such up to it.
    pub(super) fn break_cost<const IN_SUIT: bool>(
        &self,
        card: Id,
        beneath: Set,
        breaks: usize,
    ) -> i16 {
        let gap = card::rank(card).saturating_sub(card::rank(beneath.trailing_zeros() as Id));
        self.0[Term::SecondRun as usize + breaks.clamp(1, 3) - 1]
            + self.when(gap > 0, Term::RunOverLower)
            + self[Term::RankGap] * i16::from(gap)
            + self.when(beneath & card::lower_in_suit(card) != 0, Term::RunOverOwnSuit)
            + self.when(beneath & card::hosts::<IN_SUIT>(card) != 0, Term::RunOverHost)
    }
}
