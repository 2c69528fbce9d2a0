//! What the terminal is showing: text, and any pictures.

use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::EndSynchronizedUpdate;
use ratatui::Terminal;

use super::painter::{Painter, cleared_terminal, paint};
use crate::tui::{
    ansi::ansi,
    capabilities::Protocol,
    pictures::{DELETE_ALL, Pictures},
    widgets::Scene,
};

static HAS_USED_KITTY: AtomicBool = AtomicBool::new(false);

/// What ends a picture, and a frame, whose bytes were cut short.
pub fn end_cut_frame() -> String {
    const STRING_TERMINATOR: &str = "\x1b\\";
    format!("{STRING_TERMINATOR}{}", ansi(EndSynchronizedUpdate))
}

/// What takes down any pictures without a [`Display`], as after a panic.
pub fn emergency_close() -> String {
    let pictures = if HAS_USED_KITTY.load(Ordering::Relaxed) { DELETE_ALL } else { "" };
    end_cut_frame() + pictures
}

#[derive(Default)]
pub struct Display {
    /// There is none while what the screen shows is not known.
    terminal: Option<Terminal<Painter>>,
    pictures: Option<Pictures>,
}

impl Display {
    pub fn forget(&mut self) {
        self.terminal = None;
    }

    /// The bytes that change the last scene into this one.
    pub fn show(&mut self, mut scene: Scene) -> String {
        let mut output = String::new();
        let size = scene.buffer.area.as_size();
        let is_known = self.terminal.as_ref().is_some_and(|terminal| terminal.size() == Ok(size));
        // Clearing the screen also frees kitty's pictures, so text and pictures start afresh together.
        if !is_known || self.pictures.as_ref().map(Pictures::style) != scene.style.as_ref() {
            output = self.close();
            let is_kitty = scene.style.as_ref().is_some_and(|it| it.protocol == Protocol::Kitty);
            HAS_USED_KITTY.fetch_or(is_kitty, Ordering::Relaxed);
            self.pictures = scene.style.take().map(Pictures::new);
        }
        let terminal = self.terminal.get_or_insert_with(|| cleared_terminal(size));
        match &mut self.pictures {
            Some(pictures) => pictures.show(scene, |text| output + &paint(terminal, text)),
            None => output + &paint(terminal, scene.buffer),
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
