//! What the terminal is showing: text, and any pictures.

use std::sync::atomic::{AtomicBool, Ordering};

use super::painter::Painter;
use crate::tui::{
    abilities::Protocol,
    pictures::{DELETE_ALL, Pictures},
    widgets::Frame,
};

static HAS_USED_KITTY: AtomicBool = AtomicBool::new(false);

/// What takes down any pictures without a [`Display`], as after a panic.
pub fn emergency_close() -> &'static str {
    if HAS_USED_KITTY.load(Ordering::Relaxed) { DELETE_ALL } else { "" }
}

#[derive(Default)]
pub struct Display {
    /// There is none while what the terminal shows is not known.
    painter: Option<Painter>,
    pictures: Option<Pictures>,
}

impl Display {
    pub fn forget(&mut self) {
        self.painter = None;
    }

    /// The bytes that change the last frame into this one.
    pub fn show(&mut self, mut frame: Frame) -> String {
        let mut output = String::new();
        let is_known =
            self.painter.as_ref().is_some_and(|painter| painter.area() == frame.buffer.area);
        // Clearing the screen also frees kitty's pictures, so text and pictures start afresh together.
        if !is_known || self.pictures.as_ref().map(Pictures::style) != frame.style.as_ref() {
            output = self.close();
            let is_kitty = frame.style.as_ref().is_some_and(|it| it.protocol == Protocol::Kitty);
            HAS_USED_KITTY.fetch_or(is_kitty, Ordering::Relaxed);
            self.pictures = frame.style.take().map(Pictures::new);
        }
        let pictures =
            self.pictures.as_mut().map(|pictures| pictures.show(&mut frame)).unwrap_or_default();
        output += &self.painter.get_or_insert_default().paint(frame.buffer);
        // The terminal is asked to show it all at once, or cards would be seen half moved.
        if pictures.is_empty() {
            output
        } else {
            format!("\x1b[?2026h{output}{pictures}\x1b[?2026l")
        }
    }

    /// The bytes to send once a frame is showing.
    pub fn preload(&mut self) -> String {
        self.pictures.as_mut().map(Pictures::preload).unwrap_or_default()
    }

    /// The bytes that take down its pictures.
    pub fn close(&mut self) -> String {
        self.forget();
        self.pictures.take().map(Pictures::close).unwrap_or_default()
    }
}
