use cardroom_table::{Shape, Site};

use super::{IN_ROWS, ROWS};
use crate::bits::{bit, bits};

/// Which places of the rows lie on which.
pub struct Overlaps([Around; IN_ROWS as usize]);

#[derive(Clone, Copy)]
struct Around {
    /// The places that lie on it, with or without others between.
    over: u64,
    /// Those that it lies on, in the same way.
    under: u64,
    /// Those of them in the row before its own.
    right_under: u64,
}

impl Overlaps {
    pub fn of(shape: Shape) -> Self {
        let sites = Vec::from_iter(shape.sites());
        let places = |is_wanted: &dyn Fn(Site) -> bool| {
            (0..).zip(&sites).filter(|&(_, &site)| is_wanted(site)).map(|(it, _)| bit(it)).sum()
        };
        Self(std::array::from_fn(|place| {
            let site = sites[place];
            Around {
                over: places(&|it| it.lies_on(site)),
                under: places(&|it| site.lies_on(it)),
                right_under: places(&|it| site.lies_right_on(it)),
            }
        }))
    }

    /// The places that must be cleared before this one's card is free.
    pub const fn over(&self, place: u8) -> u64 {
        self.0[place as usize].over
    }

    /// The places that it must be cleared before.
    pub const fn under(&self, place: u8) -> u64 {
        self.0[place as usize].under
    }

    /// Of the cards that are left, those of the rows that none lies on.
    pub fn free(&self, left: u64) -> u64 {
        self.free_among(left & ROWS, left)
    }

    /// The cards that were freed when this place's went, and so many were left.
    pub fn freed_by(&self, place: u8, left: u64) -> u64 {
        self.free_among(self.0[usize::from(place)].right_under, left)
    }

    fn free_among(&self, places: u64, left: u64) -> u64 {
        bits(places).filter(|&it| self.over(it) & left == 0).map(bit).sum()
    }
}
