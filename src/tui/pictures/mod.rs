//! Sprites as pictures, for terminals that can show them.
//!
//! A frame's sprites become [`Stamp`]s, which are pictures at places in pixels. The [`Easel`] draws
//! each picture once, and a protocol gets it to the terminal.

mod deck;
mod easel;
mod kitty;
mod lettering;
mod ornaments;
mod palette;
mod sixel;
mod stamp;
mod vectors;

use easel::Easel;
pub use kitty::DELETE_ALL;
#[cfg(test)]
pub use lettering::Pen;
pub use palette::{Palette, Rgb};
use ratatui::layout::Size;
use stamp::Stamp;

use super::widgets::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// All that a picture depends on beside its subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Medium {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
    pub palette: Palette,
}

enum Wall {
    Kitty(kitty::Placements),
    Sixel(sixel::Tiles),
}

/// The pictures that a terminal is showing.
pub struct Gallery {
    pub medium: Medium,
    easel: Easel,
    wall: Wall,
}

impl Gallery {
    pub fn new(medium: Medium) -> Self {
        let wall = match medium.protocol {
            Protocol::Kitty => Wall::Kitty(kitty::Placements::default()),
            Protocol::Sixel => Wall::Sixel(sixel::Tiles::new(&medium.palette)),
        };
        Self { easel: Easel::new(&medium), medium, wall }
    }

    /// What to send after the frame's text. Cells that a picture takes over are marked in the
    /// frame, for the text to pass over.
    pub fn show(&mut self, frame: &mut Frame) -> String {
        let cell = self.medium.cell;
        let stamps: Vec<_> =
            frame.sprites.iter().flat_map(|&sprite| Stamp::of(sprite, cell)).collect();
        match &mut self.wall {
            Wall::Kitty(placements) => placements.show(&stamps, frame, cell, &mut self.easel),
            Wall::Sixel(tiles) => tiles.show(&stamps, frame, cell, &mut self.easel),
        }
    }

    /// What to send once a frame is showing, so that later ones are quick.
    pub fn stock_up(&mut self) -> String {
        match &mut self.wall {
            Wall::Kitty(placements) => placements.stock_up(&mut self.easel),
            Wall::Sixel(_) => String::new(),
        }
    }

    /// What to send so that none is left behind.
    pub fn close(self) -> String {
        match self.wall {
            Wall::Kitty(placements) => placements.delete(),
            Wall::Sixel(_) => String::new(),
        }
    }
}
