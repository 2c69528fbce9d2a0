//! Cascades as lists of runs that share their lower parts, so that a move touches one run and a
//! whole cascade is one small number.

use std::ops::Index;

use cardroom_cards::Card;
use rustc_hash::FxHashMap;

pub const KING: u8 = 13;

/// Cards that run down in one suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub suit: u8,
    /// The rank of the last card, which is on top.
    pub low: u8,
    pub len: u8,
}

impl Run {
    /// A card that the searcher may not see. Nothing goes on it.
    pub const UNKNOWN: Self = Self { suit: 0, low: 0, len: 1 };
    const NONE: Self = Self { len: 0, ..Self::UNKNOWN };

    pub const fn of(card: Card) -> Self {
        Self { suit: card.suit() as u8, low: card.rank().value(), len: 1 }
    }

    /// The rank that it goes on.
    pub const fn needs(self) -> u8 {
        self.low + self.len
    }

    /// The rank of the first card.
    pub const fn high(self) -> u8 {
        self.needs() - 1
    }
}

/// What a run lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Footing {
    Table,
    FaceDown,
    /// A card that it does not follow.
    Break,
    /// The next rank up, in another suit.
    Link,
}

/// Names a cascade among some [`Cascades`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u32);

impl Id {
    pub const EMPTY: Self = Self(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Cascade {
    /// The top one.
    pub run: Run,
    pub footing: Footing,
    /// What is left when that run has gone, with any face-down card turned up.
    pub under: Id,
    pub size: u8,
    pub face_down: u8,
    /// Each face-down card counts as one.
    pub runs: u8,
}

/// Every cascade that a search has met, each of them once.
pub struct Cascades {
    all: Vec<Cascade>,
    ids: FxHashMap<u64, Id>,
}

impl Default for Cascades {
    fn default() -> Self {
        let (run, footing) = (Run::NONE, Footing::Table);
        let empty = Cascade { run, footing, under: Id::EMPTY, size: 0, face_down: 0, runs: 0 };
        Self { all: vec![empty], ids: FxHashMap::default() }
    }
}

impl Index<Id> for Cascades {
    type Output = Cascade;

    fn index(&self, id: Id) -> &Cascade {
        &self.all[id.index()]
    }
}

impl Cascades {
    /// The cascade of these cards, the deepest first, of which so many are face down.
    pub fn of(&mut self, cards: impl Iterator<Item = Run>, face_down: usize) -> Id {
        cards.enumerate().fold(Id::EMPTY, |under, (index, card)| {
            if (1..=face_down).contains(&index) {
                self.id(card, Footing::FaceDown, under)
            } else {
                self.put(card, under)
            }
        })
    }

    /// Those that were met after the first so many.
    pub fn after(&self, count: usize) -> impl Iterator<Item = Id> + use<> {
        (count as u32..self.all.len() as u32).map(Id)
    }

    /// The face-up runs of a cascade, from the top, each as the cascade that ends in it.
    pub fn runs(&self, id: Id) -> impl Iterator<Item = &Cascade> {
        let top = Some(&self[id]).filter(|it| it.run.low > 0);
        std::iter::successors(top, |it| {
            matches!(it.footing, Footing::Break | Footing::Link).then(|| &self[it.under])
        })
    }

    /// Those of them that run down in rank without a break.
    pub fn sequence(&self, id: Id) -> impl Iterator<Item = &Cascade> {
        let top = Some(&self[id]).filter(|it| it.run.low > 0);
        std::iter::successors(top, |it| (it.footing == Footing::Link).then(|| &self[it.under]))
    }

    /// Lays a run on a cascade. If that makes one from king to ace, it leaves.
    #[inline]
    pub fn put(&mut self, run: Run, onto: Id) -> Id {
        let Cascade { run: lower, footing, under, .. } = self[onto];
        if onto == Id::EMPTY {
            self.id(run, Footing::Table, onto)
        } else if lower.low != run.needs() {
            self.id(run, Footing::Break, onto)
        } else if lower.suit != run.suit {
            self.id(run, Footing::Link, onto)
        } else if lower.len + run.len == KING {
            under
        } else {
            self.id(Run { len: lower.len + run.len, ..run }, footing, under)
        }
    }

    /// Moves so many face-up cards, in as many runs as they are, and gives both cascades back.
    pub fn carry(&mut self, from: Id, to: Id, count: u8) -> (Id, Id) {
        let Cascade { run, footing, under, .. } = self[from];
        if count == run.len {
            (under, self.put(run, to))
        } else if count < run.len {
            let rest = Run { low: run.low + count, len: run.len - count, ..run };
            (self.id(rest, footing, under), self.put(Run { len: count, ..run }, to))
        } else {
            let (from, to) = self.carry(under, to, count - run.len);
            (from, self.put(run, to))
        }
    }

    #[inline]
    fn id(&mut self, run: Run, footing: Footing, under: Id) -> Id {
        let top = u32::from_le_bytes([run.suit, run.low, run.len, footing as u8]);
        *self.ids.entry(u64::from(top) << 32 | u64::from(under.0)).or_insert_with(|| {
            let lower = self.all[under.index()];
            self.all.push(Cascade {
                run,
                footing,
                under,
                size: lower.size + run.len,
                face_down: lower.face_down + u8::from(footing == Footing::FaceDown),
                runs: lower.runs + 1,
            });
            Id(self.all.len() as u32 - 1)
        })
    }
}
