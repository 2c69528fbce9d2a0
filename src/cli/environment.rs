//! What a game needs around it, in full screen or in a line mode.

use std::io::{self, BufRead, IsTerminal};

use anyhow::Context;
use cardroom_solver::Cancel;

use super::{args::ShowArgs, notes::note};
use crate::{
    active::{NextGame, Replaces, Request, Services, local_zone},
    assist::{Conversation, Stopwatch, Style, Voice},
    background::before_interrupt,
    coach::Dealer,
    play::{Games, Options},
    settings::{Controls, Mode, Settings},
    store::Folders,
    tui::{self, Capabilities, Charset, Host, Setup},
};

/// The player's settings and saves, resolved against the flags and the terminal.
pub struct Environment {
    settings: Settings,
    /// What is wrong with the config file, or with the time zone.
    warnings: Vec<String>,
    pub services: Services,
    stopwatch: Stopwatch,
    capabilities: Capabilities,
    games: Games,
}

impl Environment {
    pub fn prepare(show: &ShowArgs, games: Games) -> anyhow::Result<Self> {
        let services = Services::new(&Folders::find()?);
        let capabilities = Capabilities::detect();
        let controls: Vec<_> = games.iter().map(|&kind| Controls::of(kind)).collect();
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
        Ok(Self { settings, warnings, services, stopwatch, capabilities, games })
    }

    pub fn is_full_screen(&self) -> bool {
        self.settings.mode == Mode::FullScreen
    }

    pub fn find(&self, request: Request, table: Options) -> anyhow::Result<NextGame> {
        let dealer = &mut Dealer::random();
        let cancel = &Cancel::default();
        NextGame::find(request, table, &Replaces::SAVED, &self.services, dealer, cancel)
    }

    pub fn full_screen(self, first: Option<NextGame>) -> anyhow::Result<()> {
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

    pub fn conversation<'a>(&'a self, next: NextGame, voice: Voice<'a>) -> Conversation<'a> {
        Conversation::new(next.start(), self.games, self.settings.autoplay(), &self.services, voice)
    }

    pub fn converse(&self, conversation: Conversation) -> anyhow::Result<()> {
        let outcome = conversation.run(&self.stopwatch);
        self.services.finish();
        for notice in self.services.store.take_notices() {
            note(notice);
        }
        Ok(outcome?)
    }
}
