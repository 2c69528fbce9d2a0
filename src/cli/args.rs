//! The command line, as plain values.

use std::{num::NonZero, path::PathBuf, str::FromStr};

use anyhow::ensure;
use cardroom_cards::DealNumber;
use clap::{ArgGroup, Args, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::{
    active::{PuzzleRequest, Request, today},
    play::{Difficulty, NoSuchDay, Pick, PuzzleNumber, read_day},
    settings::{ColorWhen, Graphics, Mode, Settings, ThemeName},
};

/// A command about one game. Each that has a name takes the game as its first argument.
#[derive(Debug, Subcommand)]
pub enum GameCommand {
    /// The game's own command.
    #[command(skip)]
    Play(GameArgs),
    /// List the puzzles, with their ratings and themes
    Puzzles {
        /// A line of JSON for each, with its cards
        #[arg(long)]
        json: bool,
    },
    /// Print a deal: a board as fc-solve and PySolFC write one, or a deck in dealing order
    Deal {
        /// From 1 to 8589934591
        #[arg(value_name = "N", allow_negative_numbers = true)]
        number: DealNumber,
    },
    /// Solve a deal, a range of deals or a file
    Solve(SolveArgs),
    /// Check a list of moves
    Replay(ReplayArgs),
    /// Print the game played last as a record, which --load opens
    Export {
        /// Print the position instead, as a board
        #[arg(long)]
        board: bool,
        /// Print a few lines to share instead: the deal, the result and any help, but no moves
        #[arg(long, conflicts_with = "board")]
        summary: bool,
    },
}

/// A command about no game in particular.
#[derive(Debug, Subcommand)]
pub enum General {
    /// Print the statistics
    Stats {
        /// As one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a script that completes commands and flags in a shell
    Completions { shell: Shell },
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Which game")]
pub struct GameArgs {
    /// A numbered deal, from 1 to 8589934591
    #[arg(long, value_name = "N", group = "start", allow_negative_numbers = true)]
    pub deal: Option<DealNumber>,
    /// These cards in this order (- is standard input)
    #[arg(long, value_name = "FILE", group = "start")]
    pub deck: Option<PathBuf>,
    /// Shuffle the deck first
    #[arg(long, conflicts_with_all = ["deal", "load", "winnable", "difficulty", "daily", "next", "puzzle"])]
    pub shuffle: bool,
    /// A game record, as export prints it
    #[arg(long, value_name = "FILE", group = "start")]
    pub load: Option<PathBuf>,
    /// A random deal that the solver has won
    #[arg(long, group = "start")]
    winnable: bool,
    /// A winnable deal that is this hard
    #[arg(long, value_name = "LEVEL", group = "start", ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// The winnable deal of today or an earlier day, the same for everyone
    #[arg(long, value_name = "DATE", group = "start", require_equals = true, value_parser = day_so_far)]
    pub daily: Option<Option<Date>>,
    /// The first deal not yet won, from the last one chosen by number or by --next
    #[arg(long, group = "start")]
    next: bool,
    /// A puzzle near your rating, the one with this number, today's, or the next of your streak
    #[arg(long, value_name = "N|daily|streak", group = "start", allow_negative_numbers = true)]
    #[arg(value_parser = which_puzzle)]
    pub puzzle: Option<Option<PuzzleRequest>>,
    #[command(flatten)]
    pub show: ShowArgs,
}

impl GameArgs {
    /// The numbered deal or the puzzle that is asked for, if one is.
    pub fn request(&self) -> Option<Request> {
        let daily = self.daily.map(|day| Pick::Daily(day.unwrap_or_else(|| today().date)));
        let pick =
            daily.or(self.difficulty.map(Pick::Rated)).or(self.winnable.then_some(Pick::Winnable));
        let puzzle = self.puzzle.map(|it| it.unwrap_or(PuzzleRequest::Resume));
        pick.map(Request::Pick)
            .or(puzzle.map(Request::Puzzle))
            .or(self.deal.map(Request::Number))
            .or(self.next.then_some(Request::Next))
    }
}

fn which_puzzle(text: &str) -> Result<PuzzleRequest, String> {
    match &*text.to_lowercase() {
        "daily" => Ok(PuzzleRequest::Daily),
        "streak" => Ok(PuzzleRequest::Streak),
        number => number
            .parse()
            .map(PuzzleRequest::FromTheStart)
            .map_err(|why| format!("{why}, or the word daily or streak")),
    }
}

fn day_so_far(text: &str) -> Result<Date, NoSuchDay> {
    read_day(text, today().date)
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("start").required(true))]
pub struct SolveArgs {
    /// A numbered deal, or all from A to B
    #[arg(long, value_name = "N|A..B", allow_hyphen_values = true, group = "start")]
    pub deal: Option<DealRange>,
    /// These cards in this order (- is standard input)
    #[arg(long, value_name = "FILE", group = "start")]
    pub deck: Option<PathBuf>,
    /// A numbered puzzle
    #[arg(long, value_name = "N", group = "start", allow_negative_numbers = true)]
    pub puzzle: Option<PuzzleNumber>,
    /// A line of JSON for each game
    #[arg(long)]
    pub json: bool,
    /// Threads, up to one a core. They do not change the output [default: all cores]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// The budget for each game, in steps of search
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
    /// Spend longer to find a short solution
    #[arg(long)]
    pub short: bool,
    /// Try to prove the fewest moves, in a few seconds a game
    #[arg(long, conflicts_with = "short")]
    pub shortest: bool,
    /// If a game cannot be won, name the cards that can never be uncovered
    #[arg(long)]
    pub why: bool,
    /// Play without seeing the hidden cards
    #[arg(long)]
    pub blind: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct DealRange {
    pub first: DealNumber,
    pub last: DealNumber,
}

impl FromStr for DealRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let range = Self { first: first.parse()?, last: last.parse()? };
        ensure!(range.first <= range.last, "a range runs from the lower number to the higher");
        Ok(range)
    }
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("start").required(true))]
pub struct ReplayArgs {
    /// A file of moves [default: standard input]
    pub moves: Option<PathBuf>,
    /// A numbered deal
    #[arg(long, value_name = "N", group = "start", allow_negative_numbers = true)]
    pub deal: Option<DealNumber>,
    /// These cards in this order
    #[arg(long, value_name = "FILE", group = "start")]
    pub deck: Option<PathBuf>,
    /// A numbered puzzle
    #[arg(long, value_name = "N", group = "start", allow_negative_numbers = true)]
    pub puzzle: Option<PuzzleNumber>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "How it is shown")]
