use cardroom_cards::{Card, Rank};
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    art::{Picture, Sketch},
    put,
};
use crate::tui::theme::Theme;

/// The middle of a card: its pips, a court figure, or on a small card just its suit.
pub struct Face<'a> {
    pub card: Card,
    pub theme: &'a Theme,
}

/// The rows of the two outer columns of pips, then of the middle one, in sixths from the centre.
const fn pip_rows(rank: Rank) -> (&'static [i16], &'static [i16]) {
    match rank {
        Rank::Two => (&[], &[-6, 6]),
        Rank::Three => (&[], &[-6, 0, 6]),
        Rank::Four => (&[-6, 6], &[]),
        Rank::Five => (&[-6, 6], &[0]),
        Rank::Six => (&[-6, 0, 6], &[]),
        Rank::Seven => (&[-6, 0, 6], &[-3]),
        Rank::Eight => (&[-6, 0, 6], &[-3, 3]),
        Rank::Nine => (&[-6, -2, 2, 6], &[0]),
        Rank::Ten => (&[-6, -2, 2, 6], &[-4, 4]),
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => (&[], &[0]),
    }
}

impl Widget for Face<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let (rank, suit, theme) = (self.card.rank(), self.card.suit(), self.theme);
        let is_large = area.width >= 7 && area.height >= 5;
        let subject = if rank == Rank::Ace { suit.name() } else { rank.name() };
        let ink = suit.into();
        if let Some(picture) = Picture::largest(subject, area.as_size(), ink, theme) {
            return picture.render(area, buffer);
        }
        if is_large && let Some(sketch) = Sketch::largest(subject, area.as_size(), suit, theme) {
            return sketch.render(area, buffer);
        }
        let (outer, middle) = pip_rows(if is_large { rank } else { Rank::Ace });
        let (reach_x, reach_y) =
            (if area.width > 9 { 3 } else { 2 }, (area.height as i16 - 1).min(6) / 2);
        for (column, rows) in [(-reach_x, outer), (0, middle), (reach_x, outer)] {
            for &sixths in rows {
                let row = (f32::from(sixths * reach_y) / 6.0).round() as i16;
                let x = (area.x + area.width / 2).saturating_add_signed(column);
                let y = (area.y + (area.height - 1) / 2).saturating_add_signed(row);
                put(buffer, x, y, &suit.to_string(), theme.ink(suit));
            }
        }
    }
}
