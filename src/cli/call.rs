//! The command line as a whole: a command for each game of the list, and then the others.

use cardroom_cards::Escaped;
use clap::{
    Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use clap_complete::Shell;

use super::{
    args::{GameArgs, GameCommand, General, ShowArgs},
    examples,
    flags::{Flag, TableArgs},
};
use crate::play::{Games, Kind, Pick};

const GAME: &str = "GAME";

/// What the arguments ask for.
pub enum Call {
    Menu(ShowArgs),
    OnGame(Box<GameCall>),
    General(General),
}

pub struct GameCall {
    pub kind: Kind,
    pub command: GameCommand,
    pub table: TableArgs,
}

impl Call {
    pub fn wants_ascii(&self) -> bool {
        match self {
            Self::Menu(show) => show.ascii,
            Self::OnGame(call) => {
                matches!(&call.command, GameCommand::Play(args) if args.show.ascii)
            }
            Self::General(_) => false,
        }
    }

    pub fn of(matches: &ArgMatches, games: Games) -> Result<Self, clap::Error> {
        let Some((name, its)) = matches.subcommand() else {
            return ShowArgs::from_arg_matches(matches).map(Self::Menu);
        };
        let (kind, command) = match (named(name, games), its.try_get_one(GAME)) {
            (Some(kind), _) => (kind, GameCommand::Play(GameArgs::from_arg_matches(its)?)),
            (_, Ok(Some(&kind))) => (kind, GameCommand::from_arg_matches(matches)?),
            _ => return General::from_arg_matches(matches).map(Self::General),
        };
        Ok(Self::OnGame(Box::new(GameCall { kind, command, table: TableArgs::of(its, games) })))
    }
}

/// clap echoes a wrong argument as it is, so its complaint is about a harmless copy.
pub fn matches(games: Games) -> ArgMatches {
    command(games).try_get_matches().unwrap_or_else(|error| {
        let escaped = std::env::args_os().map(|arg| Escaped(&arg.to_string_lossy()).to_string());
        command(games).try_get_matches_from(escaped).err().unwrap_or(error).exit()
    })
}

fn named(name: &str, games: Games) -> Option<Kind> {
    games.iter().copied().find(|kind| kind.names().any(|it| it == name))
}

pub fn command(games: Games) -> Command {
    let about_a_game = GameCommand::augment_subcommands(Command::new(""))
        .mut_subcommands(|command| on_any_game(command, games));
    let others = General::augment_subcommands(about_a_game).mut_subcommands(|other| {
        let examples = examples::of(other.get_name());
        other.after_help(examples)
    });
    let playing = games.iter().map(|kind| to_play(kind, games));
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

/// The other games' flags are there but hidden, so that giving one is told whose it is.
fn to_play(kind: Kind, games: Games) -> Command {
    GameArgs::augment_args(Command::new(kind.word))
        .arg(TableArgs::board_arg())
        .args(TableArgs::option_args(&[&[kind], games].concat()))
        .about(format!("Play {kind}: the unfinished game, unless one is named"))
        .visible_aliases(kind.aliases.iter().copied())
        .after_help(examples::listed(kind.examples.lines()))
        .mut_args(|arg| match Flag::of(&arg, games) {
            Some(flag) => arg.hide(!flag.is_for(kind)),
            None if arg.get_id() == "difficulty" && kind.sample().coach().is_some() => {
                let levels = Pick::RATED.map(|pick| format!("{pick}: {}", kind.promise(pick)));
                arg.help(levels.join("\n"))
            }
            None => arg,
        })
}

/// Gives a command its game, and the table flags that it takes.
fn on_any_game(command: Command, games: Games) -> Command {
    let own: Vec<_> = command.get_positionals().map(|arg| arg.get_id().clone()).collect();
    // Touching an argument moves it to the end, and so behind the game.
    let command =
        own.iter().fold(command.arg(which_game(games)), |it, id| it.mut_arg(id, |arg| arg));
    let command = match command.get_name() {
        "deal" => command.args(TableArgs::option_args(games)),
        "solve" | "replay" => {
            command.arg(TableArgs::board_arg()).args(TableArgs::option_args(games))
        }
        _ => command,
    };
    command.mut_args(|arg| with_its_games(arg, games))
}

fn which_game(games: Games) -> Arg {
    let words =
        games.iter().map(|it| PossibleValue::new(it.word).aliases(it.aliases.iter().copied()));
    let parser = PossibleValuesParser::new(words)
        .map(move |name| named(&name, games).expect("it is one of the possible values"));
    Arg::new(GAME).required(true).help("Which game").help_heading(None).value_parser(parser)
}

/// Says which games a flag is for, unless that is all of them.
fn with_its_games(arg: Arg, games: Games) -> Arg {
    match Flag::of(&arg, games).zip(arg.get_help()) {
        Some((flag, help)) if !games.iter().all(|kind| flag.is_for(kind)) => {
            let help = format!("{help} ({} only)", flag.games(games));
            arg.help(help)
        }
        _ => arg,
    }
}
