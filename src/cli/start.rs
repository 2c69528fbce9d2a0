//! Turns the flags that name a game into its first position.

use std::path::Path;

use anyhow::anyhow;
use cardroom_cards::{DealNumber, Deck};

use super::{
    args::{GameArgs, TableArgs},
    game::CommandGame,
};
use crate::{
    coach::Dealer,
    files::{FileError, Text, game_of_record, read_cards_file, read_deck, read_record},
    play::{PuzzleNumber, Session, Start, Variant},
    tui::{AnyGame, kinds},
};

/// The flags that give the cards. clap lets at most one of deal, puzzle, deck and board through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cards<'a> {
    pub deal: Option<DealNumber>,
    pub puzzle: Option<PuzzleNumber>,
    pub deck: Option<&'a Path>,
    pub shuffle: bool,
}

impl<'a> Cards<'a> {
    pub fn of(args: &'a GameArgs) -> Self {
        Self {
            deal: args.deal,
            puzzle: args.puzzle.flatten(),
            deck: args.deck.as_deref(),
            shuffle: args.shuffle,
        }
    }

    /// The start that is named, if one is.
    pub fn start<G: CommandGame>(
        self,
        variant: Variant<G>,
        table_args: &TableArgs,
    ) -> anyhow::Result<Option<Start<G>>> {
        if let Some(number) = self.puzzle {
            let (_, position) = variant.puzzle(number)?;
            return Ok(Some(Start::from_board(position)));
        }
        let table = G::table_from(variant, table_args)?;
        if let Some(position) = G::board_from(table, table_args)? {
            return Ok(Some(Start::from_board(position)));
        }
        let Some((deck, file)) = self.given_deck::<G>(table)? else {
            let numbered = self.deal.map(|number| Start::numbered(table, number));
            return Ok(numbered.or_else(|| self.shuffle.then(|| Dealer::random().any(table))));
        };
        Ok(Some(Start::from_deck(table, deck).map_err(|error| file.error(error))?))
    }

    /// The deck in the file, if one is named, and that file.
    pub fn given_deck<G: CommandGame>(
        self,
        table: G::Table,
    ) -> Result<Option<(Deck, Text)>, FileError> {
        let Some(path) = self.deck else { return Ok(None) };
        let file = read_cards_file(path)?;
        let mut deck = read_deck(&file, |lines| G::is_a_board(table, lines))?;
        if self.shuffle {
            deck.shuffle();
        }
        Ok(Some((deck, file)))
    }
}

/// A call of a game's own command.
pub struct PlayCall<'a, G: CommandGame> {
    pub variant: Variant<G>,
    pub args: &'a GameArgs,
    pub table: &'a TableArgs,
    pub games: &'a [&'static dyn AnyGame],
}

impl<G: CommandGame> PlayCall<'_, G> {
    /// The game in the file that the flags name, or else any shuffled one.
    pub fn given_game(&self) -> anyhow::Result<Option<Session<G>>> {
        if let Some(path) = &self.args.load {
            return self.load(&Text::read(path)?).map(Some);
        }
        let start = Cards::of(self.args).start(self.variant, self.table)?;
        Ok(start.map(|start| Session::new(self.variant, start)))
    }

    fn load(&self, text: &Text) -> anyhow::Result<Session<G>> {
        read_record(text, self.variant).map_err(|error| {
            match game_of_record(text, &kinds(self.games)) {
                Some((kind, line)) if kind != self.variant.kind => {
                    let advice = format!("open it with `cardroom {}`", kind.word);
                    anyhow!(line.error(format_args!("this is a game of {kind}: {advice}")))
                }
                _ => anyhow!("{error}"),
            }
        })
    }
}
