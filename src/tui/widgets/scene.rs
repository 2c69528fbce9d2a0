use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Rect, Size},
    style::Style,
};

use super::{Hits, Sprite, cells, fill};
use crate::tui::theme::{PictureStyle, Role, Theme};

/// All that drawing makes: what the window shows, and what a click on it would mean.
pub struct Scene {
    pub buffer: Buffer,
    pub hits: Hits,
    /// How sprites are shown as pictures, if they are.
    pub style: Option<PictureStyle>,
    /// Those to be shown as pictures, the lowest first.
    pub sprites: Vec<Sprite>,
    /// Where no picture may show.
    pub covers: Vec<Rect>,
    /// The size of any cards that are yet to turn up, so that their pictures can be sent ahead.
    pub hidden_cards: Option<Size>,
}

impl Scene {
    /// Bare felt.
    pub fn new(window: Size, theme: &Theme) -> Self {
        let mut felt = Cell::EMPTY;
        felt.set_bg(theme[Role::Felt]);
        Self {
            buffer: Buffer::filled(Rect::new(0, 0, window.width, window.height), felt),
            hits: Hits::default(),
            style: theme.pictures.clone(),
            sprites: Vec::new(),
            covers: Vec::new(),
            hidden_cards: None,
        }
    }

    /// Puts a sprite on top of those so far.
    pub fn lay(&mut self, sprite: Sprite, theme: &Theme) {
        match self.style {
            Some(_) => self.sprites.push(sprite),
            None => cells::draw(sprite, &mut self.buffer, theme),
        }
    }

    /// Wipes an area for text, which then lies above every picture.
    pub fn cover(&mut self, area: Rect, style: Style) {
        fill(&mut self.buffer, area, style);
        self.covers.push(area);
    }
}
