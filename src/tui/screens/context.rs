use std::time::Instant;

use cardroom_cards::Escaped;
use cardroom_freecell::Table;

use crate::{
    coach::Dealer,
    play::{Kind, Pick, SaveName, Summary},
    settings::{Change, Settings},
    store::{ConfigFile, Store},
    tui::{
        terminal::Abilities,
        theme::Theme,
        widgets::{Message, Tone},
    },
};

/// Where a screen asks to go.
#[derive(Clone, Copy, Debug)]
pub enum Route {
    Menu,
    Help,
    Settings,
    /// To what lies under help or settings.
    Back,
    Statistics,
    /// To a table, as it was left.
    Table(Kind),
    /// To the unfinished game.
    Continue(Kind),
    NewFreeCell(Table, Pick),
    NewDelight(Pick),
    /// To a game in the history.
    Reopen(Kind, SaveName),
    /// To a new game with the same cards as one in the history.
    Retry(Kind, SaveName),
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
    pub store: Store,
    pub dealer: Dealer,
    /// Each kind's unfinished game, as it stood when the menu or the statistics were opened.
    pub unfinished: [Option<Summary>; 2],
    config: ConfigFile,
    abilities: Abilities,
}

impl Context {
    pub fn new(
        settings: Settings,
        config: ConfigFile,
        store: Store,
        abilities: Abilities,
        dealer: Dealer,
        now: Instant,
    ) -> Self {
        let theme = Theme::new(&settings, abilities);
        Self {
            settings,
            theme,
            now,
            message: None,
            route: None,
            store,
            dealer,
            unfinished: [None, None],
            config,
            abilities,
        }
    }

    /// Puts a sentence on the message line.
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(tone.says(Escaped(&text.into()).to_string()));
    }

    /// A sentence of our own, with each action's word in braces replaced by its key.
    pub fn with_keys(&self, text: &str) -> String {
        self.settings.keymap.fill_in(text)
    }

    /// Whether starting a new game is something to ask about first.
    pub fn would_abandon(&self, kind: Kind) -> bool {
        self.settings.confirm
            && self.unfinished[kind as usize].as_ref().is_some_and(|game| game.is_in_progress)
    }

    pub fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Changes a setting now and for later runs.
    pub fn change(&mut self, change: Change) {
        self.settings.apply(change);
        self.theme = Theme::new(&self.settings, self.abilities);
        if let Err(error) = self.config.save(change) {
            self.say(Tone::Bad, format!("The setting is not saved: {error:#}"));
        }
    }
}
