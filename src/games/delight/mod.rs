//! Idiot's Delight.

mod coach;
mod commands;

mod screen;
mod typed;

use cardroom_cards::{Card, Deck};
use cardroom_delight::{IdiotsDelight, Move, Stack};

use crate::{
    files::{Recordable, Replayable},
    games::stacks,
    play::{About, Kind, Patience, Refusal, Variant, wording::list},
};

pub const DELIGHT: Variant<IdiotsDelight> = Variant {
    kind: Kind(&About {
        word: "delight",
        aliases: &["idiots-delight"],
        title: "Idiot's Delight",
        blurb: "Clear four stacks by pairs and suits. One deal in three is impossible.",
        differs: None,
        scores_losses: true,
        rules: include_str!("rules.txt"),
        lesson: include_str!("lesson.txt"),
        examples: include_str!("examples.txt"),
    }),
    standard: (),
};

/// For whoever knows the other game of this name.
fn no_gaps() -> Refusal {
    Refusal("Cards never move between stacks here. The game where they do is Aces Up.".into())
}

impl Recordable for IdiotsDelight {}

impl Replayable for IdiotsDelight {}

impl Patience for IdiotsDelight {
    type Table = ();

    fn variant((): ()) -> Variant<Self> {
        DELIGHT
    }

    fn deal((): (), deck: &Deck) -> anyhow::Result<Self> {
        Ok(Self::new(deck.clone())?)
    }

    fn table(&self) {}

    fn cards_left(&self) -> usize {
        self.cards_left()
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
            _ => {
                let stacks =
                    Stack::ALL.into_iter().filter(|&stack| mv.discarding().any(|it| it == stack));
                stacks.filter_map(|stack| self.top(stack)).collect()
            }
        }
    }

    fn describe(&self, mv: Move) -> String {
        let cards = list(self.cards_moved(mv));
        match mv {
            Move::Deal => stacks::DEAL.to_owned(),
            Move::RemovePair(..) => format!("discard {cards}"),
            Move::RemoveLow(stack) => {
                format!("discard {cards} as {} is higher", list(self.higher_than(stack)))
            }
        }
    }
}
