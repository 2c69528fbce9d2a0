//! Sixel. A picture takes the place of its cells' text, until text is written there again.

mod encoder;

use std::fmt::Write;

use encoder::Encoder;
use ratatui::buffer::CellDiffOption;

use super::{
    PlacedPicture, Renderer,
    tiles::{Tile, Tiles},
};
use crate::tui::{
    theme::{Palette, Role},
    widgets::Scene,
};

pub struct Sixels {
    tiles: Tiles,
    encoder: Encoder,
}

impl Sixels {
    pub fn new(palette: &Palette) -> Self {
        Self { tiles: Tiles::new(Some(palette[Role::Felt])), encoder: Encoder::new(palette) }
    }

    /// The cells that show a picture are marked in the frame, for the text to pass over.
    pub fn show(
        &mut self,
        pictures: &[PlacedPicture],
        scene: &mut Scene,
        renderer: &mut Renderer,
    ) -> String {
        let mut output = String::new();
        for Tile { cells, pixels } in self.tiles.update(pictures, scene, renderer) {
            let _ = write!(output, "\x1b[{};{}H", cells.y + 1, cells.x + 1);
            self.encoder.encode(&pixels, &mut output);
        }
        for (text, is_pictured) in scene.buffer.content.iter_mut().zip(self.tiles.pictured()) {
            if is_pictured {
                text.set_diff_option(CellDiffOption::Skip);
            }
        }
        output
    }
}