pub struct ShowArgs {
    /// The plain-text protocol; the default when input or output is redirected
    #[arg(long, group = "mode")]
    pub text: bool,
    /// Lines of text with undo, help and saves; the default when TERM is dumb
    #[arg(long, group = "mode")]
    assist: bool,
    /// --assist for a screen reader: cards in words, and only what changed
    #[arg(long, group = "mode")]
    speak: bool,
    /// No card moves by itself
    #[arg(long)]
    no_autoplay: bool,
    /// Cards jump to their places
    #[arg(long)]
    no_animation: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    no_mouse: bool,
    /// ASCII characters only, with letters for the suits
    #[arg(long)]
    pub ascii: bool,
    /// The colours of the table and cards
    #[arg(long, value_name = "NAME", ignore_case = true)]
    theme: Option<ThemeName>,
    /// When to use colour
    #[arg(long, value_name = "WHEN", ignore_case = true)]
    color: Option<ColorWhen>,
    /// Cards as pictures: where the terminal can show them, by one protocol, or never
    #[arg(long, value_name = "HOW", ignore_case = true)]
    graphics: Option<Graphics>,
}

impl ShowArgs {
    pub fn mode(&self) -> Option<Mode> {
        self.assist.then_some(Mode::Assist).or(self.speak.then_some(Mode::Speak))
    }

    pub fn override_settings(&self, settings: &mut Settings) {
        settings.mode = self.mode().unwrap_or(settings.mode);
        settings.autoplay &= !self.no_autoplay;
        settings.animation &= !self.no_animation;
        settings.mouse &= !self.no_mouse;
        settings.ascii |= self.ascii;
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.graphics = self.graphics.unwrap_or(settings.graphics);
        settings.color = self.color.unwrap_or(settings.color);
    }
}
