use std::time::Instant;

use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;

use crate::{
    play::{Kind, Session},
    settings::{Change, Settings},
    store::ConfigFile,
    tui::{
        terminal::Abilities,
        theme::Theme,
        widgets::{Message, Tone},
    },
};

/// Where a screen asks to go.
pub enum Route {
    Menu,
    Help,
    Settings,
    /// To what lies under help or settings.
    Back,
    /// To the game that is already on a table.
    Table(Kind),
    FreeCell(Session<FreeCell>),
    Delight(Box<Session<IdiotsDelight>>),
    Quit,
}

/// What every screen can see and ask for.
pub struct Context {
    pub settings: Settings,
    pub theme: Theme,
    /// When the event being handled came.
    pub now: Instant,
    /// The answer to the last key or click.
    pub message: Option<Message>,
    pub route: Option<Route>,
    config: Option<ConfigFile>,
    abilities: Abilities,
}

impl Context {
    pub fn new(
        settings: Settings,
        config: Option<ConfigFile>,
        abilities: Abilities,
        now: Instant,
    ) -> Self {
        let theme = Theme::new(&settings, abilities);
        Self { settings, theme, now, message: None, route: None, config, abilities }
    }

    /// Puts a sentence on the message line.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(tone.says(text));
    }

    /// A sentence of our own, with each action's word in braces replaced by its key.
    pub fn with_keys(&self, text: &str) -> String {
        self.settings.keymap.fill_in(text)
    }

    pub fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Changes a setting now and for later runs.
    pub fn change(&mut self, change: Change) {
        self.settings.apply(change);
        self.theme = Theme::new(&self.settings, self.abilities);
        if let Some(Err(error)) = self.config.as_ref().map(|config| config.save(change)) {
            self.say(Tone::Bad, format!("The setting is not saved: {error:#}"));
        }
    }
}
