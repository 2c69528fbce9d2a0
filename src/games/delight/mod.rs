//! Idiot's Delight.

mod causes;
pub mod puzzles;
mod ways_out;

use cardroom_cards::{Card, Rank};
use cardroom_delight::IdiotsDelight;
use cardroom_solver::{
    Budget, Verdict,
    delight::{self, Reason},
};
use cardroom_table::{Game, Move, Pile};
use ways_out::CardsLeft;

use super::stacks::StackGame;
use crate::play::{About, Billing, Crib, Kind, Places, Remark};

pub const DELIGHT: Kind = &About {
    word: "delight",
    aliases: &["idiots-delight"],
    title: "Idiot's Delight",
    blurb: "Clear four stacks by pairs and suits. One deal in three is impossible.",
    billing: Billing::Tagline("Clear four stacks, by suit and by rank"),
    rules: include_str!("rules.txt"),
    tips: &[
        "A top marked × can go: press its key twice. Or press {deal} to deal four more.",
        "Two stacks' keys discard what those tops allow. The mouse and arrows work too.",
        "The highest card left in a suit needs a partner, so don't rush to discard.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D, S or R, or S3 or R13 to choose the stacks, or Q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    puzzles: Some(&puzzles::PUZZLES),
    cause: Some(causes::of),
    scores_losses: true,
    places: Places::Stacks(&Crib {
        aim: "Clear the table",
        rules: [
            ("{pair}", "Same rank: discard both"),
            ("{suit}", "Same suit: discard the lower"),
            ("{deal}", "Or deal four more cards"),
        ],
        lowest: Rank::Ace,
        has_pairs: true,
    }),
    deal: |_, deck| Ok(Box::new(IdiotsDelight::new(deck.clone())?)),
    ..About::PLAIN
};

impl StackGame for IdiotsDelight {
    const LEFT_BY_A_WIN: usize = 0;

    fn higher_card(&self, stack: Pile) -> Option<Card> {
        self.higher_than(stack)
    }

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict {
        delight::solve(self, budget)
    }

    fn reason(&self, plan: &[Move]) -> String {
        Reason::for_plan(self.view(), plan).map(|it| it.to_string()).unwrap_or_default()
    }

    fn stranded(&self) -> Option<Remark> {
        CardsLeft::of(self.view()).stranded()
    }

    fn worth_of(&self, spent: &[Card]) -> Option<Remark> {
        CardsLeft::of(self.view()).worth_of(spent)
    }
}
