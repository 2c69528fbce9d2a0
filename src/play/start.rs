use std::fmt;

use cardroom_cards::{DealNumber, Deck};

use super::{Options, Pick, Position};

/// Where a game's cards came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Deal(DealNumber, Pick),
    Deck(Deck),
    /// A position, which may be in the middle of a game.
    Board,
}

impl Origin {
    pub const fn number(&self) -> Option<DealNumber> {
        if let Self::Deal(number, _) = self { Some(*number) } else { None }
    }

    pub const fn pick(&self) -> Pick {
        if let Self::Deal(_, pick) = self { *pick } else { Pick::Any }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(number, Pick::Any) => write!(f, "deal {number}"),
            Self::Deal(number, pick) => write!(f, "{} deal {number}", pick.word()),
            Self::Deck(_) => f.write_str("given deck"),
            Self::Board => f.write_str("given board"),
        }
    }
}

/// A game's first position, and how it came about.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub origin: Origin,
    pub position: Position,
}

impl Start {
    pub fn numbered(options: Options, number: DealNumber) -> Self {
        Self::picked(options, number, Pick::Any)
    }

    pub fn picked(options: Options, number: DealNumber, pick: Pick) -> Self {
        let deck = (options.kind().deck)(options, number);
        let position = Position::deal(options, &deck).expect("a game takes its own deck");
        Self { origin: Origin::Deal(number, pick), position }
    }

    pub const fn from_board(position: Position) -> Self {
        Self { origin: Origin::Board, position }
    }

    pub fn from_deck(options: Options, deck: Deck) -> anyhow::Result<Self> {
        Ok(Self { position: Position::deal(options, &deck)?, origin: Origin::Deck(deck) })
    }

    /// The position after some moves in notation, if they are legal.
    pub fn played_on(self, moves: &str) -> Option<Position> {
        let mut position = self.position;
        for word in moves.split_whitespace() {
            position.play(position.read_move(word).ok()?).ok()?;
        }
        Some(position)
    }
}

/// The deal this far from another, if there is one.
pub fn deal_after(number: DealNumber, by: i64) -> Option<DealNumber> {
    number.get().checked_add_signed(by)?.try_into().ok()
}
