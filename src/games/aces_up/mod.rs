//! Aces Up.

mod coach;
mod commands;
mod screen;
mod typed;

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::{Card, Deck, Game};
use cardroom_delight::Stack;

use crate::{
    files::{Recordable, Replayable},
    games::stacks,
    play::{About, Kind, Patience, Variant, wording::list},
};

pub const ACES_UP: Variant<AcesUp> = Variant {
    kind: Kind(&About {
        word: "aces-up",
        aliases: &[],
        title: "Aces Up",
        blurb: "Discard all but the aces. Half the deals can be won, and few are.",
        differs: Some("Delight with gaps, and aces high"),
        scores_losses: true,
        rules: include_str!("rules.txt"),
        lesson: include_str!("lesson.txt"),
        examples: include_str!("examples.txt"),
    }),
    standard: (),
};

/// Discards a stack's top, or else moves it to a gap.
fn obvious_move(game: &AcesUp, stack: Stack) -> Result<Move, IllegalMove> {
    let shift = game.gap().map(|gap| Move::Shift(stack, gap)).filter(|&mv| game.check(mv).is_ok());
    game.check(Move::Discard(stack))
        .map(|()| Move::Discard(stack))
        .or_else(|refusal| shift.ok_or(refusal))
}

impl Recordable for AcesUp {}

impl Replayable for AcesUp {}

impl Patience for AcesUp {
    type Table = ();

    fn variant((): ()) -> Variant<Self> {
        ACES_UP
    }

    fn deal((): (), deck: &Deck) -> anyhow::Result<Self> {
        Ok(Self::new(deck.clone())?)
    }

    fn table(&self) {}

    fn cards_left(&self) -> usize {
        self.as_ref().cards_left()
    }

    fn reveals(mv: Move) -> bool {
        mv == Move::Deal
    }

    fn notation(&self, mv: Move) -> impl std::fmt::Display + use<> {
        mv
    }

    fn read_move(&self, word: &str) -> anyhow::Result<Move> {
        Ok(word.parse()?)
    }

    fn cards_moved(&self, mv: Move) -> Vec<Card> {
        match mv {
            Move::Deal => stacks::next_cards(self.as_ref()),
            Move::Discard(stack) | Move::Shift(stack, _) => {
                Vec::from_iter(self.as_ref().top(stack))
            }
        }
    }

    fn describe(&self, mv: Move) -> String {
        let card = list(self.cards_moved(mv));
        match mv {
            Move::Deal => stacks::DEAL.to_owned(),
            Move::Discard(stack) => {
                format!("discard {card} as {} is higher", list(self.higher_than(stack)))
            }
            Move::Shift(_, gap) => format!("move {card} to stack {gap}"),
        }
    }
}
