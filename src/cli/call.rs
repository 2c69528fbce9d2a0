//! The command line as a whole: a command for each game of the list, and then the others.

use cardroom_cards::Escaped;
use clap::{
    Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use clap_complete::Shell;

use super::{
    args::{Flag, GameArgs, GameCommand, General, ShowArgs, TableArgs},
    examples,
    list::{Games, Listed, games_taking},
};
use crate::play::Pick;

const GAME: &str = "GAME";

/// What the arguments ask for.
pub enum Call {
    Menu(ShowArgs),
    OnGame(&'static dyn Listed, Box<GameCommand>),
    General(General),
}

impl Call {
    pub fn wants_ascii(&self) -> bool {
        match self {
            Self::Menu(show) => show.ascii,
            Self::OnGame(_, command) => {
                matches!(&**command, GameCommand::Play(args, _) if args.show.ascii)
            }
            Self::General(_) => false,
        }
    }

    pub fn of(matches: &ArgMatches, games: Games) -> Result<Self, clap::Error> {
        let Some((name, its)) = matches.subcommand() else {
            return ShowArgs::from_arg_matches(matches).map(Self::Menu);
        };
        if let Some(game) = named(name, games) {
            let table = has_table(game).then(|| TableArgs::from_arg_matches(its)).transpose()?;
            let command =
                GameCommand::Play(GameArgs::from_arg_matches(its)?, table.unwrap_or_default());
            return Ok(Self::OnGame(game, Box::new(command)));
        }
        match its.try_get_one(GAME) {
            Ok(Some(&game)) => {
                Ok(Self::OnGame(game, Box::new(GameCommand::from_arg_matches(matches)?)))
            }
            _ => General::from_arg_matches(matches).map(Self::General),
        }
    }
}

/// clap echoes a wrong argument as it is, so its complaint is about a harmless copy.
pub fn matches(games: Games) -> ArgMatches {
    command(games).try_get_matches().unwrap_or_else(|error| {
        let escaped = std::env::args_os().map(|arg| Escaped(&arg.to_string_lossy()).to_string());
        command(games).try_get_matches_from(escaped).err().unwrap_or(error).exit()
    })
}

fn named(name: &str, games: Games) -> Option<&'static dyn Listed> {
    games.iter().copied().find(|game| game.kind().names().any(|it| it == name))
}

fn has_table(game: &dyn Listed) -> bool {
    Flag::OF_THE_TABLE.into_iter().any(|flag| game.takes(flag))
}

pub fn command(games: Games) -> Command {
    let about_a_game =
        GameCommand::augment_subcommands(Command::new("")).mut_subcommands(|command| {
            let own: Vec<_> = command.get_positionals().map(|arg| arg.get_id().clone()).collect();
            // Touching an argument moves it to the end, and so behind the game.
            let command =
                own.iter().fold(command.arg(which_game(games)), |it, id| it.mut_arg(id, |arg| arg));
            command.mut_args(|arg| with_its_games(arg, games))
        });
    let others = General::augment_subcommands(about_a_game).mut_subcommands(|other| {
        let examples = examples::of(other.get_name());
        other.after_help(examples)
    });
    let playing = games.iter().map(|&game| to_play(game));
    let all = playing.chain(others.get_subcommands().cloned());
    ShowArgs::augment_args(Command::new("cardroom"))
        .about(concat!(env!("CARGO_PKG_DESCRIPTION"), "; with no command, the menu"))
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .after_help(examples::tour(games))
        .subcommands(all.enumerate().map(|(place, command)| command.display_order(place)))
}

pub fn completions(shell: Shell, games: Games) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(games), "cardroom", &mut script);
    script
}

fn to_play(game: &dyn Listed) -> Command {
    let kind = game.kind();
    let mut command = GameArgs::augment_args(Command::new(kind.word));
    if has_table(game) {
        command = TableArgs::augment_args(command);
    }
    command
        .about(format!("Play {kind}: the unfinished game, unless one is named"))
        .visible_aliases(kind.aliases.iter().copied())
        .after_help(examples::listed(kind.examples.lines()))
        .mut_args(|arg| match Flag::of(&arg) {
            Some(flag) if !game.takes(flag) => arg.help(format!("Not for {kind}")),
            None if arg.get_id() == "difficulty" => {
                let levels = Pick::RATED.map(|pick| format!("{pick}: {}", game.promise(pick)));
                arg.help(levels.join("\n"))
            }
            _ => arg,
        })
}

fn which_game(games: Games) -> Arg {
    let words = games.iter().map(|game| game.kind());
    let words = words.map(|it| PossibleValue::new(it.word).aliases(it.aliases.iter().copied()));
    let parser = PossibleValuesParser::new(words)
        .map(move |name| named(&name, games).expect("it is one of the possible values"));
    Arg::new(GAME).required(true).help("Which game").help_heading(None).value_parser(parser)
}

/// Says which games a flag is for, unless that is all of them.
fn with_its_games(arg: Arg, games: Games) -> Arg {
    match Flag::of(&arg).zip(arg.get_help()) {
        Some((flag, help)) if !games.iter().all(|game| game.takes(flag)) => {
            let help = format!("{help} ({} only)", games_taking(flag, games));
            arg.help(help)
        }
        _ => arg,
    }
}
