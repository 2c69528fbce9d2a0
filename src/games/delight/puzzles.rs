//! The collection of short decks, dealt face up.

use cardroom_delight::IdiotsDelight;

use super::ways_out::CardsLeft;
use crate::play::{Appeal, Collection, Theme};

pub const THE_PAIR: Theme = Theme {
    name: "the pair, not the suit",
    idea: "a card that could go by suit is needed in a pair",
};
pub const THE_SUIT: Theme =
    Theme { name: "the suit, not the pair", idea: "a card with a partner showing must go by suit" };
pub const SAVE_THE_PAIR: Theme =
    Theme { name: "save the pair", idea: "a pair has to be left on the table at a deal" };
pub const KEEP_THE_LOW_CARD: Theme =
    Theme { name: "keep the low card", idea: "a card that could go by suit has to outlast a deal" };
pub const USE_IT_FIRST: Theme =
    Theme { name: "use it first", idea: "a card that can go must first remove a lower one" };

pub const PUZZLES: Collection = Collection {
    lines: include_str!("../../../assets/puzzles/delight.txt"),
    themes: &[&THE_PAIR, &KEEP_THE_LOW_CARD, &SAVE_THE_PAIR, &THE_SUIT, &USE_IT_FIRST],
    task: "Discard every card. The deals to come are face up.",
};

impl Appeal for IdiotsDelight {
    /// A card with nothing left that could remove it is plain to see.
    fn appeal(&self) -> f32 {
        let left = CardsLeft::of(self.as_ref());
        -(left.count() as f32) - 3.0 * left.count_with_no_remover() as f32
    }
}
