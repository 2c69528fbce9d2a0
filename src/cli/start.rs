//! Turns the flags that name a game into its first position.

use std::path::Path;

use cardroom_cards::DealNumber;
use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;

use super::args::TableArgs;
use crate::{
    coach::Dealer,
    files::{Cascades, Recordable, Text, read_board, read_deck},
    play::Start,
};

/// What the command line can say about a game's table.
pub trait FromArgs: Recordable {
    fn table_from(args: &TableArgs) -> anyhow::Result<Self::Table>;

    /// The position in the board file, if one is named.
    fn board_from(args: &TableArgs) -> anyhow::Result<Option<Self>>;
}

impl FromArgs for FreeCell {
    fn table_from(args: &TableArgs) -> anyhow::Result<Self::Table> {
        Ok(args.size.table()?)
    }

    fn board_from(args: &TableArgs) -> anyhow::Result<Option<Self>> {
        let Some(path) = &args.board else { return Ok(None) };
        let cascades =
            if args.size.cascades.is_some() { Cascades::AsOnTable } else { Cascades::AsWritten };
        Ok(Some(read_board(&Text::read(path)?, args.size.table()?, cascades)?))
    }
}

impl FromArgs for IdiotsDelight {
    fn table_from(_: &TableArgs) -> anyhow::Result<()> {
        Ok(())
    }

    fn board_from(_: &TableArgs) -> anyhow::Result<Option<Self>> {
        Ok(None)
    }
}

/// The flags that give the cards. clap lets at most one of deal, deck and board through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cards<'a> {
    pub deal: Option<DealNumber>,
    pub deck: Option<&'a Path>,
    pub shuffle: bool,
}

impl Cards<'_> {
    /// The start that is named, if one is.
    pub fn start<G: FromArgs>(self, table_args: &TableArgs) -> anyhow::Result<Option<Start<G>>> {
        let table = G::table_from(table_args)?;
        if let Some(position) = G::board_from(table_args)? {
            return Ok(Some(Start::from_board(position)));
        }
        let Some(path) = self.deck else {
            let numbered = self.deal.map(|number| Start::numbered(table, number));
            return Ok(numbered.or_else(|| self.shuffle.then(|| Dealer::random().any(table))));
        };
        let text = Text::read(path)?;
        let mut deck = read_deck(&text)?;
        if self.shuffle {
            deck.shuffle();
        }
        Ok(Some(Start::from_deck(table, deck).map_err(|error| text.error(error))?))
    }
}
