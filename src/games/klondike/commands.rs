//! The flags, the text protocol and `solve`.

use std::io::{BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_klondike::{Draw, Klondike};
use cardroom_protocol::{Dialogue, Ending, Error, klondike::Controller};
use cardroom_solver::{Budget, Cancel, klondike::solve};

use super::{board, coach::follow_hints};
use crate::{
    cli::{Answer, CommandGame, Flag, SolveArgs, TableArgs},
    files::{Line, Recordable, read_cards_file},
    play::{Start, Variant},
};

fn asked_for(args: &TableArgs) -> Draw {
    args.size.draw.and_then(Draw::of_count).unwrap_or_default()
}

impl CommandGame for Klondike {
    const HOW_TO_MOVE: &str =
        "Type D to draw, a move as pile, card index, pile, as in W1 1 C3, or q to quit.";

    type Solver = ();

    fn flags(_: Variant<Self>) -> &'static [Flag] {
        &[Flag::Draw, Flag::Board, Flag::Blind]
    }

    fn table_from(_: Variant<Self>, args: &TableArgs) -> anyhow::Result<Draw> {
        Ok(asked_for(args))
    }

    fn board_from(draw: Draw, args: &TableArgs) -> anyhow::Result<Option<Self>> {
        let Some(path) = &args.board else { return Ok(None) };
        Ok(Some(board::read_file(&read_cards_file(path)?, draw)?))
    }

    fn is_a_board(_: Draw, lines: &[Line]) -> bool {
        board::is_a_board(lines)
    }

    fn write_deal(draw: Draw, number: DealNumber) -> Vec<String> {
        Start::<Self>::numbered(draw, number).position.write_board()
    }

    fn play_game(
        _: Variant<Self>,
        deck: Deck,
        table: &TableArgs,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error> {
        Controller::from(dialogue).play_game(&deck, asked_for(table))
    }

    fn resume(mut self, dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error> {
        Controller::from(dialogue).resume(&mut self)
    }

    fn batch(_: Draw, _: &SolveArgs) -> u64 {
        1
    }

    fn answer(self, (): &mut (), args: &SolveArgs, budget: &Budget) -> anyhow::Result<Answer> {
        if args.blind {
            let (moves, _) = follow_hints(&self, &Cancel::default());
            return Answer::of_blind_play(self, &moves, None);
        }
        let verdict = solve(&self, budget);
        Answer::of_verdict(self, verdict)
    }
}
