//! Aces Up.

use cardroom_aces_up::AcesUp;
use cardroom_cards::{Card, Rank};
use cardroom_solver::{Budget, Verdict, aces_up};
use cardroom_table::{Game, Move, Pile};

use super::stacks::StackGame;
use crate::play::{About, Crib, Kind, Places};

pub const ACES_UP: Kind = &About {
    word: "aces-up",
    title: "Aces Up",
    blurb: "Like Idiot's Delight: discard all but the aces. It is quick, and seldom won.",
    rules: include_str!("rules.txt"),
    tips: &[
        "A top marked × can go: press its key twice. If none is, {deal} deals four more.",
        "{discard-all} makes every discard there is, as one step.",
        "Aces are high. An empty stack takes any top card: press the two keys.",
        "An ace never goes, so only a gap can free the cards under it.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D to deal, S3 to discard, M13 to move a card to a gap, or Q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    scores_losses: true,
    left_by_a_win: AcesUp::LEFT_BY_A_WIN,
    places: Places::Stacks(&Crib {
        aim: "Leave only the aces",
        rules: [
            ("{suit}", "Same suit: discard the lower"),
            (" ", "Any top card may fill a gap"),
            ("{deal}", "Then deal four more cards"),
        ],
        lowest: Rank::Two,
        has_pairs: false,
    }),
    deal: |_, deck| Ok(Box::new(AcesUp::new(deck)?)),
    ..About::PLAIN
};

impl StackGame for AcesUp {
    const LEFT_BY_A_WIN: usize = 4;

    fn higher_card(&self, stack: Pile) -> Option<Card> {
        self.higher_than(stack)
    }

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict {
        aces_up::solve(self, budget)
    }

    fn reason(&self, plan: &[Move]) -> String {
        let stack = match plan[0] {
            Move::Deal if self.gap().is_some() => return "nothing can be discarded".to_owned(),
            Move::Deal => return "nothing can be discarded or moved".to_owned(),
            mv => mv.source(),
        };
        match (self.view().shown(stack), plan) {
            ([.., under, ace], _) if ace.rank() == Rank::Ace => {
                format!("an ace never goes, so only a gap can get it off {under}")
            }
            ([.., under, _], [Move::Carry { .. }, Move::Remove(_), ..]) => {
                format!("uncovers {under} for another discard")
            }
            ([.., under, _], _) => format!("uncovers {under}"),
            _ => format!("empties stack {}", stack.number()),
        }
    }
}
