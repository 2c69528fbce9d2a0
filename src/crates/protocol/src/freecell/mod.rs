//! The FreeCell protocol: a move is three words, as in `C1 7 O2`.

mod controller;
mod model;
mod request;
mod rules;

pub use controller::{Controller, GAME_OVER};
pub use model::{Model, Options};
pub(crate) use request::split_pile_name;
pub use request::{BadWord, CardIndex, PileName, Request};
pub use rules::{Rules, RulesError};
