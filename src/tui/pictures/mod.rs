//! Sprites as pictures, for terminals that can show them.
//!
//! A frame's sprites become [`PlacedPicture`]s, which are pictures at places in pixels. The
//! [`Renderer`] draws each picture once, and a protocol gets it to the terminal.

mod deck;
mod kitty;
mod lettering;
mod ornaments;
mod placed;
mod renderer;
mod sixel;
mod vectors;

pub use kitty::DELETE_ALL;
use placed::PlacedPicture;
use renderer::Renderer;

use super::{abilities::Protocol, theme::PictureStyle, widgets::Frame};

enum Sender {
    Kitty(kitty::Placements),
    Sixel(sixel::Tiles),
}

/// The pictures that a terminal is showing.
pub struct Pictures {
    renderer: Renderer,
    sender: Sender,
}

impl Pictures {
    pub fn new(style: PictureStyle) -> Self {
        let sender = match style.protocol {
            Protocol::Kitty => Sender::Kitty(kitty::Placements::default()),
            Protocol::Sixel => Sender::Sixel(sixel::Tiles::new(&style.palette)),
        };
        Self { renderer: Renderer::new(style), sender }
    }

    pub const fn style(&self) -> &PictureStyle {
        &self.renderer.style
    }

    /// What to send after the frame's text. Cells that a picture takes over are marked in the
    /// frame, for the text to pass over.
    pub fn show(&mut self, frame: &mut Frame) -> String {
        let cell = self.style().cell;
        let pictures: Vec<_> =
            frame.sprites.iter().flat_map(|&sprite| PlacedPicture::of(sprite, cell)).collect();
        match &mut self.sender {
            Sender::Kitty(placements) => placements.show(&pictures, frame, &mut self.renderer),
            Sender::Sixel(tiles) => tiles.show(&pictures, frame, &mut self.renderer),
        }
    }

    /// What to send once a frame is showing, so that later ones are quick.
    pub fn preload(&mut self) -> String {
        match &mut self.sender {
            Sender::Kitty(placements) => placements.preload(&mut self.renderer),
            Sender::Sixel(_) => String::new(),
        }
    }

    /// What to send so that none is left behind.
    pub fn close(self) -> String {
        match self.sender {
            Sender::Kitty(placements) => placements.delete(),
            Sender::Sixel(_) => String::new(),
        }
    }
}
