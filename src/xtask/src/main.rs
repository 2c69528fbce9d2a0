//! The tools that make cardroom's puzzles and its solvers' weights: `cargo xtask --help`.

mod puzzles;
mod thumb;
mod train;
mod tune;

use std::path::{Path, PathBuf};

use cardroom_aces_up::AcesUp;
use cardroom_delight::IdiotsDelight;
use cardroom_solver::{Trainer, freecell::tuning::Search, spider};
use clap::{Parser, ValueEnum};

/// Makes cardroom's puzzles and its solvers' weights. Each tool is seeded, so a run can be repeated.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Tool {
    /// Prints a collection of puzzles, as assets/puzzles has them
    Puzzles {
        set: PuzzleSet,
        /// Choose among this many, for a quicker run
        #[arg(long, value_name = "N")]
        candidates: Option<usize>,
    },
    /// Prints what each rule of thumb in a game's lessons is worth to a simple player
    Rules {
        game: TaughtGame,
        /// Play this many, for a quicker run
        #[arg(long, value_name = "N")]
        deals: Option<u64>,
    },
    /// Prints a column for the FreeCell solver's weights.rs
    Tune {
        column: Column,
        /// Evolve this many, for a quicker run
        #[arg(long, value_name = "N")]
        generations: Option<usize>,
    },
    /// Writes the weights.bin of the player who cannot see the hidden cards
    Train {
        game: BlindGame,
        /// Play this many, for a quicker run
        #[arg(long, value_name = "N", requires = "output")]
        batches: Option<usize>,
        /// Write here, and leave the solver's own file alone
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum PuzzleSet {
    /// FreeCell's endings
    Freecell,
    /// FreeCell's middle games, which are numbered on from those
    Middle,
    Delight,
    Klondike,
}

#[derive(Clone, Copy, ValueEnum)]
enum TaughtGame {
    Klondike,
    Spider,
}

#[derive(Clone, Copy, ValueEnum)]
enum Column {
    Quick,
    Second,
    Cramped,
    Short,
}

impl From<Column> for Search {
    fn from(column: Column) -> Self {
        match column {
            Column::Quick => Self::Quick,
            Column::Second => Self::Second,
            Column::Cramped => Self::Cramped,
            Column::Short => Self::Short,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum BlindGame {
    Delight,
    AcesUp,
    Spider,
}

fn in_the_solver(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/solver/src").join(file)
}

fn main() -> anyhow::Result<()> {
    match Tool::parse() {
        Tool::Puzzles { set, candidates } => match set {
            PuzzleSet::Freecell => puzzles::make(&puzzles::ENDINGS, candidates),
            PuzzleSet::Middle => puzzles::middle::make(candidates),
            PuzzleSet::Delight => puzzles::make(&puzzles::SHORT_DECKS, candidates),
            PuzzleSet::Klondike => puzzles::make(&puzzles::OPEN_TABLES, candidates),
        },
        Tool::Rules { game, deals } => match game {
            TaughtGame::Klondike => thumb::measure(&thumb::KLONDIKE_PLAYER, deals),
            TaughtGame::Spider => thumb::measure(&thumb::SPIDER_PLAYER, deals),
        },
        Tool::Tune { column, generations } => tune::tune(column.into(), generations),
        Tool::Train { game: BlindGame::Delight, batches, output } => {
            let output = output.unwrap_or_else(|| in_the_solver("delight/blind/weights.bin"));
            train::train::<Trainer<IdiotsDelight>>(batches.unwrap_or(2_000), &output)?;
        }
        Tool::Train { game: BlindGame::AcesUp, batches, output } => {
            let output = output.unwrap_or_else(|| in_the_solver("aces_up/weights.bin"));
            train::train::<Trainer<AcesUp>>(batches.unwrap_or(1_200), &output)?;
        }
        Tool::Train { game: BlindGame::Spider, batches, output } => {
            let output = output.unwrap_or_else(|| in_the_solver("spider/blind/weights.bin"));
            train::train::<spider::Trainer>(batches.unwrap_or(1_200), &output)?;
        }
    }
    Ok(())
}
