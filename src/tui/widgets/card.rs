use cardroom_cards::{Card, Color};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect, Size},
    style::Style,
    widgets::Widget,
};

use super::{Mark, face::Face, fill, outline, put};
use crate::tui::{
    terminal::ColorDepth,
    theme::{CardStyle, Role, Theme},
};

/// The sizes that cards come in, largest first. A cell is about twice as tall as it is wide.
pub const CARD_SIZES: [Size; 5] =
    [Size::new(15, 11), Size::new(11, 9), Size::new(9, 7), Size::new(7, 5), Size::new(5, 4)];

/// Narrower cards have no room for a margin.
const ROOMY: u16 = 7;
/// Narrower cards do without shadows and lit slots. They are for small windows, where a move
/// should stay light enough for a slow link.
pub(super) const LAVISH: u16 = 9;

/// How much of a card is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Whole,
    /// Only its top strip. Shading every other strip keeps a pile from looking like one card.
    Strip {
        shaded: bool,
    },
}

/// A card, face up, that fills its area.
pub struct CardFace<'a> {
    pub card: Card,
    pub showing: Showing,
    pub mark: Option<Mark>,
    pub theme: &'a Theme,
}

impl<'a> CardFace<'a> {
    pub const fn whole(card: Card, theme: &'a Theme) -> Self {
        Self { card, showing: Showing::Whole, mark: None, theme }
    }

    fn draw_solid(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let is_shaded = self.showing == Showing::Strip { shaded: true } && area.height == 1;
        let plain = if is_shaded { Role::ShadedFace } else { Role::Face };
        fill(buffer, area, theme.surface(self.mark.and_then(Mark::tint).unwrap_or(plain)));
        let (last_row, edge) =
            (Rect { y: area.bottom() - 1, height: 1, ..area }, theme.ink(Role::Edge));
        match (self.showing, theme.depth) {
            (Showing::Whole, _) => {}
            // The Linux console shows an underline as a change of colour.
            (_, ColorDepth::Sixteen) => {
                put(buffer, last_row.x, last_row.y, &"_".repeat(area.width.into()), edge)
            }
            // An underline is the only rule that can run through the card's name.
            _ => buffer.set_style(last_row, edge.underlined()),
        }
        draw_shadow(area, buffer, theme);
    }

    fn draw_outlined(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        // With no colour, red cards are the solid ones.
        let is_reversed = theme.depth == ColorDepth::None && self.card.color() == Color::Red;
        fill(buffer, area, if is_reversed { Style::new().reversed() } else { Style::new() });
        let line =
            self.mark.and_then(Mark::tint).map_or(Style::new(), |tint| theme.ink(tint).bold());
        outline(buffer, area, self.showing == Showing::Whole, line);
    }
}

impl Widget for CardFace<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 5 || area.height == 0 {
            return;
        }
        let theme = self.theme;
        match theme.cards {
            CardStyle::Solid => self.draw_solid(area, buffer),
            CardStyle::Outline => self.draw_outlined(area, buffer),
        }
        // Some fonts draw a suit wider than its cell, so a space always follows one.
        let name = format!("{} ", self.card);
        let (ink, name_width) = (theme.card_ink(self.card.suit()), name.chars().count() as u16);
        let margin = u16::from(area.width >= ROOMY);
        put(buffer, area.x + margin, area.y, &name, ink);
        if let Some(mark) = self.mark {
            let style =
                mark.tint().filter(|_| theme.cards == CardStyle::Outline).unwrap_or(Role::Mark);
            put(buffer, area.right() - 1 - margin, area.y, mark.sign(), theme.ink(style));
        }
        if self.showing == Showing::Whole {
            Face { card: self.card, theme }.render(area.inner(Margin::new(1, 1)), buffer);
            if area.height >= 5 {
                let border = u16::from(theme.cards == CardStyle::Outline);
                put(buffer, area.right() - name_width - border, area.bottom() - 1, &name, ink);
            }
        }
    }
}

/// A card, face down, that fills its area.
pub struct CardBack<'a>(pub &'a Theme);

impl Widget for CardBack<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.0;
        fill(buffer, area, theme.surface(Role::Back));
        outline(buffer, area, true, theme.ink(Role::Face));
        let inside = area.inner(Margin::new(1, 1));
        for row in inside.rows() {
            put(buffer, row.x, row.y, &"╳".repeat(row.width.into()), theme.ink(Role::BackPattern));
        }
        if theme.cards == CardStyle::Solid {
            draw_shadow(area, buffer, theme);
        }
    }
}

/// Darkens the table to the right of a card and below it.
fn draw_shadow(card: Rect, buffer: &mut Buffer, theme: &Theme) {
    let right = (card.top()..card.bottom()).map(|y| (Position::new(card.right(), y), "▎"));
    let below = (card.left()..card.right()).map(|x| (Position::new(x, card.bottom()), "▔"));
    for (position, sliver) in right.chain(below).filter(|_| card.width >= LAVISH) {
        if let Some(cell) = buffer.cell_mut(position)
            && cell.symbol() == " "
        {
            cell.set_symbol(sliver).set_fg(theme[Role::Shadow]);
        }
    }
}
