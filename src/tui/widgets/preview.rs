//! A few cards, to show how the settings look.

use cardroom_cards::{Card, Rank, Suit};
use ratatui::layout::{Rect, Size};

use super::{Place, Scene, Sprite, SpriteKind, centered};
use crate::tui::theme::Theme;

/// One of each suit.
const RUN: [Card; 4] = [
    Card::new(Rank::Ace, Suit::Clubs),
    Card::new(Rank::Ten, Suit::Diamonds),
    Card::new(Rank::Seven, Suit::Spades),
    Card::new(Rank::Queen, Suit::Hearts),
];
const GAP: u16 = 2;

/// A whole back, and beside it a cascade that has one card face down. They are as large as fits.
pub fn draw_preview(area: Rect, scene: &mut Scene, theme: &Theme) {
    let resolution = theme.resolution();
    let covered = |card| resolution.edge(card) + (RUN.len() - 1) as f32 * resolution.strip(card);
    let whole =
        |card: Size| Size::new(2 * card.width + GAP, covered(card).ceil() as u16 + card.height);
    let fits = |&card: &Size| whole(card).width <= area.width && whole(card).height < area.height;
    let Some(size) = resolution.card_sizes().into_iter().find(fits) else { return };

    let corner = Place { rows: size.height.into(), ..Place::of(centered(whole(size), area)) };
    let mut lay = |kind, place| scene.lay(Sprite { kind, size, place }, theme);
    lay(SpriteKind::Back(None), corner);

    let mut place = corner.moved((size.width + GAP).into(), 0.0);
    lay(SpriteKind::Back(None), Place { rows: resolution.edge(size), ..place });
    place.y += resolution.edge(size);
    for (index, card) in RUN.into_iter().enumerate() {
        let is_covered = index + 1 < RUN.len();
        let rows = if is_covered { resolution.strip(size) } else { place.rows };
        lay(SpriteKind::Card { card, mark: None, is_covered }, Place { rows, ..place });
        place.y += rows;
    }
}
