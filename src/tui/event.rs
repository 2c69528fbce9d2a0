use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::capabilities::Reply;
use crate::settings::Key;

pub const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Everything that can happen to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix stops processes"))]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    Reply(Reply),
    FocusGained,
    FocusLost,
    /// Time has passed, for the clock or an animation.
    Tick,
    Resize(Window),
    /// The terminal may lack some of the pictures that tmux was given for it.
    PicturesLost,
    /// A search has ended, or saving has started or stopped failing.
    News,
    /// A signal asked the process to stop for now.
    Stop,
    /// The process is running again after being stopped.
    Continue,
    /// A signal asked the program to end, or the terminal is gone.
    Quit,
}

impl Event {
    /// Whether the window has the focus, if this shows it. A report may have been lost, so what the
    /// player does counts too, but for the wheel, which also turns over other windows.
    pub const fn shows_focus(&self) -> Option<bool> {
        match self {
            Self::FocusLost => Some(false),
            Self::FocusGained | Self::Key(_) | Self::Paste(_) => Some(true),
            Self::Mouse(Mouse { gesture: Gesture::Press | Gesture::RightPress, .. }) => Some(true),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub size: Size,
    /// In pixels, if the system knows.
    pub cell: Option<Size>,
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
