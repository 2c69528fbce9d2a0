//! Klondike.

pub mod board;
mod coach;
#[cfg(test)]
mod coach_tests;
mod commands;
mod heard;
mod layout;
mod reasons;
mod screen;
mod typed;

use cardroom_cards::{Card, Deck};
use cardroom_klondike::{Draw, Klondike, Move, Notation, Pile};

use crate::play::{About, Hidden, Patience, Shape, Variant, wording::run_of};

pub const KLONDIKE: Variant<Klondike> = Variant {
    kind: &About {
        word: "klondike",
        aliases: &["solitaire"],
        title: "Klondike",
        blurb: "The classic Solitaire: turn up the face-down cards, and send them all home.",
        note: Some("What most people call Solitaire"),
        has_par: false,
        scores_losses: false,
        left_by_a_win: 0,
        rules: include_str!("rules.txt"),
        lessons: include_str!("lessons.txt"),
        puzzles: None,
        examples: include_str!("examples.txt"),
    },
    standard: Draw::One,
};

fn count_face_down(game: &Klondike) -> usize {
    Pile::CASCADES.into_iter().map(|pile| game.face_down(pile).len()).sum()
}

/// Whether a move takes a whole cascade to an empty one, which changes nothing.
fn only_shifts(game: &Klondike, mv: Move) -> bool {
    match mv {
        Move::Carry { from: from @ Pile::Cascade(_), to: to @ Pile::Cascade(_), count } => {
            game.top(to).is_none() && count == game.pile(from).len()
        }
        _ => false,
    }
}

impl Patience for Klondike {
    type Table = Draw;

    const HIDDEN_CARDS: &str = "the face-down cards";

    fn deal(draw: Draw, deck: &Deck) -> anyhow::Result<Self> {
        Ok(Self::deal(draw, deck)?)
    }

    fn table(&self) -> Draw {
        self.draw()
    }

    fn shape(draw: Draw) -> Option<Shape> {
        draw.count().try_into().ok().map(Shape::Draw)
    }

    fn reshaped(_: Draw, shape: Shape) -> Option<Draw> {
        if let Shape::Draw(cards) = shape { Draw::of_count(cards.into()) } else { None }
    }

    fn cards_left(&self) -> usize {
        52 - Pile::FOUNDATIONS.iter().map(|&pile| self.pile(pile).len()).sum::<usize>()
    }

    fn hidden(&self) -> Hidden {
        Pile::CASCADES.into_iter().flat_map(|pile| self.face_down(pile)).copied().collect()
    }

    fn notation(&self, mv: Move) -> impl std::fmt::Display + use<> {
        Notation::of(self, mv)
    }

    fn read_move(&self, word: &str) -> anyhow::Result<Move> {
        Ok(word.parse::<Notation>()?.resolve(self)?)
    }

    fn cards_moved(&self, mv: Move) -> Vec<Card> {
        let Move::Carry { from, count, .. } = mv else { return Vec::new() };
        let cards = self.pile(from);
        cards[cards.len() - count..].to_vec()
    }

    fn describe(&self, mv: Move) -> String {
        let Move::Carry { from, to, .. } = mv else {
            let drawn = self.pile(Pile::Stock).len().min(self.draw().count());
            return heard::DRAWS[drawn].to_owned();
        };
        let source = if matches!(from, Pile::Foundation(_)) { " from home" } else { "" };
        let cards = run_of(&self.cards_moved(mv)) + source;
        match (to, self.top(to)) {
            (Pile::Cascade(_), Some(onto)) => format!("{cards} onto {onto}"),
            (Pile::Cascade(index), None) => format!("{cards} to cascade {}", index + 1),
            _ => format!("{cards} home"),
        }
    }
}
