//! Flags that do not go together, or with the game, where clap cannot tell.

use std::path::{Path, PathBuf};

use super::{
    args::{GameCommand, ReplayArgs, SolveArgs},
    call::GameCall,
    flags::{Flag, TableArgs},
};
use crate::play::Games;

pub fn find(call: &GameCall, games: Games) -> Option<String> {
    if matches!(call.command, GameCommand::Puzzles { .. }) && !Flag::Puzzle.is_for(call.kind) {
        return Some(format!("only {} have numbered puzzles", Flag::Puzzle.games(games)));
    }
    let mut given = call.table.flags().chain(own_flags(&call.command));
    match given.find(|flag| !flag.is_for(call.kind)) {
        Some(flag) => Some(format!("{flag} is for {} only", flag.games(games))),
        None => between_flags(call),
    }
}

fn own_flags(command: &GameCommand) -> impl Iterator<Item = Flag> {
    let flags = match *command {
        GameCommand::Solve(SolveArgs { short, shortest, why, blind, .. }) => vec![
            (Flag::Short, short),
            (Flag::Shortest, shortest),
            (Flag::Why, why),
            (Flag::Blind, blind),
        ],
        GameCommand::Export { board, .. } => vec![(Flag::Board, board)],
        _ => Vec::new(),
    };
    let flags = flags.into_iter().chain([(Flag::Puzzle, names_a_puzzle(command))]);
    flags.filter_map(|(flag, is_given)| is_given.then_some(flag))
}

const fn names_a_puzzle(command: &GameCommand) -> bool {
    match command {
        GameCommand::Play(args) => args.puzzle.is_some(),
        GameCommand::Solve(args) => args.puzzle.is_some(),
        GameCommand::Replay(args) => args.puzzle.is_some(),
        _ => false,
    }
}

fn between_flags(GameCall { command, table, .. }: &GameCall) -> Option<String> {
    let without_dailies = table.given.iter().find(|(option, _)| !option.has_dailies());
    let conflict = match command {
        GameCommand::Play(args) if args.load.is_some() && table.is_any() => {
            "a record has its own table, so --load takes no table flags"
        }
        GameCommand::Play(args) if args.shuffle && table.board.is_some() => {
            "a board cannot be shuffled"
        }
        GameCommand::Play(args) if args.daily.is_some() && without_dailies.is_some() => {
            &format!("there is no daily deal with {}", Flag::Table(without_dailies?.0))
        }
        _ if names_a_puzzle(command) && table.is_any() => {
            "a puzzle has its own table, so --puzzle takes no table flags"
        }
        GameCommand::Replay(args) if reads_stdin_twice(args, table) => {
            "the cards and the moves cannot both come from standard input"
        }
        _ => return None,
    };
    Some(conflict.to_owned())
}

fn reads_stdin_twice(ReplayArgs { moves, deck, .. }: &ReplayArgs, table: &TableArgs) -> bool {
    let is_stdin = |path: &Option<PathBuf>| path.as_deref() == Some(Path::new("-"));
    (is_stdin(deck) || is_stdin(&table.board)) && (moves.is_none() || is_stdin(moves))
}
