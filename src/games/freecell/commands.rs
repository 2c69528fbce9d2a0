//! The flags, the text protocol and `solve`.

use std::io::{BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_freecell::{Family, FreeCell, MoveRule, Table};
use cardroom_protocol::{
    Dialogue, Ending, Error,
    freecell::{Controller, Options, Rules},
};
use cardroom_solver::{
    Budget, Verdict,
    freecell::{Solver, buried},
};
use serde_json::Value;

use super::{
    board::{Count, Fit, is_no_deck, read_board, write_board},
    has_any_size,
};
use crate::{
    cli::{Answer, CommandGame, Flag, SolveArgs, TableArgs, note},
    files::{Line, read_cards_file},
    play::{Start, Variant},
};

/// The table that the flags ask for, which nothing has judged yet.
fn asked_for(standard: Table, TableArgs { size, .. }: &TableArgs) -> (Options, MoveRule) {
    let cascades = size.cascades.unwrap_or(standard.cascades() as i64);
    let opens = size.opens.unwrap_or(standard.opens() as i64);
    let rule = if size.single_card { MoveRule::SingleCard } else { MoveRule::Runs };
    (Options::new(cascades, opens), rule)
}

impl CommandGame for FreeCell {
    const HOW_TO_MOVE: &str = "Type a move as pile, card index, pile, as in C1 7 O1, or q to quit.";

    type Solver = Solver;

    fn flags(variant: Variant<Self>) -> &'static [Flag] {
        use Flag::*;
        let all = &[Cascades, Opens, Board, SingleCard, Short, Shortest, Why];
        if has_any_size(variant.standard.family()) { all } else { &all[2..] }
    }

    fn table_from(variant: Variant<Self>, args: &TableArgs) -> anyhow::Result<Table> {
        let (Options { cascades, opens, .. }, rule) = asked_for(variant.standard, args);
        Ok(variant.standard.resized(cascades, opens, rule)?)
    }

    fn board_from(table: Table, args: &TableArgs) -> anyhow::Result<Option<Self>> {
        let Some(path) = &args.board else { return Ok(None) };
        let usual = Fit::usual(table);
        let cascades = args.size.cascades.map_or(usual.cascades, |_| Count::Stated);
        let opens = args.size.opens.map_or(usual.opens, |_| Count::Stated);
        let board = read_board(&read_cards_file(path)?, Fit { table, cascades, opens })?;
        for remark in &board.remarks {
            note(remark);
        }
        Ok(Some(board.position))
    }

    fn is_a_board(table: Table, lines: &[Line]) -> bool {
        is_no_deck(lines, table)
    }

    fn write_deal(table: Table, number: DealNumber) -> Vec<String> {
        write_board(&Start::numbered(table, number).position)
    }

    fn puzzle_fields(&self) -> Vec<(&'static str, Value)> {
        vec![("opens", self.table().opens().into()), ("board", write_board(self).join("\n").into())]
    }

    fn play_game(
        variant: Variant<Self>,
        deck: Deck,
        table: &TableArgs,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error> {
        let (options, rule) = asked_for(variant.standard, table);
        let deck: Vec<_> = deck.cards().collect();
        let mut rules = Rules::of_family(variant.standard.family(), rule);
        Controller::from(dialogue).play_game(&deck, &mut rules, options)
    }

    fn resume(self, mut dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error> {
        match Rules::at(self) {
            Ok(mut rules) => Controller::from(dialogue).resume(&mut rules),
            Err(reason) => dialogue.refuse_start(reason),
        }
    }

    fn batch(table: Table, args: &SolveArgs) -> u64 {
        match table.family() {
            _ if args.short || args.shortest || table.opens() < 4 => 1,
            Family::FreeCell => 128,
            _ => 16,
        }
    }

    fn answer(
        self,
        solver: &mut Solver,
        args: &SolveArgs,
        budget: &Budget,
    ) -> anyhow::Result<Answer> {
        let (verdict, at_least) = if args.shortest {
            let fewest = solver.solve_shortest(&self, budget)?;
            (fewest.verdict, Some(fewest.at_least))
        } else if args.short {
            (solver.solve_short(&self, budget)?, None)
        } else {
            (solver.solve(&self, budget)?, None)
        };
        if args.why && verdict == Verdict::Unwinnable {
            return Ok(Answer::of_loss(buried(&self, budget)?));
        }
        Ok(Answer::of_verdict(self, verdict)?.with_bound(at_least))
    }
}
