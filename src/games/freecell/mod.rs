//! FreeCell.

pub mod causes;
mod coach;
pub mod options;
mod plans;
pub mod puzzles;
mod reasons;
pub mod relatives;

use cardroom_cards::{Card, Deck};
use cardroom_freecell::{Family, FreeCell};

use crate::play::{About, Billing, Coaching, Kind, Options, Patience, hash_of};

pub const FREECELL: Kind = &About {
    word: "freecell",
    title: "FreeCell",
    blurb: "Every card is face up, and nearly every deal can be won.",
    billing: Billing::Tagline("All the cards in view: a game of skill"),
    rules: include_str!("rules.txt"),
    tips: &tips("Build down in alternating colours. The opens, top left, hold one card each."),
    typing: include_str!("typed.txt"),
    how_to_move: "Type a move as pile, card index, pile, as in C1 7 O1, or q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    puzzles: Some(&puzzles::PUZZLES),
    cause: Some(causes::of),
    has_par: true,
    options: &options::of(Family::FreeCell),
    deal: |options, deck| deal(Family::FreeCell, options, deck),
    ..About::PLAIN
};

const fn tips(building: &'static str) -> [&'static str; 4] {
    [
        "Pick up a card: press the key above it, use the arrows and {select}, or click.",
        building,
        "The goal is every card home, top right, from the aces up. {undo} takes a move back.",
        "The same key twice makes the obvious move. {help} has the rules and all the keys.",
    ]
}

fn deal(family: Family, options: Options, deck: &Deck) -> anyhow::Result<Box<dyn Patience>> {
    Ok(Box::new(FreeCell::deal(options::variant(family, options)?, deck)?))
}

impl Patience for FreeCell {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Open(self))
    }

    /// What each card lies on, so that the order of the piles does not matter.
    fn fingerprint(&self) -> u64 {
        const HOME: u8 = 0;
        const OPEN: u8 = 1;
        const TABLE: u8 = 2;
        let code = |card: Card| 4 * card.rank().value() + card.suit() as u8;
        let mut beneath = [HOME; 56];
        let opens = self.variant().open_piles().map(|pile| (pile, OPEN));
        let cascades = self.variant().cascade_piles().map(|pile| (pile, TABLE));
        for (pile, mut under) in opens.chain(cascades) {
            for &card in self.pile(pile) {
                beneath[usize::from(code(card))] = under;
                under = code(card);
            }
        }
        hash_of(beneath)
    }
}
