//! The screens. Each is some state, the ways it changes, and how it is drawn.

mod context;
mod deal_prompt;
mod game;
mod help;
mod menu;
mod records;
mod route;
mod settings;
mod slot;

use std::time::Duration;

pub use context::{Context, Setup};
pub use help::HelpScreen;
pub use menu::MenuScreen;
pub use records::{Page, RecordsScreen};
pub use route::{AskedFrom, Route};
pub use settings::SettingsScreen;
pub use slot::Slot;

use super::{
    event::{Gesture, Mouse},
    widgets::{Button, Hit, Message, Scene},
};
use crate::{
    play::TableId,
    settings::{Action, Controls, Key},
};

/// What a screen puts in the rows above and below it.
pub struct Bars {
    pub title: String,
    pub subtitle: String,
    pub stats: Vec<(&'static str, String)>,
    /// Shown when nothing was said in answer to the last key.
    pub message: Message,
    /// What stays in view below any other message.
    pub instruction: Option<Message>,
    pub buttons: Vec<Button>,
    /// Buttons that stay put whatever the player is doing, the least useful first.
    pub standing: &'static [Button],
}

impl Bars {
    fn new(title: impl Into<String>, message: Message, buttons: Vec<Button>) -> Self {
        Self {
            title: title.into(),
            subtitle: String::new(),
            stats: Vec::new(),
            message,
            instruction: None,
            buttons,
            standing: &[],
        }
    }
}

pub trait Screen {
    /// The keys that it has beside those that work everywhere.
    fn controls(&self) -> Controls {
        Controls::NONE
    }

    /// Sees a key before the keymap does, and says whether it used it.
    fn take_key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    /// Whether it has a prompt open for text.
    fn is_asking(&self) -> bool {
        false
    }

    /// Whether it has any prompt open that keeps every key.
    fn keeps_keys(&self) -> bool {
        self.is_asking()
    }

    /// Whether it has asked a question that doing the same again would answer.
    fn awaits_a_yes(&self) -> bool {
        false
    }

    /// Whether the last key is still being answered, so that the next has to wait.
    fn is_busy(&self) -> bool {
        false
    }

    /// The page that the key for the statistics opens from here.
    fn page_of_records(&self) -> Page {
        Page::Figures
    }

    fn act(&mut self, action: Action, context: &mut Context);

    /// A click on something that a widget noted while drawing.
    fn click(&mut self, _hit: Hit, _context: &mut Context) {}

    /// Any other use of the mouse.
    fn point(&mut self, mouse: Mouse, context: &mut Context) {
        match mouse.gesture {
            Gesture::WheelUp => self.act(Action::Up, context),
            Gesture::WheelDown => self.act(Action::Down, context),
            _ => {}
        }
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) {}

    /// It shows again, after another screen.
    fn come_back(&mut self) {}

    fn pass_time(&mut self, _passed: Duration, _context: &mut Context) {}

    /// Follows every event: takes in what searches have found, and fits itself to the window.
    fn refresh(&mut self, _context: &mut Context) {}

    /// How long until it changes by itself, if it ever will.
    fn next_frame(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// The table that the player has in mind.
    fn table(&self) -> TableId {
        TableId::Standard
    }

    fn bars(&self, context: &Context) -> Bars;

    /// Draws in the [body](Context::body) of the window.
    fn draw(&self, scene: &mut Scene, context: &Context);
}
