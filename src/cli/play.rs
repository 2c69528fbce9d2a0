//! `cardroom`, `cardroom freecell` and `cardroom delight`: choosing the game and the mode.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    time::Instant,
};

use anyhow::Context;
use cardroom_solver::Cancel;
use clap::error::ErrorKind;
use jiff::Zoned;

use super::{
    args::{GameArgs, ShowArgs, TableArgs},
    note,
    start::{Cards, FromArgs},
    stdin::with_input,
    text::{self, Protocol},
    wrong_call,
};
use crate::{
    assist::{self, Conversation, LineGame, Style, Voice},
    coach::{Coached, Dealer},
    files::{Text, read_record},
    play::{Session, for_kind},
    settings::{Mode, Settings},
    store::{ConfigFile, Folders, Kept, Store},
    tui::{self, Abilities, App, TableGame},
};

pub fn menu(show: &ShowArgs) -> anyhow::Result<()> {
    if is_text(show) {
        wrong_call(
            ErrorKind::MissingSubcommand,
            "the menu needs a terminal: name a game, as in `cardroom freecell`",
        );
    }
    let room = Room::prepare(show)?;
    if room.settings.mode == Mode::FullScreen {
        let mut app = room.app();
        app.show_menu();
        return full_screen(app);
    }
    with_input(|input| {
        let mut voice = room.voice(input);
        let Some(kind) = assist::ask_which_game(&mut voice)? else { return Ok(()) };
        for_kind!(kind, G => room.converse(room.resume::<G>(None), &mut voice))
    })
}

pub fn game<G: FromArgs + TableGame + LineGame + Protocol>(
    args: &GameArgs,
    table: &TableArgs,
) -> anyhow::Result<()> {
    let named = named_game::<G>(args, table);
    if is_text(&args.show) {
        return text::play(
            named.and_then(|named| Ok(named.unwrap_or(random_game(G::table_from(table)?)))),
        );
    }
    let (named, room) = (named?, Room::prepare(&args.show)?);
    let wanted_table = table.size.is_given().then(|| G::table_from(table)).transpose()?;
    let open =
        || named.map_or_else(|| room.resume(wanted_table), |session| room.store.begin(session));
    if room.settings.mode == Mode::FullScreen {
        let mut app = room.app();
        app.open(open());
        return full_screen(app);
    }
    with_input(|input| room.converse(open(), &mut room.voice(input)))
}

fn is_text(show: &ShowArgs) -> bool {
    let is_redirected = !io::stdin().is_terminal() || !io::stdout().is_terminal();
    show.text || (is_redirected && show.mode().is_none())
}

fn named_game<G: FromArgs + Coached>(
    args: &GameArgs,
    table: &TableArgs,
) -> anyhow::Result<Option<Session<G>>> {
    if let Some(path) = &args.load {
        return Ok(Some(
            read_record(&Text::read(path)?).map_err(|error| anyhow::anyhow!("{error}"))?,
        ));
    }
    if let Some(pick) = args.pick(Zoned::now().date()) {
        return Ok(Some(Session::new(Dealer::random().pick(
            G::table_from(table)?,
            pick,
            &Cancel::default(),
        )?)));
    }
    let cards = Cards { deal: args.deal, deck: args.deck.as_deref(), shuffle: args.shuffle };
    Ok(cards.start(table)?.map(Session::new))
}

fn random_game<G: FromArgs>(table: G::Table) -> Session<G> {
    Session::new(Dealer::random().any(table))
}

fn full_screen(app: App) -> anyhow::Result<()> {
    tui::run(app).context("could not use the terminal")
}

/// The player's settings and saves, resolved against the flags and the terminal.
struct Room {
    settings: Settings,
    config: ConfigFile,
    /// What is wrong with the config file.
    mistake: Option<String>,
    store: Store,
    abilities: Abilities,
}

impl Room {
    fn prepare(show: &ShowArgs) -> anyhow::Result<Self> {
        let (folders, abilities) = (Folders::find()?, Abilities::detect());
        let config = ConfigFile::new(&folders);
        let loaded = config.load();
        let mistake =
            loaded.as_ref().err().map(|error| format!("Using the default settings. {error}"));
        let mut settings = loaded.unwrap_or_default();
        show.override_settings(&mut settings);
        if settings.mode == Mode::FullScreen && abilities.is_dumb {
            settings.mode = Mode::Assist;
        }
        Ok(Self { settings, config, mistake, store: Store::new(&folders), abilities })
    }

    /// The unfinished game, or a new one if there is none or it is not on the table that is wanted.
    fn resume<G: FromArgs>(&self, wanted: Option<G::Table>) -> Kept<G> {
        let suits = |table| {
            self.store.unfinished::<G>().is_some_and(|game| game.position().table() == table)
        };
        let resumed = wanted.is_none_or(suits).then(|| self.store.resume()).flatten();
        resumed.unwrap_or_else(|| self.store.begin(random_game(wanted.unwrap_or_default())))
    }

    fn app(&self) -> App {
        let mut app = App::new(tui::Context::new(
            self.settings.clone(),
            self.config.clone(),
            self.store.clone(),
            self.abilities,
            Dealer::random(),
            Instant::now(),
        ));
        self.mistake.iter().for_each(|mistake| app.warn(mistake));
        app
    }

    fn voice<R: BufRead>(&self, input: R) -> Voice<R, io::StdoutLock<'static>> {
        self.mistake.iter().for_each(note);
        let style = match self.settings.mode {
            Mode::Speak => Style::Spoken,
            _ if self.settings.ascii || self.settings.suit_letters || !self.abilities.unicode => {
                Style::Letters
            }
            _ => Style::Symbols,
        };
        Voice::new(
            input,
            io::stdout().lock(),
            style,
            io::stdin().is_terminal() && io::stdout().is_terminal(),
        )
    }

    fn converse<G: LineGame>(
        &self,
        game: Kept<G>,
        voice: &mut Voice<impl BufRead, impl Write>,
    ) -> anyhow::Result<()> {
        let outcome = Conversation::new(game, &self.store, self.settings.autoplay(), voice).run();
        self.store.take_notices().iter().for_each(note);
        Ok(outcome?)
    }
}
