//! The flags, the text protocol and `solve`.

use std::io::{BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_freecell::{FreeCell, MoveRule, Table};
use cardroom_protocol::{
    Ending, Error,
    freecell::{Controller, Options, Rules},
};
use cardroom_solver::{Budget, freecell::Solver};

use super::board::{Count, Fit, read_board, write_board};
use crate::{
    cli::{Answer, CommandGame, Flag, SolveArgs, TableArgs, note, refuse_start},
    files::Text,
    play::{Start, Variant, wording::count},
};

/// The table that the flags ask for, which nothing has judged yet.
fn asked_for(standard: Table, TableArgs { size, .. }: &TableArgs) -> (Options, MoveRule) {
    let cascades = size.cascades.unwrap_or(standard.cascades() as i64);
    let opens = size.opens.unwrap_or(standard.opens() as i64);
    (
        Options::new(cascades, opens),
        if size.single_card { MoveRule::SingleCard } else { MoveRule::Runs },
    )
}

impl CommandGame for FreeCell {
    const HOW_TO_MOVE: &str = "Type a move as pile, card index, pile, as in C1 7 O1, or q to quit.";

    type Solver = Solver;

    fn flags(_: Variant<Self>) -> &'static [Flag] {
        &[Flag::Board, Flag::Cascades, Flag::Opens, Flag::SingleCard, Flag::Short]
    }

    fn table_from(variant: Variant<Self>, args: &TableArgs) -> anyhow::Result<Table> {
        let (Options { cascades, opens, .. }, rule) = asked_for(variant.standard, args);
        Ok(Table::new(cascades, opens, rule)?)
    }

    fn board_from(table: Table, args: &TableArgs) -> anyhow::Result<Option<Self>> {
        let Some(path) = &args.board else { return Ok(None) };
        let [cascades, opens] = [args.size.cascades, args.size.opens]
            .map(|flag| flag.map_or(Count::Usual, |_| Count::Stated));
        let game = read_board(&Text::read(path)?, Fit { table, cascades, opens })?;
        let (read, usual) = (game.table().cascades(), table.cascades());
        if read < usual {
            note(format_args!(
                "{read} cascades; if empty ones are left out, add --cascades {usual}"
            ));
        } else if read > usual {
            note(format_args!("{read} cascades, where the usual table has {usual}"));
        }
        if game.table().opens() != table.opens() {
            note(format_args!(
                "{}, where the usual table has {}",
                count(game.table().opens(), "open"),
                table.opens()
            ));
        }
        Ok(Some(game))
    }

    fn write_deal(table: Table, number: DealNumber) -> Vec<String> {
        write_board(&Start::numbered(table, number).position)
    }

    fn play_game(
        deck: Deck,
        table: &TableArgs,
        input: impl BufRead,
        output: impl Write,
    ) -> Result<Ending, Error> {
        let (options, rule) = asked_for(Table::STANDARD, table);
        let deck: Vec<_> = deck.cards().collect();
        Controller::new(input, output).play_game(&deck, &mut Rules::new(rule), options)
    }

    fn resume(self, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        match Rules::at(self) {
            Ok(mut rules) => Controller::new(input, output).resume(&mut rules),
            Err(reason) => refuse_start(reason, output),
        }
    }

    fn batch(table: Table, args: &SolveArgs) -> u64 {
        if !args.short && table.opens() >= 4 { 128 } else { 1 }
    }

    fn answer(
        self,
        solver: &mut Solver,
        args: &SolveArgs,
        budget: &Budget,
    ) -> anyhow::Result<Answer> {
        let verdict = if args.short {
            solver.solve_short(&self, budget)
        } else {
            solver.solve(&self, budget)
        };
        Answer::of_verdict(self, verdict?)
    }
}
