//! Each game's own command: choosing the game and the mode.

use std::io::{self, BufRead, IsTerminal};

use anyhow::Context;
use cardroom_solver::Cancel;

use super::{
    args::ShowArgs, game::CommandGame, notes::note, start::PlayCall, stdin::with_input, text,
};
use crate::{
    active::{NextGame, Playable, Replaces, Request, Services, local_zone, usual_pick_on},
    assist::{Conversation, LineGame, Stopwatch, Style, Voice},
    background::before_interrupt,
    coach::Dealer,
    play::Variant,
    settings::{Mode, Settings},
    store::{Folders, Store},
    tui::{self, AnyGame, Capabilities, Charset, GameSlot, Host, Setup},
};

pub fn game<G: CommandGame>(call: &PlayCall<G>) -> anyhow::Result<()> {
    let PlayCall { variant, args, table, games } = *call;
    if is_text(&args.show) {
        return text::play(call);
    }
    let environment = Environment::prepare(&args.show, games)?;
    let services = &environment.services;
    let dealt_on = G::table_from(variant, table)?;
    let left_on_the_table = || {
        let mut in_hand = services.store.current_at(variant, variant.id_of(dealt_on));
        let unfinished = in_hand.find(|saved| !saved.session.position().is_won());
        unfinished.filter(|saved| saved.session.position().table() == dealt_on)
    };
    let next = if let Some(request) = args.request() {
        environment.find(request, variant, dealt_on)?
    } else if let Some(session) = call.given_game()? {
        NextGame::given(session, services)?
    } else if table.size.is_given() {
        let request = match left_on_the_table() {
            Some(saved) => Request::Reopen(saved.name),
            None => Request::Pick(usual_pick_on(variant, dealt_on)),
        };
        environment.find(request, variant, dealt_on)?
    } else {
        environment.find(Request::Resume, variant, dealt_on)?
    };
    if environment.is_full_screen() {
        return environment.full_screen(|store| Some(tui::slot_with(next, store)));
    }
    with_input(|input| environment.converse(next, environment.voice(input)))
}

pub fn is_text(show: &ShowArgs) -> bool {
    let is_redirected = !io::stdin().is_terminal() || !io::stdout().is_terminal();
    show.text || (is_redirected && show.mode().is_none())
}

/// The player's settings and saves, resolved against the flags and the terminal.
pub struct Environment {
    settings: Settings,
    /// What is wrong with the config file, or with the time zone.
    warnings: Vec<String>,
    services: Services,
    stopwatch: Stopwatch,
    capabilities: Capabilities,
    games: Vec<&'static dyn AnyGame>,
}

impl Environment {
    pub fn prepare(show: &ShowArgs, games: &[&'static dyn AnyGame]) -> anyhow::Result<Self> {
        let services = Services::new(&Folders::find()?);
        let capabilities = Capabilities::detect();
        let controls: Vec<_> = games.iter().map(|game| game.controls()).collect();
        let (mut settings, mistakes) = services.store.settings(&controls);
        let unknown_zone = local_zone().err().map(|error| error.to_string());
        let warnings = mistakes.report().into_iter().chain(unknown_zone).collect();
        show.override_settings(&mut settings);
        let can_do_full_screen = capabilities.host != Host::Dumb && tui::has_keyboard();
        if settings.mode == Mode::FullScreen && !can_do_full_screen {
            settings.mode = Mode::Assist;
        }
        let stopwatch = Stopwatch::default();
        // Full screen has its own way with signals.
        if settings.mode != Mode::FullScreen {
            let (stopwatch, store) = (stopwatch.clone(), services.store.clone());
            before_interrupt(move || {
                stopwatch.save();
                store.flush();
            });
        }
        Ok(Self { settings, warnings, services, stopwatch, capabilities, games: games.to_vec() })
    }

    pub fn is_full_screen(&self) -> bool {
        self.settings.mode == Mode::FullScreen
    }

    pub fn find<G: Playable>(
        &self,
        request: Request,
        variant: Variant<G>,
        table: G::Table,
    ) -> anyhow::Result<NextGame<G>> {
        let dealer = &mut Dealer::random();
        let cancel = &Cancel::default();
        NextGame::find(request, variant, table, &Replaces::SAVED, &self.services, dealer, cancel)
    }

    pub fn full_screen(
        self,
        first: impl FnOnce(&Store) -> Option<Box<dyn GameSlot>>,
    ) -> anyhow::Result<()> {
        let Self { settings, warnings, services, capabilities, games, .. } = self;
        let dealer = Dealer::random();
        let setup = Setup { games, settings, services: services.clone(), capabilities, dealer };
        let outcome = tui::run(setup, first, &warnings);
        services.finish();
        outcome.context("could not use the terminal")
    }

    pub fn voice<'a>(&self, input: &'a mut dyn BufRead) -> Voice<'a> {
        for warning in &self.warnings {
            note(warning);
        }
        let wants_letters = self.settings.ascii || self.settings.suit_letters;
        let style = match self.settings.mode {
            Mode::Speak => Style::Spoken,
            _ if wants_letters || self.capabilities.charset != Charset::Unicode => Style::Letters,
            _ => Style::Symbols,
        };
        let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
        Voice::new(input, io::stdout().lock(), style, is_live)
    }

    pub fn converse<G: LineGame>(&self, next: NextGame<G>, voice: Voice) -> anyhow::Result<()> {
        let autoplay = self.settings.autoplay();
        let conversation = Conversation::new(next.start(), autoplay, &self.services, voice);
        let outcome = conversation.run(&self.stopwatch);
        self.services.finish();
        for notice in self.services.store.take_notices() {
            note(notice);
        }
        Ok(outcome?)
    }
}
