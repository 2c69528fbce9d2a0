//! The flags, the text protocol and `solve`.

use std::io::{BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_delight::IdiotsDelight;
use cardroom_protocol::{Ending, Error, delight::Controller};
use cardroom_solver::{Budget, delight};

use crate::{
    cli::{Answer, CommandGame, Flag, SolveArgs, TableArgs},
    files::write_deck,
    games::stacks::coach::blind_answer,
    play::Variant,
};

impl CommandGame for IdiotsDelight {
    const HOW_TO_MOVE: &str = "Type D, S or R, or S3 or R13 to choose the stacks, or Q to quit.";

    type Solver = ();

    fn flags(_: Variant<Self>) -> &'static [Flag] {
        &[Flag::Blind]
    }

    fn write_deal((): (), number: DealNumber) -> Vec<String> {
        write_deck(&Deck::numbered(number))
    }

    fn play_game(
        _: Variant<Self>,
        deck: Deck,
        _: &TableArgs,
        input: impl BufRead,
        output: impl Write,
    ) -> Result<Ending, Error> {
        Controller::new(input, output).play_game(deck)
    }

    fn resume(mut self, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).resume(&mut self)
    }

    fn batch((): (), args: &SolveArgs) -> u64 {
        if args.blind { 4 } else { 8 }
    }

    fn answer(self, (): &mut (), args: &SolveArgs, budget: &Budget) -> anyhow::Result<Answer> {
        if args.blind {
            return blind_answer(self);
        }
        let verdict = delight::solve(&self, budget);
        Answer::of_verdict(self, verdict)
    }
}
