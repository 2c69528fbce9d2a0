//! A pause stops the clock, so it hides the cards.

use super::{Mode, layout::Layout};
use crate::{
    settings::Action,
    tui::{
        screens::{Context, Route},
        widgets::{Button, Dialog, Place, Scene, Sprite, SpriteKind, Tone},
    },
};

pub const BUTTONS: &[Button] = &[Button::Does(Action::Pause, "or any key goes on")];

impl Mode {
    /// Ends a pause, unless the action leads to another screen. Says whether it did.
    pub(super) fn wake(&mut self, action: Option<Action>) -> bool {
        let wakes = action.and_then(Route::of).is_none();
        if wakes {
            *self = Self::Playing;
        }
        wakes
    }
}

pub fn draw(layout: &Layout, scene: &mut Scene, context: &Context) {
    let keymap = &context.settings.keymap;
    let theme = &context.theme;
    let size = layout.card;
    for &(_, place) in layout.piles.iter().filter_map(|(_, pile)| pile.cards.first()) {
        let place = Place { rows: size.height.into(), ..place };
        scene.lay(Sprite { kind: SpriteKind::Back(None), size, place }, theme);
    }
    let lines = Vec::new();
    Dialog { title: "Paused", tone: Tone::Question, lines, buttons: BUTTONS, keymap, theme }
        .draw(layout.felt, scene);
}
