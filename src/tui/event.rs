use std::sync::{Arc, mpsc::SyncSender};

use ratatui::layout::{Position, Size};

use crate::settings::Key;

/// Everything that can happen to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// Time has passed, for the clock or an animation.
    Tick,
    /// The window is now this size.
    Resize(Size),
    /// A search has ended, or saving has started or stopped failing.
    News,
    /// The process is running again after being stopped.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix stops processes"))]
    Continue,
    /// A signal asked the program to end, or the terminal is gone.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub at: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    RightPress,
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

/// How another thread tells the event loop that there is [news](Event::News).
#[derive(Clone)]
pub struct Bell(pub Arc<SyncSender<Event>>);

impl Bell {
    /// It never waits. If the queue is full, the events in it bring the news just as well.
    pub fn ring(&self) {
        let _ = self.0.try_send(Event::News);
    }
}
