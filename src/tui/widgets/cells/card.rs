use cardroom_cards::{Card, Color};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::{self, Style},
    widgets::Widget,
};

use super::{LAVISH, face::Face};
use crate::tui::{
    abilities::ColorDepth,
    theme::{CardStyle, Role, Theme},
    widgets::{Mark, fill, outline, put},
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
    fn draw_solid(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let paper = theme[self.mark.and_then(Mark::tint).unwrap_or(Role::Face)];
        let beneath = buffer.cell((area.x + area.width / 2, area.y)).map(|cell| cell.bg);
        // A covered card goes on under the next, which is how that one knows to draw its edge.
        let laid = Rect { height: area.height + u16::from(self.is_covered), ..area };
        let is_on_felt = beneath == Some(theme[Role::Felt]);
        // The edge goes above the name if the card beneath has a blank row to spare.
        let above = Rect { y: area.y.saturating_sub(1), height: 1, ..area };
        let is_blank =
            |at| buffer.cell(at).is_some_and(|it| it.symbol() == " " && Some(it.bg) == beneath);
        let edge = if above.positions().all(is_blank) { above } else { Rect { height: 1, ..area } };
        draw_paper(laid, paper, [is_on_felt, area.height == self.height], buffer, theme);
        if theme.has_blocks() && !self.is_covered {
            draw_sides(area, buffer, theme);
        }
        if !is_on_felt {
            outline(buffer, edge, false, theme.ink(Role::Edge));
        }
    }

    fn draw_outlined(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        // With no colour, red cards are the solid ones.
        let is_reversed = theme.depth == ColorDepth::None && self.card.color() == Color::Red;
        fill(buffer, area, if is_reversed { Style::new().reversed() } else { Style::new() });
        let line =
            self.mark.and_then(Mark::tint).map_or(Style::new(), |tint| theme.ink(tint).bold());
        outline(buffer, area, !self.is_covered, line);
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
        let ink = theme.card_ink(self.card.suit());
        let name_width = name.chars().count() as u16;
        let margin = u16::from(area.width >= ROOMY);

        if !self.is_covered {
            let has_foot = Face { card: self.card, theme }.draw(area, buffer);
            if has_foot && area.height >= 5 {
                let corner = u16::from(theme.cards == CardStyle::Outline || area.width >= LAVISH);
                put(buffer, area.right() - name_width - corner, area.bottom() - 1, &name, ink);
            }
        }
        put(buffer, area.x + margin, area.y, &name, ink);
        if let Some(mark) = self.mark {
            let style =
                mark.tint().filter(|_| theme.cards == CardStyle::Outline).unwrap_or(Role::Mark);
            put(buffer, area.right() - 1 - margin, area.y, mark.sign(), theme.ink(style));
        }
    }
}

/// Parts a card from any other that it lies beside, as paper on paper would not.
fn draw_sides(card: Rect, buffer: &mut Buffer, theme: &Theme) {
    let sides = [(card.x, card.x.wrapping_sub(1), "▏"), (card.right() - 1, card.right(), "▕")];
    let rows = card.top()..card.bottom();
    for (y, (x, beside, line)) in rows.flat_map(|y| sides.map(|side| (y, side))) {
        let is_by_a_card =
            buffer.cell((beside, y)).is_some_and(|cell| cell.bg != theme[Role::Felt]);
        if is_by_a_card && buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
            put(buffer, x, y, line, theme.ink(Role::Edge));
        }
    }
}

pub fn draw_back(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let inside = area.inner(Margin::new(1, 1));
    if theme.has_blocks() {
        draw_paper(area, theme[Role::Face], [true; 2], buffer, theme);
        let rim = theme.ink(Role::Back);
        put(buffer, inside.x, area.y, &"▄".repeat(inside.width.into()), rim);
        put(buffer, inside.x, inside.bottom(), &"▀".repeat(inside.width.into()), rim);
    } else {
        fill(buffer, area, theme.surface(Role::Back));
        outline(buffer, area, true, theme.ink(Role::Face));
    }
    for row in inside.rows() {
        let pattern = theme.ink(Role::BackPattern).bg(theme[Role::Back]);
        put(buffer, row.x, row.y, &"╳".repeat(row.width.into()), pattern);
    }
}

/// A blank card with its shadow, and with the corners of its top and its foot taken off.
fn draw_paper(
    area: Rect,
    paper: style::Color,
    [top, foot]: [bool; 2],
    buffer: &mut Buffer,
    theme: &Theme,
) {
    let ends = [(top, area.y, true), (foot, area.bottom().saturating_sub(1), false)];
    let is_lavish = area.width >= LAVISH && theme.has_blocks();
    let mut corners = Vec::new();
    for (_, y, is_top) in ends.into_iter().filter(|&(is_round, ..)| is_round && is_lavish) {
        for at in [area.x, area.right() - 1].map(|x| Position::new(x, y)) {
            corners.extend(buffer.cell(at).map(|cell| (at, cell.bg, is_top)));
        }
    }
    fill(buffer, area, Style::reset().bg(paper));
    for (at, around, is_top) in corners {
        // Only lower eighths are safe to use, so a foot is the felt drawn on the card.
        let (block, fg, bg) = if is_top { ("▇", paper, around) } else { ("▁", around, paper) };
        buffer[at].set_symbol(block).set_fg(fg).set_bg(bg);
    }
    if is_lavish {
        let right = (area.top()..area.bottom()).map(|y| (Position::new(area.right(), y), "▎"));
        let below = (area.left() + 1..area.right() - 1)
            .filter(|_| foot)
            .map(|x| (Position::new(x, area.bottom()), "▔"));
        for (position, sliver) in right.chain(below) {
            if let Some(cell) = buffer
                .cell_mut(position)
                .filter(|cell| cell.symbol() == " " && cell.bg == theme[Role::Felt])
            {
                cell.set_symbol(sliver).set_fg(theme[Role::Shadow]);
            }
        }
    }
}
