use cardroom_cards::{Card, Rank};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    widgets::Widget,
};

use super::art::{Mosaic, Pip, sketch};
use crate::tui::{
    theme::{CardStyle, Theme},
    widgets::{centered, pip_places, put},
};

/// The middle of a card: its pips, a court figure, or on a tiny card just its suit.
pub struct Face<'a> {
    pub card: Card,
    pub theme: &'a Theme,
}

impl Face<'_> {
    /// Says whether it left the card's last row free.
    pub fn draw(self, card: Rect, buffer: &mut Buffer) -> bool {
        let rank = self.card.rank();
        let suit = self.card.suit();
        let theme = self.theme;
        let area = card.inner(Margin::new(1, 1));
        let subject = if rank == Rank::Ace { suit.name() } else { rank.name() };
        // An outline leaves a small card no room beside its pips.
        let least = if theme.cards == CardStyle::Solid { Size::new(5, 3) } else { Size::new(7, 5) };
        let has_room = area.width >= least.width && area.height >= least.height;
        if (Rank::Two..=Rank::Ten).contains(&rank) && has_room {
            return self.draw_pips(area, buffer);
        }
        if let Some(mosaic) = Mosaic::largest(subject, area.as_size(), suit.into(), theme) {
            mosaic.render(area, buffer);
        } else if area.width >= 7
            && let Some((size, rows)) = sketch(subject, area.as_size(), suit)
        {
            for (line, row) in centered(size, area).rows().zip(rows) {
                put(buffer, line.x, line.y, &row, theme.ink(suit));
            }
        } else if !area.is_empty() {
            let (x, y) = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
            put(buffer, x, y, &suit.to_string(), theme.ink(suit));
        }
        true
    }

    fn draw_pips(self, mut area: Rect, buffer: &mut Buffer) -> bool {
        let rank = self.card.rank();
        let suit = self.card.suit();
        let theme = self.theme;
        let mut places: Vec<_> = pip_places(rank).collect();
        // Three rows have no places between them, and ten pips need a fourth.
        let needs_foot = area.height == 3 && rank == Rank::Ten;
        if area.height == 3 && (Rank::Seven..Rank::Ten).contains(&rank) {
            let middle = [-1.0, 1.0, 0.0].map(|down| (0.0, down)).into_iter();
            places = pip_places(Rank::Six).chain(middle).take(rank.value().into()).collect();
        }
        area.height += u16::from(needs_foot);
        let rows = if rank >= Rank::Nine { 4 } else { 3 };
        let pip = Pip::largest(suit, Size::new((area.width - 2) / 3, area.height / rows), theme);
        let size = pip.map_or(Size::new(1, 1), Pip::size);
        let spare = Size::new(area.width - size.width, area.height - size.height);
        let across =
            (spare.width / 2).min(if pip.is_some() { size.width + 1 } else { 2 + area.width / 9 });
        // Only an even span has a middle.
        let down = if rows == 3 { spare.height & !1 } else { spare.height };
        for (x, y) in places {
            let x = (f32::from(area.x + spare.width / 2) + x * f32::from(across)) as u16;
            // Measuring from the nearer end keeps the two halves alike.
            let from_the_end = ((1.0 - y.abs()) * f32::from(down) / 2.0 + 0.1).round() as u16;
            let y = area.y + if y > 0.0 { down - from_the_end } else { from_the_end };
            match pip {
                Some(pip) => pip.render(Rect::new(x, y, size.width, size.height), buffer),
                None => put(buffer, x, y, &suit.to_string(), theme.ink(suit)),
            }
        }
        !needs_foot
    }
}
