//! The program is killed in the middle of a game, on every table. `SEEDS` makes a run longer.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader, Write},
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;

use crate::{home::Home, seeds::seeds};

const TABLES: [&str; 17] = [
    "klondike",
    "klondike --draw 3",
    "klondike --vegas",
    "klondike --vegas --draw 3",
    "klondike --passes 2",
    "klondike --passes 3 --draw 3",
    "spider",
    "spider --suits 2",
    "spider --suits 4",
    "freecell",
    "pyramid",
    "tripeaks",
    "delight",
    "bakers",
    "eight-off",
    "seahaven",
    "aces-up",
];

fn json(home: &Home, args: &str) -> Value {
    serde_json::from_str(&home.run(&format!("{args} --json"), "").out).unwrap()
}

fn game_of(table: &str) -> &str {
    table.split(' ').next().unwrap()
}

/// The first deal from this one on that is easily won, and its moves.
fn a_win(home: &Home, table: &str, first: u64) -> (u64, Vec<String>) {
    let win = (first..).find_map(|deal| {
        let solved = json(home, &format!("solve {table} --deal {deal} --limit 200000"));
        Some((deal, solved["moves"].as_str()?.split(' ').map(String::from).collect()))
    });
    win.unwrap()
}

/// Types every move, and kills the program once it has made so many. By then it has run on.
fn kill_after(home: &Home, args: &str, moves: &[String], made: usize) {
    let mut child = home.command(args).spawn().unwrap();
    let (first, rest) = moves.split_at(made);
    let input = format!("{}\ntime\n{}\n", first.join("\n"), rest.join("\n"));
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().starts_with("Time ")));
    child.kill().unwrap();
    child.wait().unwrap();
}

fn moves_saved(home: &Home, game: &str) -> Vec<String> {
    let record = home.run(&format!("export {game}"), "");
    assert_eq!((record.status, &*record.err), (0, ""));
    let lines = record.out.lines().filter_map(|line| line.strip_prefix("moves: "));
    lines.flat_map(|line| line.split(' ')).map(String::from).collect()
}

fn kill_and_carry_on(table: &str, seed: u64) {
    let (home, game) = (Home::new(), game_of(table));
    let random = &mut StdRng::seed_from_u64(seed);
    let (deal, win) = a_win(&home, table, random.random_range(1..1000));
    let call = format!("{table} --assist --no-autoplay");
    let made = random.random_range(1..win.len());
    kill_after(&home, &format!("{call} --deal {deal}"), &win, made);
    let saved = moves_saved(&home, game);
    assert!(saved.len() >= made && win.starts_with(&saved), "{saved:?}");
    if saved != win {
        let ending = home.run(&call, win[saved.len()..].join("\n"));
        assert!(ending.out.contains("Won without help.") && ending.err.is_empty(), "{ending:?}");
    }
    let stats = &json(&home, "stats")[game];
    let total = |name: &str| Some(stats[name].as_u64()? + stats["other"][name].as_u64()?);
    assert_eq!([total("played"), total("won")], [Some(1); 2]);
}

#[test]
fn a_killed_game_keeps_every_move_that_was_told_and_is_won_once_without_help() {
    let home = Home::new();
    let stats = json(&home, "stats");
    let games = BTreeSet::from_iter(stats.as_object().unwrap().keys().map(String::as_str));
    assert_eq!(BTreeSet::from(TABLES.map(game_of)), games);
    for table in TABLES {
        for seed in seeds(1) {
            println!("{table}, seed {seed}");
            kill_and_carry_on(table, seed);
        }
    }
}
