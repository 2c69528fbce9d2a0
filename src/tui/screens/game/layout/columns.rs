//! How large the cards are, and how far apart.

use cardroom_table::Pile;
use ratatui::layout::{Rect, Size};

use super::Layout;
use crate::tui::widgets::{PileLayout, TableArea};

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

    pub fn layout(&self, piles: Vec<(Pile, PileLayout)>) -> Layout {
        Layout { card: self.card, piles, felt: self.felt, panel: self.panel, ..Layout::default() }
    }
}
