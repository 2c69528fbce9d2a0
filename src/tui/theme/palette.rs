use std::ops::Index;

use cardroom_cards::{Color, Suit};
use rustc_hash::FxHashMap;

use super::Role;
use crate::tui::capabilities::Rgb;

/// A theme's colours, as pictures need them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(pub FxHashMap<Role, Rgb>);

impl Palette {
    /// A court's main colour and its second. The main one has to say red or black at a glance.
    pub fn clothes(&self, suit: Suit) -> [Rgb; 2] {
        let ink = self[suit.into()];
        match suit.color() {
            Color::Red => [ink, self[Role::Robe]],
            // Black would swallow the lines.
            Color::Black if ink == self[Role::Eyes] => [self[Role::Robe], self[Role::Hearts]],
            Color::Black => [ink, self[Role::Hearts]],
        }
    }
}

impl Index<Role> for Palette {
    type Output = Rgb;

    fn index(&self, role: Role) -> &Rgb {
        &self.0[&role]
    }
}

/// The colour that is `share` of the way from one to the other.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| {
        (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share).round() as u8
    })
}
