//! Moves as the exhaustive searches take them: each with the cards that go to opens to allow it.
//!
//! Sound: putting a card in an open can always be put off until a move needs its cascade, as that
//! only leaves more room meanwhile. So there is no need to visit positions in which a card waits
//! in an open for no reason, and those are most of them.

use super::{
    card::{self, Id, Set},
    tableau::{BASE, HOME, OPEN, Place, Step, Tableau},
};
use crate::bits::{bit, bits};

/// Some cards from the top of a cascade, for the opens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dig {
    pub top: Id,
    pub count: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub digs: [Dig; 2],
    pub step: Step,
}

impl Play {
    /// How many moves it takes, besides any home.
    pub fn detours(self) -> u8 {
        self.digs[0].count + self.digs[1].count + u8::from(self.step.to != HOME)
    }
}

/// What a search needs of its plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A run move is only several one-card moves, so those are enough.
    AnyWin,
    /// Runs move whole if the table allows, and emptying a cascade is a play, as it lets longer ones.
    FewestMoves,
}

impl<const IN_SUIT: bool> Tableau<IN_SUIT> {
    /// A cascade from a card down.
    pub fn down_from(&self, top: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(top), |&card| {
            Some(self.place_of(card)).filter(|&under| under < BASE)
        })
    }

    /// Makes a play, and tells `made` of each step that takes one back, and whether that one was
    /// chosen. It stops early if a card goes home by itself, which is progress enough.
    #[inline(always)]
    pub fn make(&mut self, Play { digs, step }: Play, mut made: impl FnMut(Step, bool)) {
        for Dig { top: mut card, count } in digs {
            for _ in 0..count {
                let under = self.place_of(card);
                if self.autoplays_after(Step { card, to: OPEN }, &mut made) {
                    return;
                }
                card = under;
            }
        }
        self.autoplays_after(step, &mut made);
    }

    #[inline(always)]
    fn autoplays_after(&mut self, step: Step, made: &mut impl FnMut(Step, bool)) -> bool {
        made(self.shift(step), true);
        let mut sent_any_home = false;
        while let Some(safe) = self.safe_step() {
            made(self.shift(safe), false);
            sent_any_home = true;
        }
        sent_any_home
    }

    /// The same for [`Aim::AnyWin`], with every tidying step after it.
    #[inline(always)]
    pub fn make_and_tidy(&mut self, play: Play, mut made: impl FnMut(Step, bool)) {
        self.make(play, &mut made);
        while let Some(step) = self.tidying_step() {
            made(self.shift(step), true);
        }
    }

    /// The steps that are chosen in making a play.
    pub fn steps_of(&self, play: Play) -> Vec<Step> {
        let digs =
            play.digs.into_iter().flat_map(|dig| self.down_from(dig.top).take(dig.count.into()));
        let mut chosen = 0;
        self.clone().make(play, |_, is_chosen| chosen += usize::from(is_chosen));
        digs.map(|card| Step { card, to: OPEN }).chain([play.step]).take(chosen).collect()
    }

    /// Visits each play, those that go home last. Empty opens are all alike, as are empty cascades.
    #[inline(always)]
    pub fn for_each_play(&self, aim: Aim, mut visit: impl FnMut(Play)) {
        let free = self.free_opens;
        // By card: the dig that uncovers it, and the one that uncovers the end of its run.
        let mut to_uncover = [Dig::default(); 64];
        let mut to_lift = [Dig::default(); 64];
        let (mut reachable, mut liftable, mut clearable): (Set, Set, Set) = (0, self.in_opens(), 0);
        let moves_runs = aim == Aim::FewestMoves && self.moves_runs;
        for top in bits(self.exposed()) {
            let mut lift = 0;
            for (count, card) in (0..).zip(self.down_from(top)) {
                if lift > free {
                    break;
                }
                (to_uncover[usize::from(card)], to_lift[usize::from(card)]) =
                    (Dig { top, count }, Dig { top, count: lift });
                liftable |= bit(card);
                reachable |= Set::from(count <= free) << card;
                clearable |= Set::from(count < free && self.place_of(card) == BASE) << card;
                if !moves_runs || self.key.on_hosts() & bit(card) == 0 {
                    lift = count + 1;
                }
            }
        }

        let mut try_move = |card: Id, to: Place, clear: Dig| {
            let own = to_uncover[usize::from(card)];
            let lift = to_lift[usize::from(card)];
            if clear.count > 0 && clear.top == own.top && self.in_opens() & bit(card) == 0 {
                // The card is among those that are dug, and comes back from its open.
                if own.count < clear.count && self.place_of(card) != to {
                    visit(Play { digs: [Dig::default(), clear], step: Step { card, to } });
                }
            } else if let Some(free) = free.checked_sub(lift.count + clear.count)
                && (own.count == lift.count
                    || own.count - lift.count
                        < self.run_limit(free, self.empty_cascades - u8::from(to == BASE)))
                && (to == BASE || self.in_opens() & bit(card) != 0 || own.top != clear.top)
            {
                visit(Play { digs: [lift, clear], step: Step { card, to } });
            }
        };
        let starters = bits(liftable & self.starters()).filter(|&card| self.place_of(card) != BASE);
        if self.empty_cascades > 0 {
            for card in starters {
                try_move(card, BASE, Dig::default());
            }
        } else if aim == Aim::AnyWin {
            for card in starters {
                for Dig { top, count } in bits(clearable).map(|base| to_uncover[usize::from(base)])
                {
                    try_move(card, BASE, Dig { top, count: count + 1 });
                }
            }
        }
        for card in bits(liftable & card::guests::<IN_SUIT>(reachable)) {
            for host in bits(card::hosts::<IN_SUIT>(card) & reachable) {
                try_move(card, host, to_uncover[usize::from(host)]);
            }
        }
        let emptying = bits(if aim == Aim::FewestMoves { clearable } else { 0 })
            .map(|card| Step { card, to: OPEN });
        let homing = bits(self.next_home() & (reachable | self.in_opens()))
            .map(|card| Step { card, to: HOME });
        for step in emptying.chain(homing) {
            visit(Play { digs: [to_uncover[usize::from(step.card)], Dig::default()], step });
        }
    }

    /// A step from an open to a cascade. It can be taken back, so it changes no verdict.
    ///
    /// Sound for [`Aim::AnyWin`]: a later play digs the card out again if it is in the way.
    fn tidying_step(&self) -> Option<Step> {
        let exposed = self.exposed();
        let hosted = (self.in_opens() & card::guests::<IN_SUIT>(exposed))
            .checked_ilog2()
            .map(|card| card as Id);
        let host = |card| (card::hosts::<IN_SUIT>(card) & exposed).trailing_zeros() as Place;
        hosted.map(|card| Step { card, to: host(card) }).or_else(|| {
            let starter = (self.in_opens() & self.starters()).checked_ilog2()?;
            (self.empty_cascades > 0).then_some(Step { card: starter as Id, to: BASE })
        })
    }
}
