//! What the commands need from a game.

use std::io::{BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_protocol::{Dialogue, Ending, Error};
use cardroom_solver::Budget;
use serde_json::Value;

use super::{
    answer::Answer,
    args::{Flag, SolveArgs, TableArgs},
};
use crate::{assist::LineGame, files::Line, play::Variant, tui::ScreenGame};

/// A whole game: every other layer's part, and the command line's own.
pub trait CommandGame: ScreenGame + LineGame {
    /// What `--text` tells someone at a terminal.
    const HOW_TO_MOVE: &str;

    /// What a thread of `solve` keeps from one game to the next.
    type Solver: Default;

    /// Which of the optional flags it takes.
    fn flags(variant: Variant<Self>) -> &'static [Flag];

    fn table_from(variant: Variant<Self>, _args: &TableArgs) -> anyhow::Result<Self::Table> {
        Ok(variant.standard)
    }

    /// The position in the board file, if one is named.
    fn board_from(_table: Self::Table, _args: &TableArgs) -> anyhow::Result<Option<Self>> {
        Ok(None)
    }

    /// Whether lines that were given as a deck are plainly a position on this table.
    fn is_a_board(_table: Self::Table, _lines: &[Line]) -> bool {
        false
    }

    /// The lines that `deal` prints.
    fn write_deal(table: Self::Table, number: DealNumber) -> Vec<String>;

    /// What `puzzles --json` says of a puzzle's cards.
    fn puzzle_fields(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Has the protocol's controller deal and play. Its model judges the deck and the table.
    fn play_game(
        variant: Variant<Self>,
        deck: Deck,
        table: &TableArgs,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error>;

    /// Has the protocol's controller play on from this position.
    fn resume(self, dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error>;

    /// How many deals a thread takes at once. Handing them over must cost little beside solving them.
    fn batch(table: Self::Table, args: &SolveArgs) -> u64;

    fn answer(
        self,
        solver: &mut Self::Solver,
        args: &SolveArgs,
        budget: &Budget,
    ) -> anyhow::Result<Answer>;
}
