//! The flags that only some games take. Those of the table follow from each game's options.

use std::{
    fmt,
    num::{IntErrorKind, ParseIntError},
    path::PathBuf,
};

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::play::{
    BadValue, Coaching, Games, Kind, Options, TableOption, Values,
    wording::{joined, list},
};

const HEADING: &str = "The table";
const BOARD: &str = "board file";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Board,
    Table(&'static TableOption),
    Short,
    Shortest,
    Why,
    Blind,
    Puzzle,
}

impl Flag {
    const FIXED: [Self; 6] =
        [Self::Board, Self::Short, Self::Shortest, Self::Why, Self::Blind, Self::Puzzle];

    /// Without its dashes.
    const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Table(option) => option.name,
            Self::Short => "short",
            Self::Shortest => "shortest",
            Self::Why => "why",
            Self::Blind => "blind",
            Self::Puzzle => "puzzle",
        }
    }

    pub fn of(arg: &Arg, games: Games) -> Option<Self> {
        let mut all = Self::FIXED.into_iter().chain(options_of(games).map(Self::Table));
        all.find(|flag| arg.get_long() == Some(flag.name()))
    }

    pub fn is_for(self, kind: Kind) -> bool {
        match self {
            Self::Board => kind.has_boards(),
            Self::Table(option) => options_of(&[kind]).any(|it| it.name == option.name),
            Self::Short | Self::Shortest | Self::Why => kind.sample().open_coach().is_some(),
            Self::Blind => matches!(kind.sample().coach(), Some(Coaching::Hidden(_))),
            Self::Puzzle => kind.puzzles.is_some(),
        }
    }

    /// The titles of the games that take it.
    pub fn games(self, games: Games) -> String {
        list(games.iter().filter(|&kind| self.is_for(kind)))
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name())
    }
}

/// The options that some games have flags for. Of those with one name, the first stands for all.
fn options_of(games: &[Kind]) -> impl Iterator<Item = &'static TableOption> + use<> {
    let mut options = Vec::<&TableOption>::new();
    for option in games.iter().flat_map(|kind| kind.options).filter(|it| it.has_flag()) {
        if options.iter().all(|it| it.name != option.name) {
            options.push(option);
        }
    }
    options.into_iter()
}

/// What a call says of the table.
#[derive(Debug)]
pub struct TableArgs {
    pub board: Option<PathBuf>,
    /// Nothing has judged these values yet.
    pub given: Vec<(&'static TableOption, i64)>,
}

impl TableArgs {
    pub fn board_arg() -> Arg {
        Arg::new(BOARD)
            .long(Flag::Board.name())
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .group("start")
            .help("A position, as deal prints one (- is standard input)")
            .help_heading(HEADING)
    }

    pub fn option_args(games: &[Kind]) -> Vec<Arg> {
        options_of(games).map(arg_for).collect()
    }

    /// A command that lacks one of these flags was not given it.
    pub fn of(matches: &ArgMatches, games: Games) -> Self {
        let value_of = |option: &TableOption| matches.try_get_one(option.name).ok().flatten();
        let given = options_of(games).filter_map(|option| Some((option, *value_of(option)?)));
        Self { board: matches.try_get_one(BOARD).ok().flatten().cloned(), given: given.collect() }
    }

    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        let options = self.given.iter().map(|&(option, _)| Flag::Table(option));
        self.board.as_ref().map(|_| Flag::Board).into_iter().chain(options)
    }

    pub fn is_any(&self) -> bool {
        self.flags().next().is_some()
    }

    pub fn states(&self, option: &TableOption) -> bool {
        self.given.iter().any(|(it, _)| it.name == option.name)
    }

    pub fn options(&self, kind: Kind) -> Result<Options, BadValue> {
        self.given.iter().try_fold(kind.standard(), |so_far, &(it, value)| so_far.with(it, value))
    }
}

fn arg_for(option: &'static TableOption) -> Arg {
    let arg = Arg::new(option.name).long(option.name).help_heading(HEADING);
    let usual = option.standard();
    match &option.values {
        Values::Piles { allowed, .. } => arg
            .value_name("N")
            .allow_negative_numbers(true)
            .value_parser(any_whole_number)
            .help(format!("From {} to {} [default: {usual}]", allowed.start(), allowed.end())),
        Values::OneOf { values, help, .. } => arg
            .value_name(joined(*values, "|"))
            .value_parser(move |text: &str| option.check(text.parse().unwrap_or(-1)).map(i64::from))
            .help(format!("{help} [default: {usual}]")),
        Values::Limit { most, help, .. } => arg
            .value_name("N")
            .value_parser(value_parser!(i64).range(1..=i64::from(*most)))
            .help(format!("{help}, up to {most} [default: no limit]")),
        Values::Mode { help, decides, .. } => {
            without_a_value(arg).conflicts_with(decides.name).help(help)
        }
        Values::Switch { .. } => without_a_value(arg).help(option.about),
    }
}

/// A flag that gives 1.
fn without_a_value(arg: Arg) -> Arg {
    arg.action(ArgAction::Set)
        .num_args(0)
        .default_missing_value("1")
        .value_parser(value_parser!(i64))
}

/// A count of any size is a well-formed call. It is for the rules to refuse it.
fn any_whole_number(text: &str) -> Result<i64, ParseIntError> {
    text.parse().or_else(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        _ => Err(error),
    })
}
