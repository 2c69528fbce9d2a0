//! The flags and `solve`.

use std::io::{BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_protocol::{Dialogue, Ending, Error};
use cardroom_solver::Budget;
use serde_json::Value;

use super::{coach::blind_answer, screen::StackScreen, text::StackText, whole_deck};
use crate::{
    cli::{Answer, CommandGame, Flag, SolveArgs, TableArgs},
    files::{short_name, write_deck},
    play::{Variant, wording::joined},
};

impl<G: StackScreen + StackText> CommandGame for G {
    const HOW_TO_MOVE: &str = <G as StackText>::HOW_TO_MOVE;

    type Solver = ();

    fn flags(_: Variant<Self>) -> &'static [Flag] {
        &[Flag::Blind]
    }

    fn write_deal((): (), number: DealNumber) -> Vec<String> {
        write_deck(&Deck::numbered(number))
    }

    fn puzzle_fields(&self) -> Vec<(&'static str, Value)> {
        vec![("deck", joined(whole_deck(self.as_ref()).map(short_name), " ").into())]
    }

    fn play_game(
        _: Variant<Self>,
        deck: Deck,
        _: &TableArgs,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error> {
        Self::deal_and_play(deck, dialogue)
    }

    fn resume(mut self, dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error> {
        self.play_on(dialogue)
    }

    fn batch((): (), args: &SolveArgs) -> u64 {
        if args.blind { 4 } else { 8 }
    }

    fn answer(self, (): &mut (), args: &SolveArgs, budget: &Budget) -> anyhow::Result<Answer> {
        if args.blind {
            return blind_answer(self);
        }
        let verdict = self.solve_seeing_the_deck(budget);
        Answer::of_verdict(self, verdict)
    }
}
