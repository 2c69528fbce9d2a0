use cardroom_cards::{Card, Rank, Suit};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::{CARD_SIZES, CardFace, art::Picture, centered};
use crate::tui::theme::{Role, Theme};

const CARDS: [Card; 5] = [
    Card::new(Rank::Ace, Suit::Spades),
    Card::new(Rank::King, Suit::Hearts),
    Card::new(Rank::Queen, Suit::Clubs),
    Card::new(Rank::Jack, Suit::Diamonds),
    Card::new(Rank::Ten, Suit::Spades),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// From the ace down to the ten.
    Royal,
    /// Only the king, queen and jack.
    Court,
}

/// A row of handsome cards, for decoration and for trying a theme on.
pub struct Showcase<'a> {
    cards: &'static [Card],
    card: Size,
    theme: &'a Theme,
}

impl<'a> Showcase<'a> {
    const GAP: u16 = 2;

    pub fn largest(room: Size, spread: Spread, theme: &'a Theme) -> Option<Self> {
        let cards = if spread == Spread::Court { &CARDS[1..4] } else { &CARDS };
        let mut sizes = CARD_SIZES.into_iter().map(|card| Self { cards, card, theme });
        sizes.find(|it| it.size().width <= room.width && it.size().height <= room.height)
    }

    pub const fn size(&self) -> Size {
        Size::new(
            (self.card.width + Self::GAP) * self.cards.len() as u16 - Self::GAP,
            self.card.height,
        )
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let area = centered(self.size(), area);
        for (index, &card) in (0..).zip(self.cards) {
            let x = area.x + index * (self.card.width + Self::GAP);
            CardFace::whole(card, self.theme)
                .render(Rect { x, width: self.card.width, ..area }, buffer);
        }
    }
}

/// The program's name in large letters, above some cards or else beside them.
pub struct Banner<'a> {
    name: Option<Picture<'a>>,
    cards: Showcase<'a>,
    is_stacked: bool,
}

impl<'a> Banner<'a> {
    const GAP: Size = Size::new(3, 2);

    pub fn largest(room: Size, theme: &'a Theme) -> Option<Self> {
        let name = Picture::largest("cardroom", room, Role::Pointer, theme);
        let taken = name.as_ref().map(|name| {
            (name.size().width + Self::GAP.width, name.size().height + Self::GAP.height)
        });
        let (width, height) = taken.unwrap_or_default();
        let below = Showcase::largest(
            Size { height: room.height.saturating_sub(height), ..room },
            Spread::Royal,
            theme,
        );
        let beside = Showcase::largest(
            Size { width: room.width.saturating_sub(width), ..room },
            Spread::Court,
            theme,
        );
        match (below, beside) {
            (Some(cards), _) if name.is_none() || cards.card.height >= 7 => {
                Some(Self { name, cards, is_stacked: true })
            }
            (_, cards) => Some(Self { name, cards: cards?, is_stacked: false }),
        }
    }

    pub fn height(&self) -> u16 {
        let (name, cards) =
            (self.name.as_ref().map(|name| name.size().height), self.cards.size().height);
        name.map_or(cards, |name| {
            if self.is_stacked { name + Self::GAP.height + cards } else { name.max(cards) }
        })
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let Some(name) = self.name else { return self.cards.draw(area, buffer) };
        let (letters, cards) = (name.size(), self.cards.size());
        if self.is_stacked {
            name.render(Rect { height: letters.height, ..area }, buffer);
            self.cards.draw(
                Rect {
                    y: area.bottom().saturating_sub(cards.height),
                    height: cards.height,
                    ..area
                },
                buffer,
            );
        } else {
            let both = centered(
                Size::new(letters.width + Self::GAP.width + cards.width, area.height),
                area,
            );
            name.render(Rect { width: letters.width, ..both }, buffer);
            self.cards.draw(
                Rect { x: both.right().saturating_sub(cards.width), width: cards.width, ..both },
                buffer,
            );
        }
    }
}
