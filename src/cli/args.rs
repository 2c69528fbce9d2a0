//! The command line, as plain values.

use std::{
    num::{IntErrorKind, ParseIntError},
    path::PathBuf,
};

use cardroom_cards::DealNumber;
use cardroom_freecell::{MoveRule, Table, TableError};
use clap::{Args, Parser, Subcommand};

use crate::{
    play::Kind,
    settings::{ColorWhen, Mode, Settings, ThemeName},
};

/// FreeCell and Idiot's Delight for the terminal. With no command, it opens the menu.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub show: ShowArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play FreeCell: the unfinished game, unless one is named
    Freecell {
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        table: TableArgs,
    },
    /// Play Idiot's Delight: the unfinished game, unless one is named
    #[command(visible_alias = "idiots-delight")]
    Delight {
        #[command(flatten)]
        game: GameArgs,
    },
    /// Print the game played last as a record, which --load opens
    Export {
        game: Kind,
        /// Print the FreeCell position instead, in fc-solve's format
        #[arg(long)]
        board: bool,
    },
    /// Print the statistics
    Stats {
        /// As one line of JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Which game")]
pub struct GameArgs {
    /// A numbered deal, from 1 to 8589934591
    #[arg(long, value_name = "N", group = "start")]
    pub deal: Option<DealNumber>,
    /// These cards in this order (- is standard input)
    #[arg(long, value_name = "FILE", group = "start")]
    pub deck: Option<PathBuf>,
    /// Shuffle the deck first
    #[arg(long, conflicts_with_all = ["deal", "load"])]
    pub shuffle: bool,
    /// A game record, as export prints it
    #[arg(long, value_name = "FILE", group = "start")]
    pub load: Option<PathBuf>,
    #[command(flatten)]
    pub show: ShowArgs,
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "The FreeCell table")]
pub struct TableArgs {
    /// A position in fc-solve's format (- is standard input)
    #[arg(long, value_name = "FILE", group = "start", conflicts_with = "shuffle")]
    pub board: Option<PathBuf>,
    /// From 4 to 1000 [default: 8]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = any_whole_number)]
    pub cascades: Option<i64>,
    /// From 0 to 1000 [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = any_whole_number)]
    opens: Option<i64>,
    /// Move one card at a time only
    #[arg(long)]
    single_card: bool,
}

/// A count of any size is a well-formed call. It is for the rules to refuse it.
fn any_whole_number(text: &str) -> Result<i64, ParseIntError> {
    text.parse().or_else(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        _ => Err(error),
    })
}

impl TableArgs {
    pub const fn is_given(&self) -> bool {
        self.cascades.is_some() || self.opens.is_some() || self.single_card
    }

    pub fn table(&self) -> Result<Table, TableError> {
        let cascades = self.cascades.unwrap_or(Table::STANDARD.cascades() as i64);
        let opens = self.opens.unwrap_or(Table::STANDARD.opens() as i64);
        Table::new(
            cascades,
            opens,
            if self.single_card { MoveRule::SingleCard } else { MoveRule::Runs },
        )
    }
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
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// The colours of the table and cards
    #[arg(long, value_name = "NAME")]
    theme: Option<ThemeName>,
    /// When to use colour
    #[arg(long, value_name = "WHEN")]
    color: Option<ColorWhen>,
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
        settings.color = self.color.unwrap_or(settings.color);
    }
}
