//! A record's `table` and `board` lines, and lists of moves.

use cardroom_freecell::{FreeCell, Move, MoveRule, Table};

use super::{board, solutions};
use crate::{
    files::{Fields, FileError, Reading, Recordable, Text, Word},
    play::Variant,
};

impl Recordable for FreeCell {
    const READINGS: &[Reading] = solutions::READINGS;

    fn words(text: &Text) -> Result<Vec<Word<'_>>, FileError> {
        solutions::words(text)
    }

    fn read_as(&self, word: &str, reading: Reading) -> anyhow::Result<Move> {
        solutions::read_move(self, word, reading)
    }

    fn write_table(table: Table) -> Option<String> {
        let rule = if table.rule() == MoveRule::Runs { "runs" } else { "single-card" };
        Some(format!("{} cascades, {} opens, {rule}", table.cascades(), table.opens()))
    }

    fn read_table(fields: &Fields, variant: Variant<Self>) -> Result<Table, FileError> {
        let line = fields.one("table")?;
        let fault = || line.error("a table is written as in \"8 cascades, 4 opens, runs\"");
        let [cascades, _, opens, _, rule] = line.words().collect::<Vec<_>>()[..] else {
            return Err(fault());
        };
        let rule = match rule.to_ascii_lowercase().as_str() {
            "runs" => MoveRule::Runs,
            "single-card" => MoveRule::SingleCard,
            _ => return Err(fault()),
        };
        let count = |word: &str| word.parse::<i64>().map_err(|_| fault());
        variant
            .standard
            .resized(count(cascades)?, count(opens)?, rule)
            .map_err(|error| line.error(error))
    }

    fn write_board(&self) -> Vec<String> {
        board::write_board(self)
    }

    fn read_board(fields: &Fields, table: Table) -> Result<Self, FileError> {
        match &fields.all("board").collect::<Vec<_>>()[..] {
            [] => Err(fields.text.error("it has no deal, deck or board line")),
            lines => board::read_cascades(fields.text, lines, table),
        }
    }
}
