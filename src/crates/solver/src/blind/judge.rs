//! What a player of four-stack games asks of the network.

use super::{Position, Rules};
use crate::network::Network;

/// A game's trained network.
pub struct Evaluator<G: Rules>(Network<G::Survey, i16>);

impl<G: Rules> Evaluator<G> {
    pub fn read(file: &[u8]) -> Self {
        Self(Network::read(file))
    }
}

pub trait Judge {
    /// Of winning from a position that is about to be dealt on.
    fn chance(&self, position: &Position) -> f32;

    /// Each position that the round can end in, after its chance.
    fn endings(&self, position: &Position) -> Vec<(f32, Position)>;
}

pub fn best_chance(endings: &[(f32, Position)]) -> f32 {
    endings.iter().map(|&(chance, _)| chance).fold(0.0, f32::max)
}

impl<G: Rules> Judge for Evaluator<G> {
    fn chance(&self, position: &Position) -> f32 {
        if position.unseen == 0 {
            return f32::from(G::is_cleared(position));
        }
        G::survey(position).map_or(0.0, |survey| self.0.layers(&survey).chance())
    }

    fn endings(&self, position: &Position) -> Vec<(f32, Position)> {
        let endings = G::endings(position);
        let exact = (position.deals_left() == 1).then(|| G::last_chances(position, &endings));
        let guessed = || endings.iter().map(|ending| self.chance(ending)).collect();
        exact.flatten().unwrap_or_else(guessed).into_iter().zip(endings).collect()
    }
}
