//! What the two games on four stacks share: their coach, their words and their protocol.

mod coach;
mod reasons;

use std::fmt;

use cardroom_cards::Card;
use cardroom_delight::STACKS;
use cardroom_protocol::{
    Ending, Error, Words,
    stacks::{self, Commands},
};
use cardroom_solver::{BlindRules, Budget, Verdict};
use cardroom_table::{IllegalMove, Move, Pile};

use crate::play::{Coaching, Patience, Remark, TextDialogue, hash_of, wording::list};

pub trait StackGame: Commands + BlindRules + Clone + fmt::Debug + Send {
    /// How many cards a win leaves.
    const LEFT_BY_A_WIN: usize;

    /// The card showing that lets a stack's top be discarded as the lower of its suit.
    fn higher_card(&self, stack: Pile) -> Option<Card>;

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict;

    /// Something true of the cards that speaks for the first move of a plan.
    fn reason(&self, plan: &[Move]) -> String;

    /// Why some card can never go, as a clause, if that is so however the deck lies.
    fn stranded(&self) -> Option<Remark> {
        None
    }

    /// What is given up by discarding these cards, in a game where that is a choice.
    fn worth_of(&self, _spent: &[Card]) -> Option<Remark> {
        None
    }
}

impl<G: StackGame> Patience for G {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Hidden(self))
    }

    /// The order of the discards does not matter.
    fn fingerprint(&self) -> u64 {
        let table = self.table();
        hash_of((STACKS.map(|stack| table.cards(stack)), table.cards(Pile::Stock)))
    }

    fn describe(&self, mv: Move) -> String {
        let cards = list(self.view().cards_moved(mv));
        match mv {
            Move::Deal => "deal four cards".to_owned(),
            Move::Remove(stack) => {
                format!("discard {cards} as {} is higher", list(self.higher_card(stack)))
            }
            Move::RemovePair(..) => format!("discard {cards}"),
            Move::Carry { to, .. } => format!("move {cards} to stack {}", to.number()),
        }
    }

    fn play_text(&mut self, dialogue: &mut TextDialogue) -> Result<Ending, Error> {
        stacks::play(dialogue, self)
    }

    fn read_command(
        &self,
        word: &str,
        rest: &mut Words<&mut &[u8]>,
    ) -> Option<Result<Move, IllegalMove>> {
        // Whoever knows the other game's moves is told why this one has none like them.
        Commands::read_command(self, word, rest)
            .ok()?
            .ok()
            .or_else(|| self.read_move(word).ok().map(Ok))
    }
}
