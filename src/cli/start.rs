//! Turns the flags that name a game into its first position.

use std::path::Path;

use anyhow::anyhow;
use cardroom_cards::DealNumber;

use super::{args::GameArgs, flags::TableArgs, notes::note};
use crate::{
    coach::Dealer,
    files::{Fit, Text, game_of_record, read_board, read_cards_file, read_deck, read_record},
    play::{Games, Kind, PuzzleNumber, Session, Start},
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
            deck: args.deck.as_deref(),
            shuffle: args.shuffle,
            ..Self::default()
        }
    }

    /// The start that is named, if one is.
    pub fn start(self, kind: Kind, table: &TableArgs) -> anyhow::Result<Option<Start>> {
        if let Some(number) = self.puzzle {
            let (_, position) = kind.puzzle(number)?;
            return Ok(Some(Start::from_board(position)));
        }
        let options = table.options(kind)?;
        if let Some(path) = &table.board {
            let fit = Fit::new(options, |option| table.states(option));
            let board = read_board(&read_cards_file(path)?, fit)?;
            for remark in &board.remarks {
                note(remark);
            }
            return Ok(Some(Start::from_board(board.position)));
        }
        if let Some(path) = self.deck {
            let file = read_cards_file(path)?;
            let mut deck = read_deck(&file, options)?;
            if self.shuffle {
                deck.shuffle();
            }
            return Ok(Some(Start::from_deck(options, deck).map_err(|error| file.error(error))?));
        }
        let numbered = self.deal.map(|number| Start::numbered(options, number));
        Ok(numbered.or_else(|| self.shuffle.then(|| Dealer::random().any(options))))
    }
}

/// A call of a game's own command.
pub struct PlayCall<'a> {
    pub kind: Kind,
    pub args: &'a GameArgs,
    pub table: &'a TableArgs,
    pub games: Games,
}

impl PlayCall<'_> {
    /// The game in the file that the flags name, or else any shuffled one.
    pub fn given_game(&self) -> anyhow::Result<Option<Session>> {
        if let Some(path) = &self.args.load {
            return self.load(&Text::read(path)?).map(Some);
        }
        let start = Cards::of(self.args).start(self.kind, self.table)?;
        Ok(start.map(Session::new))
    }

    fn load(&self, text: &Text) -> anyhow::Result<Session> {
        read_record(text, self.kind).map_err(|error| match game_of_record(text, self.games) {
            Some((kind, line)) if kind != self.kind => {
                let advice = format!("open it with `cardroom {}`", kind.word);
                anyhow!(line.error(format_args!("this is a game of {kind}: {advice}")))
            }
            _ => anyhow!("{error}"),
        })
    }
}
