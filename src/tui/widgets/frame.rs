use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use super::Hits;

/// All that drawing makes: what the window shows, and what a click on it would mean.
pub struct Frame {
    pub buffer: Buffer,
    pub hits: Hits,
}

impl Frame {
    pub fn new(window: Size) -> Self {
        Self {
            buffer: Buffer::empty(Rect::new(0, 0, window.width, window.height)),
            hits: Hits::default(),
        }
    }
}
