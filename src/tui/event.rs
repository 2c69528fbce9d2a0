use ratatui::layout::Position;

use crate::settings::Key;

/// Everything that can happen to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// Time has passed, for the clock or an animation.
    Tick,
    Resize,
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

impl Mouse {
    /// Whether it matters what lies under the pointer.
    pub const fn is_aimed(self) -> bool {
        matches!(self.gesture, Gesture::Press | Gesture::RightPress | Gesture::Release)
    }
}
