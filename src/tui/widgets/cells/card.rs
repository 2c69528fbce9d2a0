use cardroom_cards::{Card, Color, Suit};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Rect, Size},
    style::Style,
    widgets::Widget,
};

use super::{LAVISH, art::Stencil, face::Face, outline};
use crate::tui::{
    capabilities::ColorDepth,
    theme::{CardStyle, LARGE_INDEX, Role, Theme},
    widgets::{Mark, fill, put, width_of},
};

/// Narrower cards have no room for a margin.
const ROOMY: u16 = 7;

/// A card, face up, as much of it as its area holds.
pub struct CardFace<'a> {
    pub card: Card,
    pub mark: Option<Mark>,
    pub is_covered: bool,
    /// Of the whole card.
    pub height: u16,
    pub theme: &'a Theme,
}

impl CardFace<'_> {
    /// A card of a fan ends where the next begins. One in rows goes on behind those that lie on it.
    const fn is_whole(&self, area: Rect) -> bool {
        !self.is_covered || area.height == self.height
    }

    /// The covered cards of a fan lie in shade. Where there is a row to spare, a line is the next card's edge.
    /// Where there is not, a line would be broken by the rank, so the shade changes instead.
    fn draw_solid(&self, area: Rect, index_rows: u16, buffer: &mut Buffer) {
        let theme = self.theme;
        let is_striped = area.height == index_rows && theme[Role::Shade] != theme[Role::DeepShade];
        let paper = match self.mark.and_then(Mark::tint) {
            Some(tint) => tint,
            None if self.mark == Some(Mark::Veiled) => Role::Veil,
            None if self.is_whole(area) => Role::Face,
            None if is_striped && (area.y / area.height).is_multiple_of(2) => Role::DeepShade,
            None => Role::Shade,
        };
        fill(buffer, area, Style::reset().bg(theme[paper]));
        draw_shadow(area, self.is_whole(area), buffer, theme);
        if self.is_whole(area) {
            draw_edges(area, buffer, theme);
        } else if !is_striped {
            let line = "▁".repeat(area.width.into());
            put(buffer, area.x, area.bottom() - 1, &line, theme.ink(Role::Edge));
        }
    }

    fn draw_outlined(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        // With no colour, red cards are the solid ones.
        let is_reversed = theme.depth == ColorDepth::None && self.card.color() == Color::Red;
        fill(buffer, area, if is_reversed { Style::new().reversed() } else { Style::new() });
        let line =
            self.mark.and_then(Mark::tint).map_or(Style::new(), |tint| theme.ink(tint).bold());
        outline(buffer, area, self.is_whole(area), line);
    }

    fn large_rank(&self, area: Rect) -> Option<Stencil> {
        if area.width < LARGE_INDEX.width {
            return None;
        }
        let rank = self.card.rank().to_string();
        Stencil::largest(&rank, area.as_size(), self.card.suit().into(), self.theme)
    }

    /// It says whether it left the card's last row free.
    fn draw_face(&self, area: Rect, index_rows: u16, buffer: &mut Buffer) -> bool {
        let has_large_rank = index_rows > 1;
        let face = Face { card: self.card, has_large_rank, theme: self.theme };
        let middle = |height: u16| {
            let rows = height.saturating_sub(index_rows + 1);
            Rect::new(area.x + 1, area.y + index_rows, area.width - 2, rows)
        };
        if !has_large_rank || area.height == self.height || self.theme.cards == CardStyle::Outline {
            return face.draw(middle(area.height), buffer);
        }
        // A large card that is cut short shows the top of its face, as a real one would.
        let shown = middle(area.height + 1).intersection(buffer.area);
        let Some(paper) = buffer.cell(shown.as_position()).cloned() else { return false };
        let mut whole = Buffer::filled(middle(self.height + 1), paper);
        face.draw(middle(self.height), &mut whole);
        for at in shown.positions() {
            buffer[at] = whole[at].clone();
        }
        false
    }

    /// A covered card shows nothing else of its suit that can be read from afar.
    fn draw_suit_beside(&self, rank: Rect, end: u16, buffer: &mut Buffer) {
        let suit = self.card.suit();
        let x = rank.right() + 1;
        let room = Size::new(end.saturating_sub(x), rank.height);
        let stencil = Stencil::largest(suit.name(), room, suit.into(), self.theme);
        if let Some(stencil) = stencil.filter(|_| self.is_covered && self.theme.has_blocks()) {
            stencil.render(Rect { x, width: stencil.size().width, ..rank }, buffer);
        }
    }

    fn draw_mark(&self, x: u16, y: u16, buffer: &mut Buffer) {
        let Some(mark) = self.mark else { return };
        let theme = self.theme;
        let style = match (theme.cards, mark.tint(), mark.badge()) {
            (CardStyle::Outline, Some(tint), _) => theme.ink(tint),
            (CardStyle::Solid, _, Some(badge)) => theme.ink(Role::Face).bg(theme[badge]),
            _ => theme.ink(Role::Mark),
        };
        put(buffer, x, y, mark.symbol(), style);
    }
}

