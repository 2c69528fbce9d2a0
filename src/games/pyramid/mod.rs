//! Pyramid.

mod coach;
#[cfg(test)]
mod coach_tests;
mod reasons;

use cardroom_cards::Rank;
use cardroom_pyramid::Pyramid;

use crate::play::{About, Billing, Coaching, Crib, Kind, Patience, Places};

pub const PYRAMID: Kind = &About {
    word: "pyramid",
    title: "Pyramid",
    blurb: "Clear the pyramid in pairs that add up to 13. Two deals in three can be won.",
    billing: Billing::Tagline("Take away pairs that add up to 13"),
    rules: include_str!("rules.txt"),
    tips: &[
        "Pair two free cards that make 13: press their keys, or click them. {draw} draws.",
        "An ace is 1, a jack 11 and a queen 12. A king is 13, and goes alone.",
        "The top cards of the stock and the waste play too. There are three passes.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D to draw, a king as in KS, a pair as in 6H+7D, or Q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    places: Places::Rows(&Crib {
        aim: "Clear the pyramid",
        rules: [
            (" ", "A+Q  2+J  3+10  4+9"),
            (" ", "5+8  6+7  K alone"),
            ("{draw}", "Draw, for three passes"),
        ],
        lowest: Rank::Ace,
        has_pairs: true,
    }),
    deal: |_, deck| Ok(Box::new(Pyramid::deal(deck)?)),
    ..About::PLAIN
};

impl Patience for Pyramid {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Hidden(self))
    }
}
