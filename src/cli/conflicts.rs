//! Flags that do not go together, where clap cannot tell.

use std::path::{Path, PathBuf};

use super::args::{Command, TableArgs};
use crate::play::Kind;

const FREECELL_ONLY: &str =
    "--board, --cascades, --opens, --single-card and --short are for FreeCell only";

pub fn find(command: &Command) -> Option<&'static str> {
    let is_given = |table: &TableArgs| table.board.is_some() || table.size.is_given();
    let is_stdin = |path: &Option<PathBuf>| path.as_deref() == Some(Path::new("-"));
    match command {
        Command::Freecell { game, table } if game.load.is_some() && is_given(table) => {
            Some("a record has its own table, so --load takes no table flags")
        }
        Command::Freecell { game, table } if game.shuffle && table.board.is_some() => {
            Some("a board cannot be shuffled")
        }
        Command::Freecell { game, table } if game.daily && is_given(table) => {
            Some("the daily deal is on the standard table")
        }
        Command::Delight { game } if game.difficulty.is_some() => {
            Some("--difficulty is for FreeCell only")
        }
        Command::Deal { game: Kind::Delight, size, .. } if size.is_given() => Some(FREECELL_ONLY),
        Command::Export { game: Kind::Delight, board: true } => Some(FREECELL_ONLY),
        Command::Solve(args)
            if args.game == Kind::Delight && (is_given(&args.table) || args.short) =>
        {
            Some(FREECELL_ONLY)
        }
        Command::Solve(args) if args.game == Kind::FreeCell && args.blind => {
            Some("--blind is for Idiot's Delight only")
        }
        Command::Replay(args) if args.game == Kind::Delight && is_given(&args.table) => {
            Some(FREECELL_ONLY)
        }
        Command::Replay(args)
            if (is_stdin(&args.deck) || is_stdin(&args.table.board))
                && (args.moves.is_none() || is_stdin(&args.moves)) =>
        {
            Some("the cards and the moves cannot both come from standard input")
        }
        _ => None,
    }
}