impl Widget for CardFace<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 5 || area.height == 0 {
            return;
        }
        let theme = self.theme;
        let large_rank = self.large_rank(area);
        let index_rows = large_rank.map_or(1, |rank| rank.size().height);
        match theme.cards {
            CardStyle::Solid => self.draw_solid(area, index_rows, buffer),
            CardStyle::Outline => self.draw_outlined(area, buffer),
        }
        // Some fonts draw a suit wider than its cell, so a space always follows one.
        let name = format!("{} ", self.card);
        let ink = theme.card_ink(self.card.suit());
        let corner = u16::from(theme.cards == CardStyle::Outline);
        let name_at_right = (area.right() - corner).saturating_sub(width_of(&name));

        let has_foot = !self.is_covered && self.draw_face(area, index_rows, buffer);
        if has_foot && large_rank.is_none() && area.height >= 5 {
            put(buffer, name_at_right, area.bottom() - 1, &name, ink);
        }
        if let Some(rank) = large_rank {
            let Size { width, height } = rank.size();
            if theme.cards == CardStyle::Outline {
                // The rank stands in a gap in the top line, as a small card's name does.
                let gap = " ".repeat(usize::from(width + 2));
                put(buffer, area.x + 1, area.y, &gap, Style::new().not_bold());
            }
            let of_the_rank = Rect::new(area.x + 1 + corner, area.y, width, height);
            rank.render(of_the_rank, buffer);
            self.draw_suit_beside(of_the_rank, name_at_right, buffer);
            // The last column of a whole card is for its edge.
            let edge = u16::from(self.is_whole(area)) * (1 - corner);
            put(buffer, name_at_right - edge, area.y + 1, &name, ink);
            self.draw_mark(area.right() - 2 - corner, area.y + 2, buffer);
        } else {
            let margin = u16::from(area.width >= ROOMY);
            put(buffer, area.x + margin, area.y, &name, ink);
            self.draw_mark(area.right() - 1 - margin, area.y, buffer);
        }
    }
}

/// Parts a card from any other that it lies on or beside, as paper on paper would not.
fn draw_edges(card: Rect, buffer: &mut Buffer, theme: &Theme) {
    if !theme.has_blocks() {
        return;
    }
    let sides = [(card.x, card.x.wrapping_sub(1), "▏"), (card.right() - 1, card.right(), "▕")];
    let rows = card.top()..card.bottom();
    for (y, (x, beside, line)) in rows.flat_map(|y| sides.map(|side| (y, side))) {
        if buffer.cell((beside, y)).is_some_and(|cell| cell.bg != theme[Role::Felt]) {
            put(buffer, x, y, line, theme.ink(Role::Edge));
        }
    }
    let ends = [(card.y.wrapping_sub(1), "▁"), (card.bottom(), "▔")];
    for (x, (y, line)) in (card.left()..card.right()).flat_map(|x| ends.map(|end| (x, end))) {
        let is_bare = |cell: &Cell| cell.symbol() == " " && cell.bg == theme[Role::Face];
        let is_a_suit = |cell: &Cell| cell.symbol().starts_with(Suit::ALL.map(Suit::symbol));
        let follows_a_suit = buffer.cell((x.wrapping_sub(1), y)).is_some_and(is_a_suit);
        if buffer.cell((x, y)).is_some_and(is_bare) && !follows_a_suit {
            put(buffer, x, y, line, theme.ink(Role::Edge));
        }
    }
}

/// On the felt to the right of a card, and below it if its foot shows.
pub fn draw_shadow(card: Rect, has_foot: bool, buffer: &mut Buffer, theme: &Theme) {
    if card.width < LAVISH || !theme.has_blocks() {
        return;
    }
    let right = (card.top()..card.bottom()).map(|y| ((card.right(), y), "▎"));
    let below = (card.left()..card.right()).map(|x| ((x, card.bottom()), "▔"));
    for (at, sliver) in right.chain(below.filter(|_| has_foot)) {
        if let Some(cell) = buffer.cell_mut(at)
            && cell.symbol() == " "
            && cell.bg == theme[Role::Felt]
        {
            cell.set_symbol(sliver).set_fg(theme[Role::Shadow]);
        }
    }
}
