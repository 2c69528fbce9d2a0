//! Prose with cards in it.

use cardroom_cards::{Card, Color, Suit};
use ratatui::{
    style::Style,
    symbols,
    text::{Line, Span},
    widgets::LineGauge,
};

use crate::{
    play::wording::around_cards,
    tui::{
        capabilities::ColorDepth,
        theme::{CardStyle, Role, Theme},
    },
};

/// A card's name, looking like a corner of the card. It ends in the space that a suit needs.
fn card_name(card: Card, theme: &Theme) -> Span<'static> {
    let style = theme.card_ink(card.suit()).bg(theme[Role::Face]);
    let is_reversed = theme.depth == ColorDepth::None && card.color() == Color::Red;
    let margin = if is_reversed || theme.cards == CardStyle::Solid { " " } else { "" };
    Span::styled(format!("{margin}{card} "), if is_reversed { style.reversed() } else { style })
}

/// One line of text, with each card that it mentions drawn by [`card_name`].
fn with_cards(text: &str, style: Style, theme: &Theme) -> Line<'static> {
    style_cards(text, style, |card| card_name(card, theme))
}

/// A line of a list, where names like cards would run together. They only get a colour.
pub fn listed(text: &str, theme: &Theme) -> Line<'static> {
    style_cards(text, theme.ink(Role::Quiet), |card| {
        Span::styled(card.to_string(), theme.ink(listed_role(card.color())).bold())
    })
}

/// What stands for red or black on a panel.
pub fn listed_role(color: Color) -> Role {
    if color == Color::Red { Role::Bad } else { Role::Text }
}

fn style_cards(text: &str, style: Style, name: impl Fn(Card) -> Span<'static>) -> Line<'static> {
    let spans = around_cards(text)
        .map(|(prose, card)| [Some(Span::styled(prose.to_owned(), style)), card.map(&name)]);
    spans.flatten().flatten().collect()
}

/// A paragraph [`with_cards`], broken into lines of at most `width`.
pub fn wrap(text: &str, width: u16, style: Style, theme: &Theme) -> Vec<Line<'static>> {
    // Stand-ins take the place of the two spaces that each card's name will gain.
    let padded = Suit::ALL.iter().fold(text.to_owned(), |text, suit| {
        text.replace(suit.symbol(), &format!("{suit}\u{a0}\u{a0}"))
    });
    let lines = textwrap::wrap(&padded, usize::from(width).max(1));
    lines.iter().map(|line| with_cards(&line.replace('\u{a0}', ""), style, theme)).collect()
}

pub fn heading(text: &str, theme: &Theme) -> Line<'static> {
    Line::styled(text.to_owned(), theme.ink(Role::Accent).bold())
}

/// A label, and then a bar that is filled `done` parts in `total`.
pub fn gauge(label: Span<'static>, done: usize, total: usize, theme: &Theme) -> LineGauge<'static> {
    LineGauge::default()
        .label(label)
        .ratio(done.min(total) as f64 / total.max(1) as f64)
        .filled_symbol(symbols::line::THICK_HORIZONTAL)
        .filled_style(theme.ink(Role::Good))
        .unfilled_style(theme.ink(Role::Slot))
}
