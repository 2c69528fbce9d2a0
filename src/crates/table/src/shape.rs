//! Cards that lie in rows, each row on the one before.

use cardroom_cards::{Card, Deck};

use crate::{Facing, Pile, Role, Table, View};

/// For each row from the top, the columns of its cards. A column is half a card wide, so a card
/// lies on those of the row before that are one column from it.
///
/// Each card is a cascade of its own, and they are counted in the order that they are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub &'static [&'static [usize]]);

/// Where a card of a [`Shape`] lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// The cascade that holds it.
    pub pile: Pile,
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left, in halves of a card.
    pub column: usize,
}

impl Site {
    /// Whether it lies on another, with or without cards between them.
    pub const fn lies_on(self, other: Self) -> bool {
        self.row > other.row && self.column.abs_diff(other.column) <= self.row - other.row
    }

    /// The same, with none between them.
    pub const fn lies_right_on(self, other: Self) -> bool {
        self.row == other.row + 1 && self.lies_on(other)
    }
}

impl Shape {
    /// Row by row, and each from the left.
    pub fn sites(self) -> impl Iterator<Item = Site> + Clone {
        let rows = self.0.iter().enumerate();
        let places = rows.flat_map(|(row, columns)| columns.iter().map(move |&it| (row, it)));
        places.enumerate().map(|(index, (row, column))| Site {
            pile: Pile::Cascade(index),
            row,
            column,
        })
    }

    /// Where a pile lies, if it is in the rows.
    pub fn site(self, pile: Pile) -> Option<Site> {
        self.sites().find(|site| site.pile == pile)
    }

    /// How many rows it has.
    pub const fn rows(self) -> usize {
        self.0.len()
    }

    /// How many cards wide it is, which is how many its last row has.
    pub const fn width(self) -> usize {
        self.0[self.rows() - 1].len()
    }

    /// The lane of a card. One starts at each card of the last row and slants up to the right, so
    /// that no two cards of a lane are ever free together.
    const fn lane(self, site: Site) -> usize {
        (site.column + site.row + 1 - self.rows()) / 2
    }
}

impl Table {
    /// Deals a table with a stock and a waste: a card to each site, and the rest to the stock.
    /// Those that are `covered` lie in that way until they are free.
    pub fn deal_rows(&mut self, shape: Shape, covered: Facing, deck: &Deck) {
        self.shape = Some(shape);
        let mut cards = deck.cards();
        for (site, card) in shape.sites().zip(&mut cards) {
            let is_covered = site.row + 1 < shape.rows();
            self.lay(site.pile, card, if is_covered { covered } else { Facing::Up });
        }
        self.lay_stock(cards);
    }
}

impl View<'_> {
    /// How the cascades lie on each other, if they do.
    #[inline]
    pub const fn shape(self) -> Option<Shape> {
        self.0.shape
    }

    /// The sites that still have their cards.
    pub fn sites_left(self) -> impl Iterator<Item = Site> + Clone {
        let sites = self.shape().into_iter().flat_map(Shape::sites);
        sites.filter(move |site| !self.is_empty(site.pile))
    }

    /// Those of them that lie right on a pile.
    pub fn covers(self, pile: Pile) -> impl Iterator<Item = Site> {
        let under = self.shape().and_then(|shape| shape.site(pile));
        self.sites_left().filter(move |site| under.is_some_and(|under| site.lies_right_on(under)))
    }

    /// Whether a card of the next row lies on a pile.
    #[inline(always)]
    pub fn is_overlapped(self, pile: Pile) -> bool {
        self.shape().is_some() && self.has_covers(pile)
    }

    fn has_covers(self, pile: Pile) -> bool {
        self.covers(pile).next().is_some()
    }

    /// The cards of the rows that none lies on, from the left.
    pub fn free_sites(self) -> Vec<Site> {
        let mut free = Vec::from_iter(self.sites_left().filter(|it| !self.is_overlapped(it.pile)));
        free.sort_by_key(|site| site.column);
        free
    }

    /// Their faces.
    pub fn free_cards(self) -> Vec<Card> {
        self.free_sites().into_iter().filter_map(|site| self.top(site.pile)).collect()
    }

    /// Those of them that were not free in an earlier view.
    pub fn freed_since(self, before: View) -> Vec<Card> {
        let was_free = before.free_cards();
        self.free_cards().into_iter().filter(|card| !was_free.contains(card)).collect()
    }

    /// The pile that a lane offers: the last that has a card, or else its very last. A table
    /// without rows has a lane for each cascade.
    pub fn nearest_in_lane(self, lane: usize) -> Pile {
        let Some(shape) = self.shape() else { return Pile::Cascade(lane) };
        let in_lane = shape.sites().filter(|&site| shape.lane(site) == lane);
        let nearest = in_lane.max_by_key(|site| (!self.is_empty(site.pile), site.row));
        nearest.map_or(Pile::Cascade(usize::MAX), |site| site.pile)
    }

    /// The rows as they lie, with `??` for a hidden card and `--` for one that has gone.
    pub(crate) fn rows_as_text(self, shape: Shape) -> Vec<String> {
        let mut lines = vec![String::new(); shape.rows()];
        for Site { pile, row, column } in shape.sites() {
            let back = if self.is_empty(pile) { "--" } else { "??" };
            let name = self.top(pile).map_or(back.to_owned(), |card| card.to_string());
            let width = 2 * column + 3 - lines[row].chars().count();
            lines[row] += &format!("{name:>width$}");
        }
        lines
    }

    /// Whether it has rows and they have gone, which ends the game whatever the stock still holds.
    pub(crate) fn is_cleared(self) -> bool {
        self.shape().is_some() && self.count_in_rows() == 0
    }

    /// How many cards the rows still have.
    pub(crate) fn count_in_rows(self) -> usize {
        self.count(Role::Cascade) - self.count_empty(Role::Cascade)
    }
}
