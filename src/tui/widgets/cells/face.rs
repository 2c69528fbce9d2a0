use cardroom_cards::{Card, Rank};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::art::{Livery, Mosaic, Stencil, sketch};
use crate::tui::{
    theme::{CardStyle, Theme},
    widgets::{centered, pip_places, put},
};

/// What a card shows below its index: its pips, a court figure, or its suit.
pub struct Face<'a> {
    pub card: Card,
    /// Whether the index has a rank in blocks, which needs no pips to be read from afar.
    pub has_large_rank: bool,
    pub theme: &'a Theme,
}

impl Face<'_> {
    /// The area stops short of the card's last row. It says whether it left that row free.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> bool {
        let is_solid = self.theme.cards == CardStyle::Solid;
        // An outline leaves a small card no room beside its pips.
        let least = if is_solid { Size::new(5, 3) } else { Size::new(7, 4) };
        let has_room = area.width >= least.width && area.height >= least.height;
        match self.card.rank() {
            Rank::Jack | Rank::Queen | Rank::King => self.draw_court(area, buffer),
            Rank::Ace => self.draw_suit(area, buffer),
            _ if self.has_large_rank || !has_room => self.draw_suit(area, buffer),
            _ => self.draw_pips(area, buffer),
        }
    }

    fn draw_symbol(&self, x: u16, y: u16, buffer: &mut Buffer) {
        put(buffer, x, y, &self.card.suit().to_string(), self.theme.ink(self.card.suit()));
    }

    fn draw_suit(self, area: Rect, buffer: &mut Buffer) -> bool {
        let suit = self.card.suit();
        // A row of paper keeps it off the rank.
        let gap = u16::from(self.has_large_rank).min(area.height);
        let below = Rect { y: area.y + gap, height: area.height - gap, ..area };
        let room = Size::new(below.width.saturating_sub(gap * 2), below.height);
        // The narrowest stencils would fill a small card from edge to edge.
        let stencil = Stencil::largest(suit.name(), room, suit.into(), self.theme);
        match stencil.filter(|_| area.width >= 7) {
            Some(stencil) => stencil.render(below, buffer),
            None if area.is_empty() => {}
            None => {
                self.draw_symbol(area.x + area.width / 2, area.y + (area.height - 1) / 2, buffer)
            }
        }
        true
    }

    fn draw_court(self, area: Rect, buffer: &mut Buffer) -> bool {
        let (name, suit) = (self.card.rank().name(), self.card.suit());
        let room = Size::new(area.width, area.height + 1);
        if let Some(mosaic) = Mosaic::largest(name, room, Livery::of(suit), self.theme) {
            let mosaic = mosaic.enlarged(room);
            let size = mosaic.size();
            let court = centered(size, Rect { height: area.height.max(size.height), ..area });
            mosaic.render(court, buffer);
            // Its suit stands beside its head, wherever a space can follow the symbol.
            let y = court.y + size.height / 5;
            if size.width + 4 <= area.width {
                self.draw_symbol(court.x - 2, y, buffer);
                self.draw_symbol(court.right() + 1, y, buffer);
            } else if size.width + 2 <= area.width {
                self.draw_symbol(court.right(), y, buffer);
            }
            return size.height <= area.height;
        }
        let Some((size, rows)) = sketch(name, area.as_size(), suit).filter(|_| area.width >= 7)
        else {
            return self.draw_suit(area, buffer);
        };
        for (line, row) in centered(size, area).rows().zip(rows) {
            put(buffer, line.x, line.y, &row, self.theme.ink(suit));
        }
        true
    }

    fn draw_pips(self, mut area: Rect, buffer: &mut Buffer) -> bool {
        let rank = self.card.rank();
        let mut places: Vec<_> = pip_places(rank).collect();
        // Ten pips need four rows, and a pip between two others needs five.
        let needs_foot = area.height == 3 && rank == Rank::Ten;
        let is_a_grid = area.height < 5 && (Rank::Seven..=Rank::Nine).contains(&rank);
        let rows = if rank >= Rank::Nine && !is_a_grid { 4 } else { 3 };
        if is_a_grid {
            let middle = [-1.0, 1.0, 0.0].map(|down| (0.0, down)).into_iter();
            places = pip_places(Rank::Six).chain(middle).take(rank.value().into()).collect();
        }
        area.height += u16::from(needs_foot);
        let across = ((area.width - 1) / 2).min(2 + area.width / 9);
        // Only an even span has a middle.
        let down = if rows == 3 { (area.height - 1) & !1 } else { area.height - 1 };
        let top = area.y + area.height - 1 - down;
        for (x, y) in places {
            let x = (f32::from(area.x + (area.width - 1) / 2) + x * f32::from(across)) as u16;
            // Measuring from the nearer end keeps the two halves alike.
            let from_the_end = ((1.0 - y.abs()) * f32::from(down) / 2.0 + 0.1).round() as u16;
            self.draw_symbol(
                x,
                top + if y > 0.0 { down - from_the_end } else { from_the_end },
                buffer,
            );
        }
        !needs_foot
    }
}
