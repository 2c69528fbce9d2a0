//! Flags that do not go together, or with the game, where clap cannot tell.

use std::path::{Path, PathBuf};

use super::{
    args::{Flag, GameCommand, ReplayArgs, SizeArgs, SolveArgs, TableArgs},
    list::{Games, Listed, games_taking},
};

pub fn find(game: &dyn Listed, command: &GameCommand, games: Games) -> Option<String> {
    if matches!(command, GameCommand::Puzzles { .. }) && !game.takes(Flag::Puzzle) {
        return Some(format!("only {} have numbered puzzles", games_taking(Flag::Puzzle, games)));
    }
    match given(command).into_iter().find(|&flag| !game.takes(flag)) {
        Some(flag) => Some(format!("--{flag} is for {} only", games_taking(flag, games))),
        None => between_flags(command).map(String::from),
    }
}

fn given(command: &GameCommand) -> Vec<Flag> {
    let of_size = |size: &SizeArgs| {
        vec![
            (Flag::Cascades, size.cascades.is_some()),
            (Flag::Opens, size.opens.is_some()),
            (Flag::SingleCard, size.single_card),
            (Flag::Draw, size.draw.is_some()),
        ]
    };
    let with_table = |table: &TableArgs, others: &[(Flag, bool)]| {
        [&[(Flag::Board, table.board.is_some())], &of_size(&table.size)[..], others].concat()
    };
    let flags = match command {
        GameCommand::Play(_, table) => with_table(table, &[]),
        GameCommand::Puzzles { .. } => Vec::new(),
        GameCommand::Deal { size, .. } => of_size(size),
        GameCommand::Solve(SolveArgs { table, short, shortest, why, blind, .. }) => {
            let own = [
                (Flag::Short, *short),
                (Flag::Shortest, *shortest),
                (Flag::Why, *why),
                (Flag::Blind, *blind),
            ];
            with_table(table, &own)
        }
        GameCommand::Replay(args) => with_table(&args.table, &[]),
        GameCommand::Export { board, .. } => vec![(Flag::Board, *board)],
    };
    let flags = flags.into_iter().chain([(Flag::Puzzle, names_a_puzzle(command))]);
    flags.filter_map(|(flag, is_given)| is_given.then_some(flag)).collect()
}

const fn names_a_puzzle(command: &GameCommand) -> bool {
    match command {
        GameCommand::Play(args, _) => args.puzzle.is_some(),
        GameCommand::Solve(args) => args.puzzle.is_some(),
        GameCommand::Replay(args) => args.puzzle.is_some(),
        _ => false,
    }
}

fn between_flags(command: &GameCommand) -> Option<&'static str> {
    let is_given = |table: &TableArgs| table.board.is_some() || table.size.is_given();
    let draws_one = |table: &TableArgs| table.size.draw == Some(1);
    match command {
        GameCommand::Play(args, table) if args.load.is_some() && is_given(table) => {
            Some("a record has its own table, so --load takes no table flags")
        }
        GameCommand::Play(args, table) if args.shuffle && table.board.is_some() => {
            Some("a board cannot be shuffled")
        }
        GameCommand::Play(args, table)
            if args.daily.is_some() && is_given(table) && !draws_one(table) =>
        {
            Some(match table.size.draw {
                Some(_) => "the daily deal is on the standard table, which draws one card",
                None => "the daily deal is on the standard table",
            })
        }
        GameCommand::Play(_, table)
        | GameCommand::Solve(SolveArgs { table, .. })
        | GameCommand::Replay(ReplayArgs { table, .. })
            if names_a_puzzle(command) && is_given(table) =>
        {
            Some("a puzzle has its own table, so --puzzle takes no table flags")
        }
        GameCommand::Replay(args) if reads_stdin_twice(args) => {
            Some("the cards and the moves cannot both come from standard input")
        }
        _ => None,
    }
}

fn reads_stdin_twice(ReplayArgs { moves, deck, table, .. }: &ReplayArgs) -> bool {
    let is_stdin = |path: &Option<PathBuf>| path.as_deref() == Some(Path::new("-"));
    (is_stdin(deck) || is_stdin(&table.board)) && (moves.is_none() || is_stdin(moves))
}
