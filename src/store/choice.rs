use super::Storable;
use crate::play::{SaveName, Session, Start};

/// A game to play next.
pub struct Choice<G: Storable> {
    pub game: Chosen<G>,
    /// Whether it was chosen by its number, or as the next in order.
    pub is_in_series: bool,
}

pub enum Chosen<G: Storable> {
    /// One that is new here, though it may have been played elsewhere.
    New(Session<G>),
    Saved(SaveName, Session<G>),
}

impl<G: Storable> Choice<G> {
    pub fn in_series(self) -> Self {
        Self { is_in_series: true, ..self }
    }

    pub const fn session(&self) -> &Session<G> {
        let (Chosen::New(session) | Chosen::Saved(_, session)) = &self.game;
        session
    }
}

impl<G: Storable> From<Chosen<G>> for Choice<G> {
    fn from(game: Chosen<G>) -> Self {
        Self { game, is_in_series: false }
    }
}

impl<G: Storable> From<Start<G>> for Choice<G> {
    fn from(start: Start<G>) -> Self {
        Chosen::New(Session::new(start)).into()
    }
}
