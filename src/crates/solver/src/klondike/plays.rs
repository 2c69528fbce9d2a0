//! The plays from a position, each after any riders have gone home or come back that it needs.

use super::{
    cards::{DECK, Id, KINGS, Set, either, guests, hosts, twins},
    position::{Layout, Play, Position},
};
use crate::bits::{bit, bits};

/// A play, and the cards that are home when it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub home: Set,
    pub play: Play,
    /// For a search to sort by.
    pub rank: i32,
}

impl Position {
    pub fn after(mut self, step: Step, layout: &Layout) -> Self {
        self.home = step.home;
        self.make(step.play, layout);
        self
    }

    /// How good a step looks, by what a player can see. Most deals are won by always taking the best.
    pub fn promise(&self, step: Step, layout: &Layout) -> i32 {
        let Play { card, goes_home } = step.play;
        let from_its_place = match i32::from(layout.depth(card)) {
            _ if self.bases & bit(card) == 0 => self.promise_from_talon(step.play),
            0 => 30,
            under => 100 + 5 * under,
        };
        let to_its_place = match goes_home {
            true if self.needless() & bit(card) != 0 => 40,
            true => 10,
            false => 0,
        };
        let riders_moved = (step.home ^ self.home).count_ones() as i32;
        from_its_place + to_its_place - 10 * riders_moved
    }

    fn promise_from_talon(&self, Play { card, goes_home }: Play) -> i32 {
        if self.talon.is_free() {
            return 0;
        }
        let frees_a_base = !goes_home && either(guests(bit(card))) & self.bases & !self.room() != 0;
        let for_its_place = match self.talon.turns {
            // Taking a late card leaves the earlier ones coming up as they did.
            None => self.talon.place_of(card) as i32,
            // Those that are passed over may never come again.
            Some(_) => 20 - 5 * self.talon.distance_to(card) as i32,
        };
        for_its_place + if frees_a_base { 40 } else { 0 }
    }
}

/// Which plays to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    All,
    /// Not those that could as well be put off until something needs them.
    Needed,
}

/// The cards that can be played.
#[derive(Clone, Copy, Default)]
struct Playable {
    home: Set,
    across: Set,
}

/// One way for the foundations to stand.
#[derive(Clone, Copy)]
struct Heights {
    home: Set,
    /// The place in the list of the one that it was reached from.
    from: usize,
    playable: Playable,
}

/// Room to work in, which is kept from one position to the next.
#[derive(Default)]
pub struct Lister(Vec<Heights>);

impl Lister {
    /// Adds the steps from a position, those with the least to prepare first.
    ///
    /// A play that could be made before the last rider moved is not listed again: that rider can
    /// as well move afterwards.
    pub fn list(&mut self, start: &Position, layout: &Layout, which: Which, steps: &mut Vec<Step>) {
        let drawable = start.talon.drawable();
        let mut position = *start;
        self.0.clear();
        self.0.push(Heights { home: start.home, from: 0, playable: Playable::default() });
        let mut index = 0;
        while let Some(&Heights { home, from, .. }) = self.0.get(index) {
            position.home = home;
            let before = self.0[from].playable;
            let mut now = match which {
                Which::All => position.playable(drawable),
                Which::Needed => position.needed(drawable, layout),
            };
            // A needless rider goes home before anything else is done, as autoplay would send it.
            let needless = position.rising() & position.needless();
            if needless != 0 {
                now = Playable { home: now.home & before.home, across: now.across & before.across };
            }
            self.0[index].playable = now;
            let step =
                |goes_home| move |card| Step { home, play: Play { card, goes_home }, rank: 0 };
            steps.extend(bits(now.home & !before.home).map(step(true)));
            steps.extend(bits(now.across & !before.across).map(step(false)));

            let movable =
                if needless != 0 { needless } else { position.rising() | position.sinking() };
            for rider in bits(movable) {
                let home = home ^ bit(rider);
                if self.0.iter().all(|known| known.home != home) {
                    self.0.push(Heights { home, from: index, playable: Playable::default() });
                }
            }
            index += 1;
        }
    }

    /// The position with as many riders home as can be. Unlike a settled one, it is the same
    /// whichever of them are home now.
    pub fn highest(&mut self, position: Position) -> Position {
        self.list(&position, &Layout::EMPTY, Which::All, &mut Vec::new());
        Position { home: self.most_home(), ..position }
    }

    /// The most cards that the riders alone could have home, in the last listing.
    pub fn most_home(&self) -> Set {
        let homes = self.0.iter().map(|it| it.home);
        homes.max_by_key(|&home| (home.count_ones(), home)).expect("a listing has its start")
    }

    /// The riders that go home or come back, in order, until these cards are home. The last
    /// listing must have come to that.
    pub fn way_to(&self, home: Set) -> Vec<Id> {
        let mut index = self.0.iter().position(|it| it.home == home).expect("it was listed");
        let mut way = Vec::new();
        while index > 0 {
            let Heights { home, from, .. } = self.0[index];
            way.insert(0, (home ^ self.0[from].home).trailing_zeros() as Id);
            index = from;
        }
        way
    }
}

impl Position {
    fn playable(&self, drawable: Set) -> Playable {
        Playable {
            home: self.next_home() & (drawable | self.bases & self.tops()),
            across: self.room() & (drawable | self.bases),
        }
    }

    /// A cascade need be emptied only when a king waits for it. A card need leave a free
    /// talon only when another waits for it.
    fn needed(&self, drawable: Set, layout: &Layout) -> Playable {
        let mut playable = self.playable(drawable);
        let returning = self.home_tops() & !self.needless() & DECK;
        let mut waiting = self.bases & !layout.bottoms | returning;
        let mut from_talon = drawable;
        if self.talon.is_free() {
            // A second card to lie on lets the first go home from under its rider.
            let relief = twins(self.next_home() & self.showing());
            from_talon = self.wanted_from_talon(waiting, relief);
            if from_talon & KINGS != 0 || waiting & KINGS != 0 {
                from_talon = self.wanted_from_talon(self.bases | returning, relief);
            }
            playable.home &= self.bases | self.under_showing_cards();
        }
        waiting |= from_talon;
        if waiting & KINGS != 0 && !self.has_empty_cascade() {
            waiting |= self.bases;
        }
        playable.across &= waiting;
        playable
    }

    /// The cards of the talon that would make room for those that wait, or for one of themselves.
    fn wanted_from_talon(&self, waiting: Set, relief: Set) -> Set {
        let useful = self.talon.cards & !self.tops();
        let mut wanted = useful & (either(hosts(waiting)) | relief);
        loop {
            let more = useful & either(hosts(wanted)) & !wanted;
            if more == 0 {
                return wanted;
            }
            wanted |= more;
        }
    }

    /// The next cards for home that hold up a face-up card of their suit, with only the talon's between.
    fn under_showing_cards(&self) -> Set {
        let mut held_up = self.showing() >> 1 & self.talon.cards;
        loop {
            let more = held_up >> 1 & self.talon.cards & !held_up;
            if more == 0 {
                return held_up;
            }
            held_up |= more;
        }
    }
}
