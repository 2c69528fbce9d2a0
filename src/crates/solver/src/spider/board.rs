//! A position as the searches have it, and the moves from it.

use std::array;

use cardroom_spider::{CASCADES, Spider};
use cardroom_table::{Game, Move, Pile};

use super::cascade::{Cascades, Id, KING, Run};
use crate::bits::{bit, bits};

/// One deal's cards, from the left.
pub type Deal = [Run; CASCADES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carry {
    pub from: u8,
    pub to: u8,
    pub count: u8,
}

impl From<Carry> for Move {
    fn from(Carry { from, to, count }: Carry) -> Self {
        let [from, to] = [from, to].map(|index| Pile::Cascade(index.into()));
        Self::Carry { from, to, count: count.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// A run is split only to make a longer one, and any empty cascade stands for them all.
    Useful,
    /// Every legal move, as a proof needs.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub cascades: [Id; CASCADES],
    pub deals_left: u8,
}

impl Board {
    /// With every card, and the deals to come, of which the last is made first.
    pub fn seeing(game: &Spider, all: &mut Cascades) -> (Self, Vec<Deal>) {
        let cards = |pile| game.table().cards(pile).iter().copied().map(Run::of);
        let stock = Vec::from_iter(cards(Pile::Stock));
        let deals = stock.as_chunks().0.iter().map(|&(mut deal): &Deal| {
            deal.reverse();
            deal
        });
        (Self::of(game, all, cards), deals.collect())
    }

    /// With only the cards that the player may know.
    pub fn blind(game: &Spider, all: &mut Cascades) -> Self {
        let view = game.view();
        Self::of(game, all, |pile| {
            let hidden = std::iter::repeat_n(Run::UNKNOWN, view.count_hidden(pile));
            hidden.chain(view.shown(pile).iter().copied().map(Run::of))
        })
    }

    fn of<I: Iterator<Item = Run>>(
        game: &Spider,
        all: &mut Cascades,
        cards: impl Fn(Pile) -> I,
    ) -> Self {
        let view = game.view();
        let cascades = array::from_fn(Pile::Cascade)
            .map(|pile| all.of(cards(pile), view.size(pile) - view.shown(pile).len()));
        Self { cascades, deals_left: view.deals_left() as u8 }
    }

    /// The same for boards that differ in nothing that matters: once the stock is out, the order
    /// of the cascades does not.
    pub fn key(self) -> Self {
        if self.deals_left == 0 { self.in_any_order() } else { self }
    }

    /// Nor does it to a player who cannot see the stock.
    pub fn in_any_order(mut self) -> Self {
        self.cascades.sort_unstable();
        self
    }

    pub fn gaps(&self) -> impl Iterator<Item = u8> {
        (0..).zip(self.cascades).filter(|&(_, id)| id == Id::EMPTY).map(|(index, _)| index)
    }

    pub fn is_won(&self) -> bool {
        self.deals_left == 0 && self.cascades == [Id::EMPTY; CASCADES]
    }

    /// Whether a card that the searcher could not see has turned up.
    pub fn has_turned_up(&self, all: &Cascades) -> bool {
        self.cascades.iter().any(|&id| all[id].run == Run::UNKNOWN)
    }

    pub fn may_deal(&self, all: &Cascades) -> bool {
        let cards = || self.cascades.iter().map(|&id| usize::from(all[id].size)).sum::<usize>();
        self.deals_left > 0 && (!self.cascades.contains(&Id::EMPTY) || cards() < CASCADES)
    }

    pub fn dealt(&self, deals: &[Deal], all: &mut Cascades) -> Self {
        let deals_left = self.deals_left - 1;
        let cards = deals[usize::from(deals_left)];
        let cascades = array::from_fn(|index| all.put(cards[index], self.cascades[index]));
        Self { cascades, deals_left }
    }

    #[inline]
    pub fn after(mut self, Carry { from, to, count }: Carry, all: &mut Cascades) -> Self {
        let [from, to] = [from, to].map(usize::from);
        (self.cascades[from], self.cascades[to]) =
            all.carry(self.cascades[from], self.cascades[to], count);
        self
    }

    /// Replaces `carries` with the moves from here.
    pub fn list(&self, which: Which, all: &Cascades, carries: &mut Vec<Carry>) {
        carries.clear();
        let tops = self.cascades.map(|id| all[id].run);
        let first_gap = self.gaps().next();
        // With too few runs to go round, one must be split before a deal.
        let must_split = first_gap.is_some()
            && self.deals_left > 0
            && self.cascades.iter().all(|&id| all[id].under == Id::EMPTY);

        // By rank, the cascades that have it on top.
        let mut showing = [0; KING as usize + 2];
        for (index, run) in (0..).zip(tops) {
            showing[usize::from(run.low)] |= bit(index);
        }

        for (from, run) in (0..).zip(tops).filter(|(_, run)| run.len > 0) {
            let count = run.len;
            carries.extend(bits(showing[usize::from(run.needs())]).map(|to| Carry {
                from,
                to,
                count,
            }));
            let inside = &showing[usize::from(run.low) + 1..run.needs().into()];
            for to in bits(inside.iter().fold(0, |all, some| all | some)) {
                let onto = tops[usize::from(to)];
                let count = onto.low - run.low;
                if which == Which::All || (onto.suit == run.suit && onto.len + count > run.len) {
                    carries.push(Carry { from, to, count });
                }
            }
            if which == Which::All {
                for to in self.gaps() {
                    carries.extend((1..=run.len).map(|count| Carry { from, to, count }));
                }
            } else if let Some(to) = first_gap {
                if all[self.cascades[usize::from(from)]].under != Id::EMPTY {
                    carries.push(Carry { from, to, count: run.len });
                } else if must_split && run.len > 1 {
                    carries.push(Carry { from, to, count: 1 });
                }
            }
        }
    }
}
