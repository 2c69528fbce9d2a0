//! The foundations in the side panel.

use cardroom_cards::{Card, Rank, Suit};
use ratatui::text::{Line, Span};

use super::{heading, listed, listed_role, progress};
use crate::tui::theme::Theme;

/// A bar for each suit, and then its `next` card with the `way_to` that.
pub fn home_lines(
    next: impl Fn(Suit) -> Option<Card>,
    way_to: impl Fn(Card) -> String,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let all = Rank::ALL.len();
    let home = |suit| next(suit).map_or(all, |next| usize::from(next.rank().value()) - 1);
    let total: usize = Suit::ALL.map(home).iter().sum();
    let mut lines = vec![heading(&format!("Home: {total} of 52"), theme)];
    lines.extend(Suit::ALL.map(|suit| {
        let symbol = Span::styled(format!("{suit} "), theme.ink(listed_role(suit.color())));
        let mut line = Line::from(symbol);
        line.spans.extend(progress(home(suit), all, width.saturating_sub(2), theme).spans);
        line
    }));

    lines.extend([Line::default(), heading("Next home", theme)]);
    lines.extend(Suit::ALL.map(|suit| match next(suit) {
        Some(card) => listed(&format!("{card} {}", way_to(card)), theme),
        None => Line::default(),
    }));
    lines
}
