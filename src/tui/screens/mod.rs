//! The screens. Each is some state, the ways it changes, and how it is drawn.

mod context;
mod help;
mod menu;
mod settings;
mod statistics;
mod table;

use std::time::Duration;

pub use context::{Context, Route};
pub use help::HelpScreen;
pub use menu::MenuScreen;
use ratatui::{buffer::Buffer, layout::Rect};
pub use settings::SettingsScreen;
pub use statistics::StatisticsScreen;
pub use table::{TableGame, TableScreen};

use super::{
    event::{Gesture, Mouse},
    widgets::{Button, Hit, Hits, Message},
};
use crate::{
    play::Summary,
    settings::{Action, Key},
};

/// What a screen puts in the rows above and below it.
pub struct Bars {
    pub title: String,
    pub subtitle: String,
    pub figures: Vec<(&'static str, String)>,
    /// Shown when nothing was said in answer to the last key.
    pub message: Message,
    pub buttons: Vec<Button>,
    /// Buttons that stay put whatever the player is doing, the least useful first.
    pub standing: &'static [Button],
}

impl Bars {
    fn new(title: impl Into<String>, message: Message, buttons: Vec<Button>) -> Self {
        Self {
            title: title.into(),
            subtitle: String::new(),
            figures: Vec::new(),
            message,
            buttons,
            standing: &[],
        }
    }
}

pub trait Screen {
    /// Sees a key before the keymap does, and says whether it used it.
    fn take_key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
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

    fn pass_time(&mut self, _passed: Duration, _context: &mut Context) {}

    /// Takes in what background searches have found, once before each frame.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Whether a search is running for it.
    fn is_searching(&self) -> bool {
        false
    }

    /// How long until it changes by itself, if it ever will.
    fn next_frame(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Its game in a line, if that can be carried on with.
    fn unfinished(&self) -> Option<Summary> {
        None
    }

    fn bars(&self, context: &Context) -> Bars;

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context, hits: &mut Hits);
}
