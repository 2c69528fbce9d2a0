//! Sprites as pictures, for terminals that can show them.
//!
//! A scene's sprites become [`PlacedPicture`]s, which are pictures at places in pixels. The
//! [`Renderer`] draws each picture once, and a protocol gets it to the terminal.

mod brush;
mod deck;
mod drawings;
mod kitty;
mod lettering;
mod ornaments;
mod placed;
mod placeholders;
mod renderer;
mod sixel;
mod tiles;
mod upload;

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
pub use kitty::DELETE_ALL;
use kitty::Placements;
use placed::PlacedPicture;
use placeholders::Placeholders;
use ratatui::buffer::Buffer;
use renderer::Renderer;
use sixel::Sixels;

use super::{ansi::ansi, capabilities::Protocol, theme::PictureStyle, widgets::Scene};

enum Sender {
    Kitty(Placements),
    Placeholders(Placeholders),
    Sixel(Sixels),
}

/// The pictures that a terminal is showing.
pub struct Pictures {
    renderer: Renderer,
    sender: Sender,
}

impl Pictures {
    pub fn new(style: PictureStyle) -> Self {
        let sender = match style.protocol {
            Protocol::Kitty => Sender::Kitty(Placements::default()),
            Protocol::Placeholders => Sender::Placeholders(Placeholders::new()),
            Protocol::Sixel => Sender::Sixel(Sixels::new(&style.palette)),
        };
        Self { renderer: Renderer::new(style), sender }
    }

    pub const fn style(&self) -> &PictureStyle {
        &self.renderer.style
    }

    /// What to send for a scene. `paint` gives that for its text, once the cells that a picture
    /// takes over have been marked.
    pub fn show(&mut self, mut scene: Scene, paint: impl FnOnce(Buffer) -> String) -> String {
        let cell = self.style().cell;
        let renderer = &mut self.renderer;
        let pictures: Vec<_> =
            scene.sprites.iter().flat_map(|&sprite| PlacedPicture::of(sprite, cell)).collect();
        let over_text = match &mut self.sender {
            Sender::Kitty(placements) => placements.show(&pictures, &scene, renderer),
            Sender::Sixel(sixels) => sixels.show(&pictures, &mut scene, renderer),
            // In this order, no cell ever stands for a picture that the terminal lacks.
            Sender::Placeholders(placeholders) => {
                let uploads = placeholders.show(&pictures, &mut scene, renderer);
                return uploads + &paint(scene.buffer) + &placeholders.delete_unused();
            }
        };
        let text = paint(scene.buffer);
        if over_text.is_empty() {
            return text;
        }
        // The terminal is asked to show it all at once, or cards would be seen half moved.
        [ansi(BeginSynchronizedUpdate), text, over_text, ansi(EndSynchronizedUpdate)].concat()
    }

    /// What to send once a frame is showing, so that later ones are quick.
    pub fn preload(&mut self) -> String {
        match &mut self.sender {
            Sender::Kitty(placements) => placements.preload(&mut self.renderer),
            Sender::Placeholders(_) | Sender::Sixel(_) => String::new(),
        }
    }

    /// What to send if tmux may have dropped some.
    pub fn resend(&self) -> String {
        match &self.sender {
            Sender::Placeholders(placeholders) => placeholders.resend(),
            Sender::Kitty(_) | Sender::Sixel(_) => String::new(),
        }
    }

    /// What to send so that none is left behind.
    pub fn close(self) -> String {
        match self.sender {
            Sender::Kitty(placements) => placements.delete(),
            Sender::Placeholders(placeholders) => placeholders.delete(),
            Sender::Sixel(_) => String::new(),
        }
    }
}
