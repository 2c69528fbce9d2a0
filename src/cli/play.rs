//! `cardroom`, `cardroom freecell` and `cardroom delight`: choosing the game and the mode.

use std::{
    io::{self, IsTerminal},
    time::Instant,
};

use anyhow::Context;
use cardroom_cards::{DealNumber, Deck};
use clap::{CommandFactory, error::ErrorKind};

use super::{
    args::{Cli, GameArgs, ShowArgs},
    text::{self, Protocol},
};
use crate::{
    files::{Text, read_deck},
    play::{Patience, Session, Start},
    settings::Settings,
    store::{ConfigFile, Folders},
    tui::{self, Abilities, App, TableGame},
};

pub fn menu(show: &ShowArgs) -> anyhow::Result<()> {
    if is_text(show) {
        let advice = "the menu needs a terminal: name a game, as in `cardroom freecell`";
        Cli::command().error(ErrorKind::MissingSubcommand, advice).exit();
    }
    full_screen(app(show))
}

pub fn game<G: TableGame + Protocol>(
    args: &GameArgs,
    table: anyhow::Result<G::Table>,
) -> anyhow::Result<()> {
    let start = table.and_then(|table| start::<G>(args, table));
    if is_text(&args.show) {
        return text::play(start);
    }
    let mut app = app(&args.show);
    app.open(Session::new(start?));
    full_screen(app)
}

fn is_text(show: &ShowArgs) -> bool {
    show.text || !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

fn start<G: Patience>(args: &GameArgs, table: G::Table) -> anyhow::Result<Start<G>> {
    let Some(path) = &args.deck else {
        return Ok(Start::numbered(table, args.deal.unwrap_or_else(DealNumber::random)));
    };
    let text = Text::read(path)?;
    let mut deck: Deck = read_deck(&text)?;
    if args.shuffle {
        deck.shuffle();
    }
    Ok(Start::from_deck(table, deck).map_err(|error| text.error(error))?)
}

fn app(show: &ShowArgs) -> App {
    let config = Folders::find().ok().map(|folders| ConfigFile::new(&folders));
    let loaded = config.as_ref().map_or_else(|| Ok(Settings::default()), ConfigFile::load);
    let mut settings = loaded.clone().unwrap_or_default();
    show.override_settings(&mut settings);
    let mut app = App::new(settings, config, Abilities::detect(), Instant::now());
    if let Err(mistake) = loaded {
        app.warn(format!("Using the default settings. {mistake}"));
    }
    app
}

fn full_screen(app: App) -> anyhow::Result<()> {
    tui::run(app).context("could not use the terminal")
}
