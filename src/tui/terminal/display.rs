//! What the terminal is showing: text, and any pictures.

use std::sync::atomic::{AtomicBool, Ordering};

use super::painter::Painter;
use crate::tui::{
    capabilities::Protocol,
    pictures::{DELETE_ALL, Pictures},
    widgets::Scene,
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
    pub fn show(&mut self, mut scene: Scene) -> String {
        let mut output = String::new();
        let is_known =
            self.painter.as_ref().is_some_and(|painter| painter.area() == scene.buffer.area);
        // Clearing the screen also frees kitty's pictures, so text and pictures start afresh together.
        if !is_known || self.pictures.as_ref().map(Pictures::style) != scene.style.as_ref() {
            output = self.close();
            let is_kitty = scene.style.as_ref().is_some_and(|it| it.protocol == Protocol::Kitty);
            HAS_USED_KITTY.fetch_or(is_kitty, Ordering::Relaxed);
            self.pictures = scene.style.take().map(Pictures::new);
        }
        let painter = self.painter.get_or_insert_default();
        match &mut self.pictures {
            Some(pictures) => pictures.show(scene, |text| output + &painter.paint(text)),
            None => output + &painter.paint(scene.buffer),
        }
    }

    /// The bytes that give the terminal any pictures that tmux has dropped.
    pub fn resend(&self) -> String {
        self.pictures.as_ref().map(Pictures::resend).unwrap_or_default()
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
