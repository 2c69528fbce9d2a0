use cardroom_cards::{Card, Deck, DeckError};

use crate::{Draw, Klondike, Pile, rules::builds};

/// The most cards that the stock and the waste hold between them, as they do after a deal.
const MOST_TO_DRAW: usize = 24;

/// Cards laid out by hand, not yet known to be a position.
#[derive(Clone, Debug)]
pub struct Setup {
    draw: Draw,
    /// Each with whether it lies face down.
    cards: Vec<(Pile, Card, bool)>,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A card is missing or repeated.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A card lies on a pile that the table lacks, or on another suit's foundation.
    #[error("{0} lies on {1}, and the table has no room there")]
    NoRoom(Card, Pile),
    /// A face-down card lies on a face-up one, or off the cascades.
    #[error("{0} is face down, which only the deepest cards of a cascade can be")]
    FaceDown(Card),
    /// The first card lies on the second, which is face up and does not take it.
    #[error("{0} can't lie on {1}: face-up cards build down in alternating colours")]
    NotARun(Card, Card),
    /// The stock and the waste hold this many cards, which is more than a deal leaves.
    #[error("the stock and the waste hold {0} cards, and {MOST_TO_DRAW} is the most")]
    TooManyToDraw(usize),
}

impl Setup {
    /// An empty table.
    pub const fn new(draw: Draw) -> Self {
        Self { draw, cards: Vec::new() }
    }

    /// Lays a card on top of a pile. On a foundation it brings the lower cards of its suit along.
    pub fn place(&mut self, pile: Pile, card: Card) {
        match pile {
            Pile::Foundation(_) => {
                self.cards.extend(card.up_from_the_ace().map(|it| (pile, it, false)))
            }
            _ => self.cards.push((pile, card, false)),
        }
    }

    /// Lays a card face down on a cascade. If it is left on top, it turns up.
    pub fn place_face_down(&mut self, pile: Pile, card: Card) {
        self.cards.push((pile, card, true));
    }

    /// The position, if each card is there once and may lie where it does.
    pub fn finish(self) -> Result<Klondike, SetupError> {
        let mut game = Klondike::bare(self.draw);
        for &(pile, card, is_face_down) in &self.cards {
            match (pile, game.top(pile)) {
                _ if pile.index().is_none() => return Err(SetupError::NoRoom(card, pile)),
                (Pile::Cascade(_), None) => {}
                _ if is_face_down => return Err(SetupError::FaceDown(card)),
                (Pile::Cascade(_), Some(onto)) if !builds(card, onto) => {
                    return Err(SetupError::NotARun(card, onto));
                }
                (Pile::Foundation(_), Some(top)) if top.suit() != card.suit() => {
                    return Err(SetupError::NoRoom(card, pile));
                }
                _ => {}
            }
            let cards = game.cards_mut(pile);
            cards.all.push(card);
            cards.face_down += usize::from(is_face_down);
        }
        Deck::from_cards(self.cards.iter().map(|&(_, card, _)| card))?.check_complete()?;
        for pile in Pile::CASCADES {
            game.cards_mut(pile).turn_up_the_top();
        }
        match game.pile(Pile::Stock).len() + game.pile(Pile::Waste).len() {
            ..=MOST_TO_DRAW => Ok(game),
            count => Err(SetupError::TooManyToDraw(count)),
        }
    }
}
