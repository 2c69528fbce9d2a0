//! Where things are on the table. One layout serves drawing, animation and the mouse.

mod cascades;
mod columns;
mod few_cascades;
mod few_stacks;
mod header;
mod open_stock;
mod rows;
mod stacks;
#[cfg(test)]
mod tests;

use std::ops::Range;

use cardroom_cards::Card;
use cardroom_table::{CardId, Pile, SeenCard};
use columns::{Columns, Panel};
use ratatui::layout::{self, Rect, Size};
pub use rows::{LEAST_FOR_ROWS, nearest_free};

use crate::{
    play::{Places, Position},
    tui::widgets::{PileLayout, Place, TableArea},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub card: Size,
    /// The piles in view.
    pub piles: Vec<(Pile, PileLayout)>,
    /// The part of the screen that the piles may use.
    pub felt: Rect,
    pub panel: Option<Rect>,
    /// Where what the game counts is written, if that is on the felt.
    pub tallies: Option<Rect>,
    /// What is out of view to the sides, in words.
    pub out_of_view: Option<String>,
    /// Whether it is a puzzle's, whose piles are in no fixed rows.
    is_for_few_cards: bool,
}

/// A card that is in view.
#[derive(Clone, Copy)]
pub struct Placed {
    pub card: SeenCard,
    pub pile: Pile,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A puzzle's few cards can be large, and keep their size from its `start` on.
pub fn lay_out(
    position: &Position,
    start: Option<&Position>,
    room: TableArea,
    scroll: &mut Scroll,
    cursor: Pile,
) -> Layout {
    let (view, start) = (position.view(), start.map(Position::view));
    let layout = match (view.shape(), position.kind().places, start) {
        (Some(shape), ..) => rows::lay_out(view, shape, room),
        (_, Places::Stacks(_), None) => stacks::lay_out(view, room, scroll, cursor),
        (_, Places::Stacks(_), Some(start)) => few_stacks::lay_out(view, start, room),
        _ if view.draws_in_view() => open_stock::lay_out(view, room),
        _ => {
            let usual = cascades::lay_out(view, room, scroll, cursor);
            let few = start.and_then(|start| few_cascades::lay_out(view, start, room));
            few.filter(|few| few.card.width >= usual.card.width).unwrap_or(usual)
        }
    };
    Layout { is_for_few_cards: start.is_some(), ..layout }
}

/// The pile that the cursor goes to.
pub fn neighbour(pile: Pile, direction: Direction, position: &Position, layout: &Layout) -> Pile {
    match position.kind().places {
        _ if layout.is_for_few_cards => layout.nearest(pile, direction),
        Places::Stacks(_) => stacks::neighbour(pile, direction, position.view()),
        Places::Rows(_) => rows::neighbour(pile, direction, position.view()),
        Places::Cascades => cascades::neighbour(pile, direction, position.view()),
    }
}

impl Layout {
    pub fn pile(&self, pile: Pile) -> Option<&PileLayout> {
        self.piles.iter().find(|(it, _)| *it == pile).map(|(_, layout)| layout)
    }

    /// The pile at a position. Its label and the column after it, where a held card lifts to, count.
    pub fn pile_at(&self, position: layout::Position) -> Option<(Pile, &PileLayout)> {
        let covers = |pile: &PileLayout| {
            let reach = pile.reach;
            let label = u16::from(pile.has_label_row);
            Rect::new(reach.x, reach.y.saturating_sub(label), reach.width + 1, reach.height + label)
                .contains(position)
        };
        let uppermost = self.piles.iter().rfind(|(_, layout)| layout.reach.contains(position));
        let found = uppermost.or_else(|| self.piles.iter().find(|(_, layout)| covers(layout)));
        found.map(|(pile, layout)| (*pile, layout))
    }

    /// Each pile that a card at this place lies on, with how much: 1 is as much as it could.
    pub fn piles_under(&self, card: Place) -> impl Iterator<Item = (Pile, f32)> {
        let shared = |start: f32, length: u16, other: u16, its_length: u16| {
            let end = (start + f32::from(length)).min(f32::from(other + its_length));
            (end - start.max(other.into())).max(0.0) / f32::from(length.min(its_length).max(1))
        };
        let overlaps = self.piles.iter().map(move |&(pile, PileLayout { reach, .. })| {
            let across = shared(card.x, self.card.width, reach.x, reach.width);
            (pile, across * shared(card.y, self.card.height, reach.y, reach.height))
        });
        overlaps.filter(|&(_, share)| share > 0.0)
    }

    /// The pile that lies next in a direction, or the same if none does.
    fn nearest(&self, from: Pile, direction: Direction) -> Pile {
        let Some(here) = self.pile(from).map(|it| it.reach) else { return from };
        let distance = |there: Rect| {
            let (ahead, aside) = match direction {
                Direction::Left => {
                    (here.left().checked_sub(there.right())?, here.y.abs_diff(there.y))
                }
                Direction::Right => {
                    (there.left().checked_sub(here.right())?, here.y.abs_diff(there.y))
                }
                Direction::Up => {
                    (here.top().checked_sub(there.bottom())?, here.x.abs_diff(there.x))
                }
                Direction::Down => {
                    (there.top().checked_sub(here.bottom())?, here.x.abs_diff(there.x))
                }
            };
            Some(ahead + aside)
        };
        let others = self.piles.iter().filter_map(|(pile, it)| Some((*pile, distance(it.reach)?)));
        others.min_by_key(|&(_, distance)| distance).map_or(from, |(pile, _)| pile)
    }

    /// The card that shows its face at a position, and how deep it lies, counting the top as 1.
    pub fn card_at(&self, position: layout::Position) -> Option<(Card, usize)> {
        let (_, pile) = self.pile_at(position)?;
        pile.card_at(position)
    }

    pub fn find(&self, card: CardId) -> Option<Placed> {
        self.cards().find(|it| it.card.id == card)
    }

    /// Pile by pile, the deepest first.
    pub fn cards(&self) -> impl Iterator<Item = Placed> {
        self.piles.iter().flat_map(|&(pile, ref layout)| {
            layout.cards.iter().map(move |&(card, place)| Placed { card, pile, place })
        })
    }
}

/// How a table that does not fit has been scrolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub cascades: Window,
    pub opens: Window,
    /// How many steps the view of the cursor's pile has moved towards its deepest.
    pub fan: usize,
}

impl Scroll {
    pub const START: Self = Self { cascades: Window(0), opens: Window(0), fan: 0 };
}

/// The first of a row of piles that is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window(usize);

impl Window {
    /// The piles in view, after moving as little as shows the one in focus.
    pub fn showing(&mut self, focus: Option<usize>, room: usize, total: usize) -> Range<usize> {
        if let Some(focus) = focus {
            self.0 = self.0.min(focus).max((focus + 1).saturating_sub(room));
        }
        self.0 = self.0.min(total.saturating_sub(room));
        self.0..total.min(self.0 + room)
    }
}
