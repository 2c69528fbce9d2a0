//! Where things are on the table. One layout serves drawing, animation and the mouse.

use std::ops::Range;

use cardroom_cards::Card;
use ratatui::layout::{Position, Rect, Size};

use super::Direction;
use crate::{
    play::Hidden,
    tui::widgets::{PileLayout, Place, TableArea},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Layout<P> {
    pub card: Size,
    /// The piles in view.
    pub piles: Vec<(P, PileLayout)>,
    /// The cards among them that lie face down. The game names any that are no secret, and its
    /// hidden ones are added.
    pub hidden: Hidden,
    /// The part of the screen that the piles may use.
    pub felt: Rect,
    pub panel: Option<Rect>,
    /// What is out of view to the sides, in words.
    pub out_of_view: Option<String>,
}

impl<P> Default for Layout<P> {
    fn default() -> Self {
        Self {
            card: Size::ZERO,
            piles: Vec::new(),
            hidden: Hidden::NONE,
            felt: Rect::ZERO,
            panel: None,
            out_of_view: None,
        }
    }
}

impl<P: Copy + Eq> Layout<P> {
    pub fn pile(&self, pile: P) -> Option<&PileLayout> {
        self.piles.iter().find(|(it, _)| *it == pile).map(|(_, layout)| layout)
    }

    /// The pile at a position. Its label and the column after it, where a held card lifts to, count.
    pub fn pile_at(&self, position: Position) -> Option<(P, &PileLayout)> {
        let covers = |pile: &PileLayout| {
            let reach = pile.reach;
            let label = u16::from(pile.has_label_row);
            Rect::new(reach.x, reach.y.saturating_sub(label), reach.width + 1, reach.height + label)
                .contains(position)
        };
        self.piles.iter().find(|(_, layout)| covers(layout)).map(|(pile, layout)| (*pile, layout))
    }

    /// Each pile that a card at this place lies on, with how much: 1 is as much as it could.
    pub fn piles_under(&self, card: Place) -> impl Iterator<Item = (P, f32)> {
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
    pub fn nearest(&self, from: P, direction: Direction) -> P {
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
    pub fn card_at(&self, position: Position) -> Option<(Card, usize)> {
        let (_, pile) = self.pile_at(position)?;
        pile.card_at(position).filter(|&(card, _)| !self.hidden.contains(card))
    }

    /// A card's pile and its place there, if it is in view.
    pub fn find(&self, card: Card) -> Option<(P, Place)> {
        self.cards().find(|&(_, it, _)| it == card).map(|(pile, _, place)| (pile, place))
    }

    /// Pile by pile, the deepest first.
    pub fn cards(&self) -> impl Iterator<Item = (P, Card, Place)> {
        self.piles.iter().flat_map(|(pile, layout)| {
            layout.cards.iter().map(|&(card, place)| (*pile, card, place))
        })
    }
}

/// How a table that does not fit has been scrolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    pub cascades: Window,
    pub opens: Window,
    /// How many cards the view of the cursor's pile has moved towards its deepest.
    pub fan: usize,
}

/// The first of a row of piles that is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub width: u16,
    /// Whether it is worth smaller cards. Otherwise it only gets width that they cannot use.
    pub is_needed: bool,
}

/// Equal columns of cards, centred, with a panel beside them if there is room.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub card: Size,
    /// From one column to the next.
    pub pitch: u16,
    /// How many fit.
    pub count: usize,
    /// The width that is left over to part one group of them from another.
    pub parting: u16,
    pub felt: Rect,
    pub panel: Option<Rect>,
}

impl Columns {
    /// The largest cards that fit, and the panel if it is worth its width.
    pub fn fit(
        TableArea { area, resolution }: TableArea,
        wanted: usize,
        parting: u16,
        panel: Panel,
        rows_for: impl Fn(Size) -> u16,
    ) -> Self {
        let sizes = resolution.card_sizes();
        let largest_in = |width: u16, gap| {
            let fits = |card: &Size| {
                rows_for(*card) <= area.height
                    && wanted * usize::from(card.width + gap)
                        <= width.saturating_sub(parting).into()
            };
            sizes.iter().copied().filter(|card| card.width > 5).find(fits)
        };
        // The cursor wants a column on each side of a card, but not at the price of the smallest cards.
        let with_margin = largest_in(area.width - 1, 1);
        let alone = with_margin.or_else(|| largest_in(area.width, 1));
        let beside_panel = largest_in(area.width.saturating_sub(panel.width), 2)
            .filter(|&card| panel.is_needed || Some(card) == alone);
        let smallest =
            sizes.iter().copied().find(|card| card.width == 5).unwrap_or(Size::new(5, 4));
        let card = beside_panel.or(alone).unwrap_or(smallest);
        let panel_width = if beside_panel.is_some() { panel.width } else { 0 };
        let felt = Rect { width: area.width - panel_width, ..area };

        let margin = u16::from(alone == with_margin);
        let count =
            wanted.min(usize::from(felt.width.saturating_sub(margin) / (card.width + 1))).max(1);
        let parting =
            parting.min(felt.width.saturating_sub(count as u16 * (card.width + 1) + margin));
        let pitch = felt.width / count as u16;
        let gap = pitch.saturating_sub(card.width).clamp(1, card.width / 4 + 2);
        let panel = beside_panel.map(|_| Rect { x: felt.right(), width: panel_width, ..area });
        Self { card, pitch: card.width + gap, count, parting, felt, panel }
    }

    /// The same, close enough together to leave room for the parting.
    pub fn closed_up(self) -> Self {
        let pitch = self.pitch.min((self.felt.width - self.parting) / self.count as u16);
        Self { pitch, ..self }
    }

    /// The width of this many columns.
    pub const fn span(&self, count: usize) -> u16 {
        (self.pitch * count as u16).saturating_sub(self.pitch - self.card.width)
    }

    /// Where something of this width starts, to be in the middle.
    pub const fn left(&self, width: u16) -> u16 {
        self.felt.x + self.felt.width.saturating_sub(width) / 2
    }

    pub fn layout<P>(&self, piles: Vec<(P, PileLayout)>) -> Layout<P> {
        Layout { card: self.card, piles, felt: self.felt, panel: self.panel, ..Layout::default() }
    }
}
