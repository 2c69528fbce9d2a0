//! `cardroom`, and each game's own command: choosing the game and the mode.

use std::io::{self, BufRead, IsTerminal, StdoutLock};

use anyhow::Context;
use cardroom_solver::Cancel;
use clap::error::ErrorKind;

use super::{
    CommandGame, Games,
    args::{GameArgs, ShowArgs, TableArgs},
    game::kinds,
    note,
    start::given_game,
    stdin::with_input,
    text, today, wrong_call,
};
use crate::{
    assist::{self, Conversation, LineGame, Style, Voice},
    coach::Dealer,
    play::{Session, Variant},
    settings::{Mode, Settings},
    store::{Chosen, ConfigFile, Folders, Kept, Storable, Store},
    tui::{self, Abilities, Host, Opening, Setup, Signs},
};

pub type TerminalVoice<'a> = Voice<&'a mut dyn BufRead, StdoutLock<'static>>;

pub fn menu(show: &ShowArgs, games: Games) -> anyhow::Result<()> {
    if is_text(show) {
        let advice = format!(
            "the menu needs a terminal: name a game, as in `cardroom {}`",
            games[0].kind().word
        );
        wrong_call(ErrorKind::MissingSubcommand, &advice, games);
    }
    let room = Room::prepare(show, games)?;
    if room.settings.mode == Mode::FullScreen {
        return room.full_screen(None, games);
    }
    with_input(|input| {
        let mut voice = room.voice(input);
        let chosen = assist::ask_which_game(&kinds(games), &mut voice)?;
        let game = games.iter().find(|game| Some(game.kind()) == chosen);
        game.map_or(Ok(()), |game| game.converse(&room, &mut voice))
    })
}

pub fn game<G: CommandGame>(
    variant: Variant<G>,
    args: &GameArgs,
    table: &TableArgs,
    games: Games,
) -> anyhow::Result<()> {
    if is_text(&args.show) {
        return text::play(variant, args, table, games);
    }
    let room = Room::prepare(&args.show, games)?;
    let dealt_on = G::table_from(variant, table)?;
    let named = match args.wish() {
        Some(wish) => {
            Some(wish.grant(dealt_on, &room.store, &mut Dealer::random(), &Cancel::default())?)
        }
        None => given_game(variant, args, table, games)?.map(|game| Chosen::New(game).into()),
    };
    let wanted_table = table.size.is_given().then_some(dealt_on);
    let open = move |store: &Store| match named {
        Some(choice) => store.take_up(choice, None),
        None => resume(store, variant, wanted_table),
    };
    if room.settings.mode == Mode::FullScreen {
        return room.full_screen(Some(Opening::new(variant.kind, open)), games);
    }
    with_input(|input| room.converse(open(&room.store), &mut room.voice(input)))
}

fn is_text(show: &ShowArgs) -> bool {
    let is_redirected = !io::stdin().is_terminal() || !io::stdout().is_terminal();
    show.text || (is_redirected && show.mode().is_none())
}

/// The unfinished game, or a new one if there is none or it is not on the table that is wanted.
pub fn resume<G: Storable>(
    store: &Store,
    variant: Variant<G>,
    wanted: Option<G::Table>,
) -> Kept<G> {
    let suits =
        |table| store.unfinished(variant).is_some_and(|game| game.position().table() == table);
    let resumed = wanted.is_none_or(suits).then(|| store.resume(variant)).flatten();
    let table = wanted.unwrap_or(variant.standard);
    resumed.unwrap_or_else(|| store.begin(Session::new(Dealer::random().any(table))))
}

/// The player's settings and saves, resolved against the flags and the terminal.
pub struct Room {
    settings: Settings,
    config: ConfigFile,
    /// What is wrong with the config file.
    mistake: Option<String>,
    pub store: Store,
    abilities: Abilities,
}

impl Room {
    fn prepare(show: &ShowArgs, games: Games) -> anyhow::Result<Self> {
        let (folders, abilities) = (Folders::find()?, Abilities::detect());
        let config = ConfigFile::new(&folders);
        let loaded = config.load(&games.iter().map(|game| game.controls()).collect::<Vec<_>>());
        let mistake =
            loaded.as_ref().err().map(|error| format!("Using the default settings. {error}"));
        let mut settings = loaded.unwrap_or_default();
        show.override_settings(&mut settings);
        if settings.mode == Mode::FullScreen && abilities.host == Host::Dumb {
            settings.mode = Mode::Assist;
        }
        Ok(Self { settings, config, mistake, store: Store::new(&folders), abilities })
    }

    fn full_screen(self, opening: Option<Opening>, games: Games) -> anyhow::Result<()> {
        let Self { settings, config, mistake, store, abilities } = self;
        let games = games.iter().map(|&game| game as _).collect();
        let setup =
            Setup { games, settings, config, store, abilities, dealer: Dealer::random(), today };
        tui::run(setup, opening, mistake.as_deref()).context("could not use the terminal")
    }

    fn voice<'a>(&self, input: &'a mut dyn BufRead) -> TerminalVoice<'a> {
        self.mistake.iter().for_each(note);
        let style = match self.settings.mode {
            Mode::Speak => Style::Spoken,
            _ if self.settings.ascii
                || self.settings.suit_letters
                || self.abilities.signs != Signs::Unicode =>
            {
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

    pub fn converse<G: LineGame>(
        &self,
        game: Kept<G>,
        voice: &mut TerminalVoice,
    ) -> anyhow::Result<()> {
        let outcome = Conversation::new(game, self.settings.autoplay(), today, voice).run();
        self.store.take_notices().iter().for_each(note);
        Ok(outcome?)
    }
}
