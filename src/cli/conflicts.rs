//! Flags that do not go together, or with the game, where clap cannot tell.

use std::path::{Path, PathBuf};

use clap::Arg;

use super::{
    Games,
    args::{Errand, SizeArgs, TableArgs},
    game::Listed,
};
use crate::play::wording::list;

/// A flag that only some games take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Board,
    Cascades,
    Opens,
    SingleCard,
    Short,
    Shortest,
    Blind,
}

impl Flag {
    pub const OF_THE_TABLE: [Self; 4] =
        [Self::Board, Self::Cascades, Self::Opens, Self::SingleCard];

    const fn long(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Cascades => "cascades",
            Self::Opens => "opens",
            Self::SingleCard => "single-card",

            Self::Short => "short",
            Self::Shortest => "shortest",
            Self::Blind => "blind",
        }
    }

    pub(super) fn of(arg: &Arg) -> Option<Self> {
        let mut all =
            Self::OF_THE_TABLE.into_iter().chain([Self::Short, Self::Shortest, Self::Blind]);
        all.find(|flag| arg.get_long() == Some(flag.long()))
    }

    /// The titles of the games that take it.
    pub(super) fn its_games(self, games: Games) -> String {
        list(games.iter().filter(|game| game.takes(self)).map(|game| game.kind()))
    }
}

pub fn find(game: &dyn Listed, errand: &Errand, games: Games) -> Option<String> {
    match given(errand).into_iter().find(|&flag| !game.takes(flag)) {
        Some(flag) => Some(format!("--{} is for {} only", flag.long(), flag.its_games(games))),
        None => between_flags(errand).map(String::from),
    }
}

fn given(errand: &Errand) -> Vec<Flag> {
    let of_size = |size: &SizeArgs| {
        vec![
            (Flag::Cascades, size.cascades.is_some()),
            (Flag::Opens, size.opens.is_some()),
            (Flag::SingleCard, size.single_card),
        ]
    };
    let with_table = |table: &TableArgs, others: &[(Flag, bool)]| {
        [&[(Flag::Board, table.board.is_some())], &of_size(&table.size)[..], others].concat()
    };
    let flags = match errand {
        Errand::Play(_, table) => with_table(table, &[]),
        Errand::Deal { size, .. } => of_size(size),
        Errand::Solve(args) => with_table(
            &args.table,
            &[
                (Flag::Short, args.short),
                (Flag::Shortest, args.shortest),
                (Flag::Blind, args.blind),
            ],
        ),
        Errand::Replay(args) => with_table(&args.table, &[]),
        Errand::Export { board, .. } => vec![(Flag::Board, *board)],
    };
    flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag)).collect()
}

fn between_flags(errand: &Errand) -> Option<&'static str> {
    let is_given = |table: &TableArgs| table.board.is_some() || table.size.is_given();
    let is_stdin = |path: &Option<PathBuf>| path.as_deref() == Some(Path::new("-"));
    match errand {
        Errand::Play(args, table) if args.load.is_some() && is_given(table) => {
            Some("a record has its own table, so --load takes no table flags")
        }
        Errand::Play(args, table) if args.shuffle && table.board.is_some() => {
            Some("a board cannot be shuffled")
        }
        Errand::Play(args, table) if args.daily.is_some() && is_given(table) => {
            Some("the daily deal is on the standard table")
        }
        Errand::Replay(args)
            if (is_stdin(&args.deck) || is_stdin(&args.table.board))
                && (args.moves.is_none() || is_stdin(&args.moves)) =>
        {
            Some("the cards and the moves cannot both come from standard input")
        }
        _ => None,
    }
}
